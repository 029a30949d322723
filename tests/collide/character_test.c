/* The character mover: each thing that it promises, and random worlds that try to break it. */
#include "brute_force.h"
#include "support/allocations.h"

#include <playhouse/character.h>
#include <playhouse/landscape.h>

static const float radius = 0.4F;
static const float skin = 0.01F; /* a little more than the true one */
static const ph_vec3 still = {0, 0, 0};

static ph_scene *scene;
static ph_character hero;
static ph_shape block_shape; /* each test runs with boxes, and with meshes */

static ph_node turned_block(ph_vec3 center, ph_vec3 size, ph_vec3 turn)
{
    return ph_spawn(
        scene, &(ph_prefab){.position = center, turn, size, &ph_cube, .collider = {block_shape}});
}

static ph_node block(ph_vec3 low, ph_vec3 high)
{
    return turned_block(ph_mix(low, high, 0.5F), ph_sub(high, low), still);
}

static ph_character spawn_character(ph_vec3 feet)
{
    ph_collider body = {PH_CAPSULE, {2 * radius, 1.8F}, {0, 0.9F, 0}, .character = true};
    return (ph_character){ph_spawn(scene, &(ph_prefab){.position = feet, .collider = body})};
}

static ph_vec3 feet(void) { return ph_position(scene, hero.node); }

static void run(int ticks, ph_vec3 velocity)
{
    for (int i = 0; i < ticks; i++) {
        ph_scene_step(scene, PH_TICK_SECONDS);
        ph_move_character(scene, &hero, velocity);
    }
}

/* A new scene, with the hero standing on a floor at y = 0. */
static void start(void)
{
    ph_scene_destroy(scene);
    scene = ph_scene_create(1);
    block(ph_v3(-100, -1, -100), ph_v3(100, 0, 100));
    hero = spawn_character(still);
    run(2, still);
    assert_true(hero.ground.found);
}

static void expect_at_rest(ph_vec3 velocity)
{
    ph_vec3 was = feet();
    for (int i = 0; i < 20; i++) {
        run(1, velocity);
        assert_near(ph_distance(feet(), was), 0, 1e-5);
        assert_true(hero.ground.found);
    }
}

TEST(it_glides_over_the_seams_of_walls_and_floors)
{
    start();
    for (int i = -1; i < 24; i++) {
        block(ph_v3((float)i, 0, -2), ph_v3((float)i + 1, 3, -1));
        block(ph_v3((float)i, 0, -1), ph_v3((float)i + 1, 0.1F, 1));
    }
    run(30, ph_v3(0, 0, -3));
    ph_vec3 was = feet();
    assert_near(was.z, radius - 1, skin);
    for (int i = 0; i < 300; i++) {
        run(1, ph_v3(4, 0, -3));
        assert_near(hero.velocity.x, 4, 0.001);
        assert_near(feet().y, was.y, 1e-5);
        assert_near(feet().z, was.z, 1e-5);
        assert_at(hero.wall.normal, 0, 0, 1);
    }
}

TEST(it_rests_in_a_corner_of_any_angle)
{
    for (int angle = 15; angle < 85; angle += 10) {
        start();
        for (int side = -1; side <= 1; side += 2)
            turned_block(ph_v3(6, 1, 0), ph_v3(40, 4, 0.2F), ph_v3(0, (float)(side * angle), 0));
        run(200, ph_v3(5, 0, 0.3F));
        assert_near(feet().z, 0, 2 * skin);
        expect_at_rest(ph_v3(5, 0, 0.3F));
    }
}

TEST(it_slides_round_a_post)
{
    start();
    ph_spawn(scene, &(ph_prefab){.position = {3, 1, 0.2F}, .collider = {PH_CAPSULE, {2, 6}}});
    for (int i = 0; i < 150; i++) {
        run(1, ph_v3(4, 0, 0));
        assert_true(hero.velocity.x > 0 && hero.velocity.z <= 0);
    }
    assert_true(feet().x > 6);
}

