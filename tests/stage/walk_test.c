/* Walk maps that follow a scene, and the actions that walk on them. */
#include "core/walk_map.h"
#include "fixture.h"
#include "support/allocations.h"

#include <playhouse/landscape.h>
#include <playhouse/pick.h>
#include <playhouse/walk.h>

static ph_walk_map *yard(ph_scene *scene)
{
    return ph_scene_walk_map(scene, &(ph_walk_desc){{20, 20}});
}

static ph_node box(ph_scene *scene, ph_vec3 position, ph_vec3 size)
{
    return ph_spawn(scene, &(ph_prefab){.position = position, .scale = size, .collider = {PH_BOX}});
}

static void count_event(ph_scene *scene, const void *event, void *user)
{
    note(scene, ((const ph_walk_event *)event)->node, user);
}

SCENE_TEST(only_what_is_in_a_walkers_way_blocks_it)
{
    ph_walk_map *map = yard(scene);
    box(scene, ph_v3(0, -0.5F, 0), ph_v3(30, 1, 30));
    box(scene, ph_v3(-6, 0.1F, 0), ph_v3(2, 0.2F, 2));
    box(scene, ph_v3(-3, 3, 0), ph_v3(2, 1, 2));
    ph_node wall = box(scene, ph_v3(4, 1, 0), ph_v3(2, 2, 2));
    assert_true(ph_can_walk_straight(map, along_x(-9), along_x(2.5F)));
    assert_false(ph_can_stand(map, along_x(2.55F)));
    ph_set_hidden(scene, wall, true);
    assert_true(ph_can_stand(map, along_x(4)));
    ph_set_hidden(scene, wall, false);
    assert_false(ph_can_stand(map, along_x(4)));
    ph_set_layer(scene, wall, PH_LAYER_IGNORED);
    assert_true(ph_can_stand(map, along_x(4)));
}

SCENE_TEST(an_updated_map_equals_a_new_one)
{
    static const ph_shape shapes[] = {PH_SPHERE, PH_ELLIPSOID, PH_BOX, PH_CAPSULE, PH_MESH};
    ph_walk_desc desc = {{16, 12}, .cell = 0.5F};
    ph_walk_map *map = ph_scene_walk_map(scene, &desc);
    ph_random random = ph_random_seeded(1);
    ph_node nodes[8] = {0};
    for (int turn = 0; turn < 120; turn++) {
        ph_node *one = &nodes[ph_random_int(&random, 0, 7)];
        float x = ph_random_float(&random, -8, 8);
        ph_vec3 place = {x, 0.5F, ph_random_float(&random, -6, 6)};
        if (!ph_exists(scene, *one))
            *one = ph_spawn_in(scene, turn % 3 ? PH_NO_NODE : node,
                               &(ph_prefab){.position = place,
                                            .scale = {3, 1, 1},
                                            .mesh = &ph_cube,
                                            .collider = {shapes[turn % 5]}});
        else if (turn % 4 == 0)
            ph_remove(scene, *one);
        else if (turn % 4 == 1)
            ph_set_rotation(scene, *one, ph_quat_euler(ph_times(place, 20)));
        else
            for (int i = turn % 5 ? 1 : 99; i > 0; i--) /* at times, more than the scene logs */
                ph_set_position(scene, turn % 4 == 2 ? *one : node, ph_times(place, 0.7F));
        ph_can_stand(map, place);
        if (turn % 6)
            continue;
        ph_walk_map *fresh = ph_scene_walk_map(scene, &desc);
        ph_can_stand(fresh, place);
        assert_true(fresh->revision > 1);
        assert_memory_equal(map->blocked.bytes, fresh->blocked.bytes,
                            (size_t)map->blocked.stride * 26);
    }
}

/* A river along z, and a cliff at x = 12. */
static float valley(float x, float z, float height)
{
    (void)z;
    (void)height;
    return 1 - 2 * ph_smoothstep(3, 0, fabsf(x)) + 6 * ph_smoothstep(11, 13, x);
}

static float no_woods(float x, float z) { return 0 * x * z; }

SCENE_TEST(water_and_cliffs_block_and_a_bridge_leads_over)
{
    ph_set_landscape(
        scene, &(ph_landscape){.size = 40, .sculpt = valley, .woods = no_woods, .water = true});
    ph_walk_map *map =
        ph_scene_walk_map(scene, &(ph_walk_desc){{36, 16}, .cell = 0.5F, .floors = PH_LAYER(1)});
    ph_path path = {0};
    assert_false(ph_find_path(map, along_x(-8), along_x(8), &path));
    assert_false(ph_find_path(map, along_x(8), along_x(16), &path));
    ph_path_free(&path);
    ph_set_layer(scene, box(scene, ph_v3(0, 1, 5), ph_v3(8, 0.4F, 3)), 1);
    ph_set_position(scene, node, ph_v3(-8, 1, 0));
    ph_run(scene, node, ph_walk_to(map, along_x(8), .speed = 8));
    for (int tick = 0; tick < 200; tick++) {
        run_ticks(scene, 1);
        ph_vec3 at = ph_position(scene, node);
        assert_true(fabsf(at.x) > 2 || (fabsf(at.z - 5) <= 1 && fabsf(at.y - 1.2F) < 0.01F));
    }
    assert_near(ph_distance(ph_position(scene, node), ph_v3(8, 1, 0)), 0, 0.01);
}

