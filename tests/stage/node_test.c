/* Nodes: prefabs, the tree and poses. */
#include "fixture.h"

#include "stage/shown.h"

static const ph_prefab parts[] = {
    {.name = "dome", .position = {0, 1, 0}, .mesh = &ph_sphere, .collider = {PH_SPHERE}},
    {.name = "lamp", .mesh = &ph_sphere, .hidden = true},
};
static const ph_prefab saucer = {
    .position = {5, 0, 0}, .rotation = {0, 0, 90}, .scale = {2, 2, 2}, PH_CHILDREN(parts)};
static const ph_prefab ball = {.mesh = &ph_sphere};

/* Where the scene's one visual is drawn. */
static ph_vec3 shown_at(ph_scene *scene, float blend)
{
    int count = 0;
    const ph_visual *visuals = ph_scene_visuals(scene, blend, &count);
    assert_int_equal(count, 1);
    return visuals[0].world.origin;
}

SCENE_TEST(a_prefab_is_stamped_out_whole_and_removed_whole)
{
    ph_node root = ph_spawn_in(scene, node, &saucer);
    ph_node dome = ph_find(scene, node, "dome");
    assert_at(ph_world_position(scene, dome), 3, 0, 0);
    assert_true(ph_same_node(ph_owner(scene, dome), root));
    assert_true(ph_same_node(ph_first_child(scene, root), dome));
    assert_true(ph_same_node(ph_next_sibling(scene, dome), ph_find(scene, root, "lamp")));
    assert_false(ph_exists(scene, ph_find(scene, dome, "lamp")));
    assert_int_equal(ph_scene_count(scene).colliders, 1);
    ph_remove(scene, root);
    assert_int_equal(ph_scene_count(scene).nodes, 1);
    assert_int_equal(ph_scene_count(scene).colliders, 0);
    assert_false(ph_exists(scene, ph_first_child(scene, node)));
}

SCENE_TEST(an_old_handle_reads_zeros_and_changes_nothing)
{
    uint32_t id = ph_node_id(scene, node);
    ph_remove(scene, node);
    ph_node fresh = ph_spawn(scene, &(ph_prefab){.position = {1, 1, 1}, .tag = "fresh"});
    ph_set_position(scene, node, along_x(9));
    ph_move_nodes(scene, &node, &(ph_vec3){9, 9, 9}, 1);
    ph_remove(scene, node);
    assert_int_equal(fresh.slot, node.slot);
    assert_int_not_equal(ph_node_id(scene, fresh), id);
    assert_at(ph_position(scene, fresh), 1, 1, 1);
    assert_at(ph_scale(scene, node), 0, 0, 0);
    assert_null(ph_tag(scene, node));
}

SCENE_TEST(invalid_prefabs_and_parents_are_refused)
{
    ph_prefab itself = {.children = &itself, .child_count = 1};
    assert_false(ph_exists(scene, ph_spawn(scene, &itself)));
    assert_false(ph_exists(scene, ph_spawn(scene, &(ph_prefab){.layer = 32})));
    assert_contains(ph_scene_error(scene), "layer 32");
    ph_node dome = ph_find(scene, ph_spawn_in(scene, node, &saucer), "dome");
    assert_false(ph_set_parent(scene, node, node));
    assert_false(ph_set_parent(scene, node, dome));
    assert_contains(ph_scene_error(scene), "below itself");
    assert_int_equal(ph_scene_count(scene).nodes, 4);
}

SCENE_TEST(hiding_and_glowing_reach_children)
{
    ph_node root = ph_spawn(scene, &saucer);
    int count = 0;
    assert_near(ph_scene_visuals(scene, 1, &count)->glow, 0, 0);
    ph_set_glow(scene, root, 0.5F);
    assert_near(ph_scene_visuals(scene, 1, &count)->glow, 0.5, 0);
    assert_int_equal(count, 1);
    ph_set_hidden(scene, root, true);
    ph_scene_visuals(scene, 1, &count);
    assert_int_equal(count, 0);
}

SCENE_TEST(changes_are_blended_but_spawning_and_teleporting_are_not)
{
    run_ticks(scene, 1);
    ph_node shown = ph_spawn(scene, &ball);
    ph_set_position(scene, shown, along_x(3));
    ph_move_nodes(scene, &shown, &(ph_vec3){1, 0, 0}, 1);
    assert_at(shown_at(scene, 0.25F), 4, 0, 0);
    run_ticks(scene, 1);
    ph_set_positions(scene, &shown, &(ph_vec3){8, 0, 0}, 1);
    assert_at(shown_at(scene, 0.25F), 5, 0, 0);
    run_ticks(scene, 1);
    assert_at(shown_at(scene, 0.25F), 8, 0, 0);
    ph_teleport(scene, shown, along_x(-8));
    assert_at(shown_at(scene, 0.25F), -8, 0, 0);
    ph_run(scene, shown,
           PH_SEQUENCE(ph_move_to(along_x(0)), ph_move_to(along_x(60), .seconds = 1)));
    run_ticks(scene, 1);
    assert_at(shown_at(scene, 0.25F), 0.25F, 0, 0);
    assert_near(ph_scene_shown_seconds(scene, 0.25F), 3.25 / 60, 1e-12);
}