TEST(it_climbs_stairs_up_to_its_limit_and_keeps_to_them_going_down)
{
    static const struct {
        float limit, height;
        bool climbs;
    } cases[] = {{0, 0.15F, true},     {0, 0.35F, true},     {0, 0.37F, false}, {0.7F, 0.7F, true},
                 {0.7F, 0.72F, false}, {0.2F, 0.25F, false}, {-1, 0.2F, false}};
    static const float speeds[] = {1, 5, 14};
    for (int i = 0; i < PH_COUNT(cases) * PH_COUNT(speeds); i++) {
        float height = cases[i / 3].height;
        float speed = speeds[i % 3];
        start();
        hero.step_height = cases[i / 3].limit;
        for (int step = 0; step < 4; step++)
            block(ph_v3(1 + 0.5F * (float)step, height * (float)step, -9),
                  ph_v3(20, height * (float)(step + 1), 9));
        for (int way = 1; way >= -1; way -= 2) {
            for (int tick = 0; tick < (int)(240 / speed); tick++) {
                run(1, ph_times(ph_v3(1, 0, 0.5F), speed * (float)way));
                assert_true(hero.ground.found);
                assert_true(hero.velocity.y * (float)way > -0.01F);
            }
            assert_near(feet().y, way > 0 && cases[i / 3].climbs ? 4 * height : 0, skin);
        }
    }
}

TEST(it_walks_on_slopes_up_to_its_limit_and_slides_off_the_rest)
{
    static const float slopes[] = {10, 30, 45, 48, 60, 80};
    for (int i = 0; i < PH_COUNT(slopes); i++) {
        start();
        turned_block(ph_v3(3, 0, 0), ph_v3(60, 0.01F, 20), ph_v3(0, 0, slopes[i]));
        for (int tick = 0; tick < 120; tick++) {
            run(1, ph_v3(4, 0, 0));
            assert_true(hero.ground.found);
        }
        if (slopes[i] < 46) {
            assert_near(feet().x, 8, 0.02);
            expect_at_rest(still);
            for (int tick = 0; tick < 40; tick++) {
                run(1, ph_v3(-9, 0, 0));
                assert_true(hero.ground.found);
            }
            continue;
        }
        assert_near(feet().y, 0, skin);
        expect_at_rest(ph_v3(4, 0, 0));
        for (int tick = 0; tick < 200; tick++) {
            ph_jump(&hero, 1);
            run(1, ph_v3(4, 0, 0));
            assert_true(feet().y < 1 + skin);
        }
    }
}

TEST(a_jump_is_as_high_as_asked_or_stops_at_a_ceiling)
{
    start();
    for (int round = 0; round < 2; round++) {
        assert_true(ph_jump(&hero, 2));
        float top = 0;
        bool bumped = false;
        do {
            run(1, still);
            top = ph_max(top, feet().y);
            bumped |= hero.ceiling.found;
        } while (!hero.ground.found && !ph_jump(&hero, 2));
        assert_true(hero.ground.found);
        assert_near(top, round ? 1.2 : 2, skin);
        assert_int_equal(bumped, round);
        block(ph_v3(-1, 3, -1), ph_v3(1, 4, 1));
    }
}

TEST(coyote_time_allows_one_late_jump)
{
    for (int late = 0; late < 9; late++) {
        start();
        block(ph_v3(-1, 0, -1), ph_v3(1, 9, 1));
        ph_teleport(scene, hero.node, ph_v3(0, 9, 0));
        hero.coyote_seconds = 0.09F;
        run(2, still);
        while (hero.ground.found)
            run(1, ph_v3(5, 0, 0));
        run(late, still);
        assert_int_equal(ph_jump(&hero, 1), late < 5);
        run(1, still);
        assert_false(ph_jump(&hero, 1));
    }
}

TEST(it_does_not_catch_on_the_seams_of_a_wall_as_it_falls)
{
    start();
    for (int i = 0; i < 30; i++)
        block(ph_v3(0.5F, 0.3F * (float)i, -2), ph_v3(2, 0.3F * (float)(i + 1), 2));
    hero.step_height = 0.5F;
    ph_teleport(scene, hero.node, ph_v3(0, 7, 0));
    run(46, ph_v3(3, 0, 0));
    assert_near(feet().y, 0, skin);
}

TEST(it_can_jump_out_of_a_steep_crack)
{
    start();
    turned_block(ph_v3(0, 3, 0), ph_v3(9, 0.1F, 9), ph_v3(0, 0, 65));
    turned_block(ph_v3(0, 3, 0), ph_v3(9, 0.1F, 9), ph_v3(0, 0, -65));
    ph_teleport(scene, hero.node, ph_v3(0.3F, 7, 0));
    run(90, still);
    expect_at_rest(still);
}