SCENE_TEST(trees_block)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 3, .size = 100});
    ph_walk_map *map = ph_scene_walk_map(scene, &(ph_walk_desc){{90, 90}, .cell = 1});
    int trees = 0;
    for (int x = -40; x < 40; x++) {
        ph_hit hit = ph_raycast(scene, (ph_ray){{(float)x, 1, 40}, {0, 0, -1}},
                                (ph_filter){.tag = "tree", .reach = 80});
        trees += hit.found;
        assert_false(hit.found && ph_can_stand(map, hit.point));
    }
    assert_true(trees > 3);
}

SCENE_TEST(a_walk_goes_round_a_new_wall_at_a_steady_speed)
{
    ph_walk_map *map = yard(scene);
    ph_set_collider(scene, node, (ph_collider){PH_CAPSULE});
    ph_set_position(scene, node, ph_v3(-8, 1, 0));
    ph_run(scene, node, ph_walk_to(map, along_x(8), .speed = 6, .on_done = note, .user = "there"));
    run_ticks(scene, 30);
    assert_at(ph_position(scene, node), -5, 1, 0);
    box(scene, ph_v3(0, 1, 0), ph_v3(1, 2, 10));
    for (int tick = 0; tick < 999 && !f->calls; tick++) {
        ph_vec3 before = ph_position(scene, node);
        run_ticks(scene, 1);
        ph_vec3 at = ph_position(scene, node);
        assert_true(fabsf(at.x) > 0.5F || fabsf(at.z) > 5.49F);
        assert_true(f->calls || fabsf(ph_distance(before, at) - 0.095F) < 0.0051F);
    }
    assert_string_equal(f->log, "there");
    assert_at(ph_position(scene, node), 8, 1, 0);
    assert_true(ph_rotate(ph_rotation(scene, node), ph_v3(0, 0, 1)).x > 0.7F);
}

SCENE_TEST(a_goal_that_is_walled_off_is_reported_once)
{
    ph_walk_map *map = yard(scene);
    ph_node door = box(scene, ph_v3(4, 1, 0), ph_v3(1, 2, 30));
    ph_subscribe(scene, &ph_goal_unreachable, count_event, "!");
    ph_run(scene, node, ph_walk_to(map, along_x(8), .speed = 6, .on_done = note, .user = "."));
    run_ticks(scene, 60);
    assert_string_equal(f->log, "!.");
    assert_near(ph_position(scene, node).x, 2.9, 0.1);

    ph_node prey = box(scene, ph_v3(8, 1, 0), ph_v3(1, 2, 1));
    ph_run(scene, node, ph_chase(map, prey, .speed = 6, .on_done = note, .user = "caught"));
    run_ticks(scene, 60);
    assert_string_equal(f->log, "!.!");
    ph_remove(scene, door);
    ph_run(scene, prey, ph_move_by(ph_v3(0, 0, 6), .speed = 3));
    run_ticks(scene, 120);
    assert_string_equal(f->log, "!.!caught");
}

SCENE_TEST(a_walk_gives_way_to_other_actions)
{
    ph_walk_map *map = yard(scene);
    ph_running first = ph_run(scene, node, ph_walk_to(map, along_x(-8), .speed = 1));
    run_ticks(scene, 60);
    ph_run(scene, node, ph_walk_to(map, along_x(5), .speed = 6));
    run_ticks(scene, 10);
    assert_false(ph_is_running(scene, first));
    ph_run(scene, node, ph_move_to(ph_v3(0, 0, 4), .seconds = 0.5F));
    run_ticks(scene, 30);
    assert_near(ph_position(scene, node).z, 4, 0.1);
    run_ticks(scene, 90);
    assert_at(ph_position(scene, node), 5, 0, 0);
    assert_null(ph_scene_error(scene));
    ph_run(scene, node, ph_walk_to(map, along_x(0)));
    run_ticks(scene, 1);
    assert_contains(ph_scene_error(scene), ".speed");
    assert_null(ph_scene_walk_map(scene, &(ph_walk_desc){{9, 9}, .max_slope = 90}));
}

SCENE_TEST(a_crowd_arrives_and_steady_ticks_need_no_memory)
{
    ph_walk_map *map = yard(scene);
    ph_node gate = box(scene, ph_v3(0, 1, 0), ph_v3(1, 2, 8));
    ph_run(scene, gate, PH_FOREVER(ph_move_by(ph_v3(0, 0, 2), .seconds = 0.5F, .yoyo = true)));
    ph_run(scene, node,
           PH_FOREVER(ph_walk_to(map, along_x(-3), .speed = 20),
                      ph_walk_to(map, along_x(3), .speed = 20)));
    ph_flow *flow = ph_flow_create(map);
    ph_flow_set_goals(flow, &(ph_vec3){8, 0, 0}, 1);
    for (int i = 0; i < 12; i++)
        ph_run(scene, ph_spawn(scene, &(ph_prefab){.position = {-8, 0, (float)i - 6}}),
               ph_follow_flow(flow, .speed = 6, .on_done = note));
    run_ticks(scene, 120);
    allocations = 0;
    run_ticks(scene, 150);
    assert_int_equal(allocations, 0);
    assert_int_equal(f->calls, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {WITH_SCENE(only_what_is_in_a_walkers_way_blocks_it),
                                       WITH_SCENE(an_updated_map_equals_a_new_one),
                                       WITH_SCENE(water_and_cliffs_block_and_a_bridge_leads_over),
                                       WITH_SCENE(trees_block),
                                       WITH_SCENE(a_walk_goes_round_a_new_wall_at_a_steady_speed),
                                       WITH_SCENE(a_goal_that_is_walled_off_is_reported_once),
                                       WITH_SCENE(a_walk_gives_way_to_other_actions),
                                       WITH_SCENE(a_crowd_arrives_and_steady_ticks_need_no_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