SCENE_TEST(boarding_a_moving_parent_shows_no_jump)
{
    ph_node rider = ph_spawn(scene, &ball);
    ph_run(scene, node, ph_move_by(ph_v3(0, 0, 600), .seconds = 1));
    ph_run(scene, rider, ph_move_by(along_x(2), .seconds = 2 * PH_TICK_SECONDS));
    run_ticks(scene, 2);
    ph_set_parent(scene, rider, node);
    assert_at(shown_at(scene, 0.5F), 1.5F, 0, 0);
    run_ticks(scene, 1);
    assert_at(shown_at(scene, 0.5F), 2, 0, 5);
    ph_set_parent(scene, rider, PH_NO_NODE);
    assert_at(shown_at(scene, 0.5F), 2, 0, 5);
}

static ph_transform climb(const ph_scene *scene, ph_node node)
{
    ph_transform own = ph_transform_make(ph_position(scene, node), ph_rotation(scene, node),
                                         ph_scale(scene, node));
    if (!ph_exists(scene, ph_parent(scene, node)))
        return own;
    ph_transform above = climb(scene, ph_parent(scene, node));
    return ph_transform_mul(&above, &own);
}

static void assert_alike(ph_transform a, ph_transform b)
{
    float size = ph_length(b.x);
    assert_near((ph_distance(a.x, b.x) + ph_distance(a.y, b.y) + ph_distance(a.z, b.z)) / size, 0,
                1e-4);
    assert_near(ph_distance(a.origin, b.origin), 0, 1e-3);
}

static bool is_below(const ph_scene *scene, ph_node node, ph_node root)
{
    return ph_exists(scene, node) &&
           (ph_same_node(node, root) || is_below(scene, ph_parent(scene, node), root));
}

SCENE_TEST(world_transforms_stay_true_as_a_random_tree_is_rebuilt)
{
    ph_random *random = ph_scene_random(scene);
    ph_node all[12] = {0};
    for (int turn = 0; turn < 4000; turn++) {
        ph_node *one = &all[ph_random_int(random, 0, PH_COUNT(all) - 1)];
        ph_node other = all[ph_random_int(random, 0, PH_COUNT(all) - 1)];
        ph_vec3 direction = ph_random_direction(random);
        float size = ph_random_float(random, 0.7F, 1.4F);
        int what = ph_random_int(random, 0, 9);
        if (!ph_exists(scene, *one)) {
            *one = ph_spawn(scene, &(ph_prefab){.position = direction,
                                                .rotation = ph_times(direction, 300),
                                                .scale = {what < 3 ? -size : size, size, size}});
        } else if (what == 0) {
            ph_remove(scene, *one);
        } else if (what < 4) {
            ph_set_position(scene, *one, direction);
        } else if (!is_below(scene, other, *one)) {
            ph_transform was = climb(scene, *one);
            assert_true(ph_set_parent(scene, *one, ph_exists(scene, other) ? other : PH_NO_NODE));
            assert_alike(climb(scene, *one), was);
        }
        if (ph_exists(scene, other))
            assert_alike(ph_world_transform(scene, other), climb(scene, other));
    }
}

SCENE_TEST(a_chain_may_be_very_deep_and_a_family_very_wide)
{
    enum { COUNT = 100000 };
    ph_node tip = node;
    for (int i = 1; i <= COUNT; i++) {
        ph_node link = ph_spawn(scene, &(ph_prefab){.name = i == COUNT ? "tip" : NULL,
                                                    .position = {(float)i, 0, 0},
                                                    .mesh = &ph_sphere});
        ph_set_parent(scene, link, tip);
        ph_spawn_in(scene, node, &ball);
        tip = link;
    }
    ph_set_position(scene, node, ph_v3(0, 1, 0));
    int count = 0;
    ph_scene_visuals(scene, 0.5F, &count);
    assert_int_equal(count, 2 * COUNT);
    assert_at(ph_world_position(scene, ph_find(scene, node, "tip")), COUNT, 1, 0);
    ph_remove(scene, node);
    assert_int_equal(ph_scene_count(scene).nodes, 0);
}

SCENE_TEST(getters_can_give_a_node_as_it_is_drawn)
{
    ph_node child = ph_spawn_in(scene, node, &(ph_prefab){.position = {0, 1, 0}});
    ph_run(scene, node, ph_move_to(along_x(8), .seconds = 1));
    ph_scene_step(scene, 0.5);
    ph_scene_set_getter_blend(scene, 0.25F);
    assert_at(ph_position(scene, node), 1, 0, 0);
    assert_at(ph_world_position(scene, child), 1, 1, 0);
    ph_scene_set_getter_blend(scene, 1);
    assert_at(ph_world_position(scene, child), 4, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(getters_can_give_a_node_as_it_is_drawn),
        WITH_SCENE(a_prefab_is_stamped_out_whole_and_removed_whole),
        WITH_SCENE(an_old_handle_reads_zeros_and_changes_nothing),
        WITH_SCENE(invalid_prefabs_and_parents_are_refused),
        WITH_SCENE(hiding_and_glowing_reach_children),
        WITH_SCENE(changes_are_blended_but_spawning_and_teleporting_are_not),
        WITH_SCENE(boarding_a_moving_parent_shows_no_jump),
        WITH_SCENE(world_transforms_stay_true_as_a_random_tree_is_rebuilt),
        WITH_SCENE(a_chain_may_be_very_deep_and_a_family_very_wide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