TEST(it_rides_a_platform_that_moves_and_turns)
{
    start();
    ph_node deck = block(ph_v3(-3, 19.8F, -3), ph_v3(3, 20, 3));
    ph_teleport(scene, hero.node, ph_v3(2, 20, 0));
    run(2, still);
    for (int tick = 1; tick <= 200; tick++) {
        ph_quat turn = ph_quat_about(ph_v3(0, 1, 0), 2 * (float)tick);
        ph_vec3 place = {0.1F * (float)tick, 19.9F + 9 * ph_sin(0.2F * (float)tick), 0};
        ph_set_position(scene, deck, place);
        ph_set_rotation(scene, deck, turn);
        run(1, still);
        assert_true(ph_same_node(hero.ground.node, deck));
        assert_near(ph_distance(feet(), ph_add(place, ph_rotate(turn, ph_v3(2, 0.1F, 0)))), 0,
                    skin);
        ph_vec3 front = ph_rotate(ph_rotation(scene, hero.node), ph_v3(0, 0, 1));
        assert_near(ph_distance(front, ph_rotate(turn, ph_v3(0, 0, 1))), 0, 0.001);
    }
    /* A jump straight up lands on the same spot. */
    ph_vec3 spot = ph_sub(feet(), ph_position(scene, deck));
    for (int tick = 0; tick < 70; tick++) {
        ph_set_position(scene, deck, ph_add(ph_position(scene, deck), ph_v3(0.1F, 0, 0)));
        assert_true(tick != 5 || ph_jump(&hero, 2));
        run(1, still);
    }
    assert_near(ph_distance(ph_sub(feet(), ph_position(scene, deck)), spot), 0, skin);
    ph_remove(scene, deck);
    run(120, still);
    assert_near(feet().y, 0, skin);
}

TEST(it_is_pushed_but_never_into_a_wall)
{
    start();
    block(ph_v3(5, 0, -9), ph_v3(5.01F, 5, 9));
    ph_node piston = block(ph_v3(-9, 0, -5), ph_v3(-1, 4, 5));
    for (int tick = 1; tick <= 37; tick++) {
        float face = 0.15F * (float)tick - 1;
        ph_set_position(scene, piston, ph_v3(face - 4, 2, 0));
        run(1, still);
        assert_near(feet().x, ph_clamp(face + radius, 0, 5 - radius), 2 * skin);
        assert_true(face > 4.3F ? hero.crushed : face > 4.2F || !hero.crushed);
    }
}

TEST(characters_stop_each_other_and_come_apart)
{
    start();
    ph_character twin = spawn_character(feet());
    run(1, still);
    ph_vec3 away = ph_sub(feet(), ph_position(scene, twin.node));
    assert_near(ph_length(away), 2 * radius, skin);
    expect_at_rest(ph_times(away, -3));
    hero.filter.skip_characters = true;
    run(20, ph_times(away, -3));
    assert_near(ph_distance(feet(), ph_position(scene, twin.node)), 0, skin);
}

TEST(it_walks_over_hills_and_comes_up_from_under_them)
{
    ph_scene_destroy(scene);
    scene = ph_scene_create(1);
    ph_set_landscape(scene, &(ph_landscape){5, .size = 60, .hills = 3});
    hero = spawn_character(ph_v3(-12, -8, 2));
    run(30, still);
    for (int tick = 0; tick < 240; tick++) {
        run(1, ph_v3(6, 0, 0));
        assert_string_equal(hero.ground.tag, "ground");
        assert_near(feet().y, ph_ground_height(scene, feet().x, feet().z), 0.15);
        assert_near(hero.velocity.x, 6, 0.4);
    }
    expect_at_rest(still);
}

enum { CLUTTER = 40 };

/* A closed room with walls of no thickness, full of things. Returns a hash of the hero's path. */
static uint64_t rush_about(uint64_t seed, bool extra_queries)
{
    ph_random random = ph_random_seeded(seed);
    ph_scene_destroy(scene);
    scene = ph_scene_create(1);
    ph_spawn(scene, &(ph_prefab){.scale = {16, 16, 16}, &ph_cube, .collider = {PH_MESH}});
    ph_volume things[CLUTTER];
    for (int i = 0; i < CLUTTER; i++) {
        things[i] = random_volume(&random, 8, PH_MESH);
        things[i].center.y = things[i].center.y / 2 - 4;
        spawn_volume(scene, &things[i]);
    }
    hero = spawn_character(ph_v3(0, 6, 0));
    uint64_t hash = PH_HASH_START;
    ph_vec3 velocity = still;
    for (int tick = 0; tick < 500; tick++) {
        static const float speeds[] = {3, 8, 8, 60, 3000, 1e6F};
        if (tick % 10 == 0) {
            velocity = point_within(&random, speeds[ph_random_int(&random, 0, 5)]);
            velocity.y *= ph_random_chance(&random, 0.2F) ? 1 : 0;
            ph_jump(&hero, 1);
        }
        for (int i = 0; extra_queries && i < 5; i++)
            ph_raycast(scene, (ph_ray){still, {1, 0, 0}}, (ph_filter){0});
        run(1, velocity);
        ph_volume body = {PH_CAPSULE, ph_add(feet(), ph_v3(0, 0.9F, 0)), {2 * radius, 1.8F}};
        assert_near(body.center.x, 0, 8 - radius);
        assert_near(body.center.y, 0, 8 - 0.9);
        assert_near(body.center.z, 0, 8 - radius);
        for (int i = 0; i < CLUTTER && !extra_queries; i++)
            assert_true(gap_between(&body, &things[i]) > 0);
        assert_false(hero.crushed);
        hash = ph_hash(hash, &body.center, sizeof body.center);
    }
    return hash;
}

TEST(it_never_passes_into_anything_at_any_speed)
{
    for (uint64_t seed = 1; seed <= 10; seed++)
        assert_int_equal(rush_about(seed, false), rush_about(seed, true));
}

static void ignore_event(ph_scene *from, const void *event, void *user)
{
    (void)from, (void)event, (void)user;
}

TEST(a_steady_tick_allocates_nothing)
{
    start();
    ph_spawn(scene, &(ph_prefab){.position = {1, 1, 0}, .collider = {PH_BOX, .trigger = true}});
    block(ph_v3(2, 0, -1), ph_v3(3, 2, 1));
    ph_subscribe(scene, &ph_trigger_entered, ignore_event, NULL);
    for (int lap = 0; lap < 3; lap++) {
        allocations = 0;
        run(40, ph_v3(4, 0, 0));
        run(30, ph_v3(-4, 0, 0));
    }
    assert_int_equal(allocations, 0);
}

TEST(wrong_calls_are_refused)
{
    start();
    ph_vec3 was = feet();
    ph_move_character(NULL, &hero, still);
    ph_move_character(scene, NULL, still);
    ph_move_character(scene, &(ph_character){0}, still);
    assert_false(ph_jump(NULL, 1) || ph_jump(&hero, NAN) || ph_jump(&hero, -1));
    run(1, ph_v3(NAN, 0, 0));
    assert_contains(ph_scene_error(scene), "NaN");
    hero.max_slope = 90;
    run(1, ph_v3(1, 0, 0));
    assert_contains(ph_scene_error(scene), "max_slope");
    ph_set_parent(scene, hero.node, ph_spawn(scene, &(ph_prefab){0}));
    run(1, ph_v3(1, 0, 0));
    assert_contains(ph_scene_error(scene), "no parent");
    ph_set_collider(scene, hero.node, (ph_collider){PH_BOX});
    run(1, ph_v3(1, 0, 0));
    assert_contains(ph_scene_error(scene), "a capsule or a sphere");
    assert_at(feet(), was.x, was.y, was.z);
}

int main(void)
{
    const struct CMUnitTest among_blocks[] = {
        cmocka_unit_test(it_glides_over_the_seams_of_walls_and_floors),
        cmocka_unit_test(it_rests_in_a_corner_of_any_angle),
        cmocka_unit_test(it_climbs_stairs_up_to_its_limit_and_keeps_to_them_going_down),
        cmocka_unit_test(it_walks_on_slopes_up_to_its_limit_and_slides_off_the_rest),
        cmocka_unit_test(a_jump_is_as_high_as_asked_or_stops_at_a_ceiling),
        cmocka_unit_test(coyote_time_allows_one_late_jump),
        cmocka_unit_test(it_does_not_catch_on_the_seams_of_a_wall_as_it_falls),
        cmocka_unit_test(it_can_jump_out_of_a_steep_crack),
        cmocka_unit_test(it_rides_a_platform_that_moves_and_turns),
        cmocka_unit_test(it_is_pushed_but_never_into_a_wall),
        cmocka_unit_test(a_steady_tick_allocates_nothing)};
    const struct CMUnitTest others[] = {
        cmocka_unit_test(it_slides_round_a_post),
        cmocka_unit_test(characters_stop_each_other_and_come_apart),
        cmocka_unit_test(it_walks_over_hills_and_comes_up_from_under_them),
        cmocka_unit_test(it_never_passes_into_anything_at_any_speed),
        cmocka_unit_test(wrong_calls_are_refused)};
    block_shape = PH_MESH;
    int failed = cmocka_run_group_tests_name("among meshes", among_blocks, NULL, NULL);
    block_shape = PH_BOX;
    failed += cmocka_run_group_tests_name("among boxes", among_blocks, NULL, NULL);
    failed += cmocka_run_group_tests(others, NULL, NULL);
    ph_scene_destroy(scene);
    return failed;
}
