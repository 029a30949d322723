/* Rays against each shape, through filters, and clicks against what was shown. */
#include "rays.h"

#include "stage/shown.h"

static ph_node sphere_at(ph_scene *scene, float z, int layer, const char *tag)
{
    return ph_spawn(
        scene,
        &(ph_prefab){.position = {0, 0, z}, .layer = layer, .tag = tag, .collider = {PH_SPHERE}});
}

SCENE_TEST(each_shape_gives_its_point_and_normal)
{
    static const struct {
        ph_collider collider;
        ph_vec2 aim, miss;
        float z;
        ph_vec3 normal;
    } cases[] = {
        {{PH_SPHERE}, {0.3F, 0}, {0.36F, 0.36F}, 0.4F, {0.6F, 0, 0.8F}},
        {{PH_SPHERE, {10}, {1, 0, 0}}, {1, 3}, {-4.01F, 0}, 4, {0, 0.6F, 0.8F}},
        {{PH_ELLIPSOID, {4, 1, 2}}, {1.2F, 0}, {0, 0.51F}, 0.8F, {0.35112F, 0, 0.93633F}},
        {{PH_BOX}, {0.49F, -0.49F}, {0.51F, 0}, 0.5F, {0, 0, 1}},
        {{PH_BOX, {2, 4, 6}}, {0.9F, 1.9F}, {0, 2.01F}, 3, {0, 0, 1}},
        {{PH_CAPSULE}, {0.3F, 0.45F}, {0.4F, 0.9F}, 0.4F, {0.6F, 0, 0.8F}},
        {{PH_CAPSULE}, {0, -0.8F}, {0, -1.01F}, 0.4F, {0, -0.6F, 0.8F}},
    };
    for (int i = 0; i < PH_COUNT(cases); i++) {
        ph_set_collider(scene, node, cases[i].collider);
        ph_hit hit = ph_raycast(scene, ahead(cases[i].aim.x, cases[i].aim.y), anything);
        assert_true(hit.found);
        assert_node(hit.node, node);
        assert_near(hit.distance, 10 - cases[i].z, 1e-5);
        assert_at(hit.point, cases[i].aim.x, cases[i].aim.y, cases[i].z);
        assert_near(ph_distance(hit.normal, cases[i].normal), 0, 1e-4);
        assert_false(ph_raycast(scene, ahead(cases[i].miss.x, cases[i].miss.y), anything).found);
        assert_false(ph_raycast(scene, (ph_ray){{0, 0, 10}, {0, 0, 1}}, anything).found);
        assert_false(ph_raycast(scene, (ph_ray){{0, 0, 0.1F}, {0, 0, -1}}, anything).found);
    }
}

SCENE_TEST(a_plane_is_hit_from_either_side_and_not_edge_on)
{
    ph_set_collider(scene, node, (ph_collider){PH_PLANE, {4, 0, 2}});
    assert_at(ph_raycast(scene, down(1.9F, 0.9F), anything).normal, 0, 1, 0);
    assert_at(ph_raycast(scene, (ph_ray){{0, -0.1F, 0}, {0, 1, 0}}, anything).normal, 0, -1, 0);
    assert_false(ph_raycast(scene, down(0, 1.1F), anything).found);
    assert_false(ph_raycast(scene, ahead(0, 0), anything).found);
}

SCENE_TEST(a_mesh_is_hit_on_its_very_triangles)
{
    ph_set_collider(scene, node, (ph_collider){PH_MESH});
    assert_false(ph_raycast(scene, ahead(0, 0), anything).found);
    ph_set_mesh(scene, node, &ph_cone);
    assert_at(ph_raycast(scene, ahead(0, 0), anything).point, 0, 0, 0.25F);
    assert_false(ph_raycast(scene, ahead(0.3F, 0.3F), anything).found);
    ph_set_mesh(scene, node, &ph_cube);
    ph_set_scale(scene, node, ph_v3(-1, 1, 4));
    ph_hit hit = ph_raycast(scene, ahead(0.3F, 0.3F), anything);
    assert_at(hit.point, 0.3F, 0.3F, 2);
    assert_at(hit.normal, 0, 0, 1);
}

SCENE_TEST(scales_large_flat_and_zero)
{
    ph_set_collider(scene, node, (ph_collider){PH_SPHERE});
    ph_set_scale(scene, node, ph_v3(4, 0.1F, 1));
    assert_near(ph_raycast(scene, down(0, 0), anything).point.y, 2, 1e-4);
    ph_set_collider(scene, node, (ph_collider){PH_BOX});
    ph_set_scale(scene, node, ph_v3(1, 1, 0));
    assert_true(ph_raycast(scene, ahead(0.4F, 0.4F), anything).found);
    ph_set_scale(scene, node, ph_v3(0, 0, 0));
    for (ph_shape shape = PH_SPHERE; shape <= PH_MESH; shape++) {
        ph_set_collider(scene, node, (ph_collider){shape});
        assert_false(ph_raycast(scene, ahead(0, 0), anything).found);
    }
}

SCENE_TEST(a_small_thing_far_away_has_an_exact_rim)
{
    ph_set_position(scene, node, ph_v3(0, 0, -5000));
    for (ph_shape shape = PH_SPHERE; shape <= PH_CAPSULE; shape++) {
        ph_set_collider(scene, node, (ph_collider){shape, {0.1F, 0.1F, 0.1F}});
        assert_true(ph_raycast(scene, ahead(0.049F, 0), anything).found);
        assert_false(ph_raycast(scene, ahead(0.051F, 0), anything).found);
    }
}

SCENE_TEST(filters_let_rays_through_all_else)
{
    ph_node ignored = sphere_at(scene, 8, PH_LAYER_IGNORED, NULL);
    ph_node near = sphere_at(scene, 6, 1, "wall");
    ph_node middle = sphere_at(scene, 4, 2, "ufo");
    ph_node far = sphere_at(scene, 2, 3, "ufo");
    ph_ray ray = ahead(0, 0);
    assert_node(ph_raycast(scene, ray, anything).node, near);
    assert_node(ph_raycast(scene, ray, (ph_filter){~0U}).node, ignored);
    assert_node(ph_raycast(scene, ray, (ph_filter){PH_LAYER(3) | PH_LAYER(2)}).node, middle);
    assert_node(ph_raycast(scene, ray, (ph_filter){.tag = (char[]){"ufo"}}).node, middle);
    assert_node(ph_raycast(scene, ray, (ph_filter){PH_LAYER(1) | PH_LAYER(3), "ufo"}).node, far);
    assert_false(ph_raycast(scene, ray, (ph_filter){.reach = 3.4F}).found);
    assert_true(ph_raycast(scene, ray, (ph_filter){.reach = 3.5F}).found);
    ph_set_layer(scene, near, PH_LAYER_IGNORED);
    ph_set_hidden(scene, middle, true);
    assert_node(ph_raycast(scene, ray, anything).node, far);
}

SCENE_TEST(a_part_has_its_owners_tag_and_is_hidden_with_it)
{
    static const ph_prefab parts[] = {{.position = {1, 0, 0}, .collider = {PH_BOX}},
                                      {.position = {3, 0, 0}, .collider = {PH_BOX}, .tag = "gun"}};
    ph_node ship =
        ph_spawn(scene, &(ph_prefab){.tag = "ship", .rotation = {0, 0, 90}, PH_CHILDREN(parts)});
    ph_hit hit = ph_raycast(scene, ahead(0, 1), (ph_filter){.tag = "ship"});
    assert_node(hit.owner, ship);
    assert_node(hit.node, ph_first_child(scene, ship));
    assert_string_equal(hit.tag, "ship");
    assert_string_equal(ph_raycast(scene, ahead(0, 3), anything).tag, "gun");
    ph_set_hidden(scene, ship, true);
    assert_false(ph_raycast(scene, ahead(0, 1), anything).found);
}

SCENE_TEST(all_hits_come_nearest_first_and_ties_by_age)
{
    ph_node far = sphere_at(scene, 0, 0, NULL);
    ph_node older = sphere_at(scene, 3, 0, NULL);
    ph_node near = sphere_at(scene, 6, 0, NULL);
    ph_remove(scene, node); /* so that the younger gets the lowest slot */
    ph_node younger = sphere_at(scene, 3, 0, NULL);
    ph_node expected[] = {near, older, younger, far};
    for (int capacity = 0; capacity <= 5; capacity++) {
        ph_hit hits[6] = {0};
        int count = ph_raycast_all(scene, ahead(0, 0), anything, hits, capacity);
        assert_int_equal(count, capacity < 4 ? capacity : 4);
        for (int i = 0; i < count; i++)
            assert_node(hits[i].node, expected[i]);
        assert_false(hits[capacity].found);
    }
}

SCENE_TEST(odd_rays_and_places_do_no_harm)
{
    sphere_at(scene, NAN, 0, NULL);
    sphere_at(scene, INFINITY, 0, NULL);
    sphere_at(scene, 0, 0, NULL);
    assert_near(ph_raycast(scene, (ph_ray){{0, 0, 10}, {0, 0, -7}}, anything).distance, 9.5, 1e-5);
    assert_false(ph_raycast(scene, (ph_ray){{0, 0, 10}}, anything).found);
    assert_false(ph_raycast(scene, ahead(NAN, 0), anything).found);
    assert_false(ph_pick(&(ph_click){ahead(0, 0)}, anything).found);
}

SCENE_TEST(a_collider_can_be_fitted_around_a_mesh)
{
    assert_at(ph_collider_around(&ph_cone, PH_BOX).size, 1, 1, 1);
    assert_near(ph_collider_around(&ph_cube, PH_SPHERE).size.x, sqrtf(3), 1e-5);
    ph_set_collider(scene, node, ph_collider_around(&ph_plane, PH_BOX));
    assert_near(ph_raycast(scene, down(0.4F, 0.4F), anything).point.y, 0, 1e-3);
}

SCENE_TEST(a_click_is_judged_against_the_frame_that_was_shown)
{
    ph_node disc = sphere_at(scene, 0, 0, "ufo");
    ph_run(scene, disc, ph_move_by(along_x(600), .seconds = 1));
    run_ticks(scene, 2);
    ph_sight *sight = ph_sight_create();
    ph_sight_capture(sight, scene, 0.25F);
    run_ticks(scene, 3);
    ph_click click = {ahead(12.5F, 0), sight};
    assert_at(ph_pick(&click, anything).point, 12.5F, 0, 0.5F);
    assert_at(ph_seen_at(&click, disc), 12.5F, 0, 0);
    assert_false(ph_raycast(scene, click.ray, anything).found);
    assert_false(ph_pick(&(ph_click){ahead(50, 0), sight}, anything).found);
    assert_false(ph_pick(&click, (ph_filter){.tag = "wall"}).found);

    ph_bound bound;
    assert_int_equal(ph_scene_bounds(scene, disc, 0.5F, &bound, 1), 1);
    assert_at(bound.center, 45, 0, 0);
    ph_sight_destroy(sight);
}

SCENE_TEST(a_click_misses_what_was_not_shown_or_has_gone)
{
    ph_node gone = sphere_at(scene, 6, 0, NULL);
    ph_node hidden = sphere_at(scene, 4, 0, NULL);
    ph_node shown = sphere_at(scene, 2, 0, NULL);
    ph_set_hidden(scene, hidden, true);
    ph_sight *sight = ph_sight_create();
    ph_sight_capture(sight, scene, 1);
    ph_set_hidden(scene, hidden, false);
    ph_remove(scene, gone);
    assert_int_equal(sphere_at(scene, 6, 0, NULL).slot, gone.slot);
    ph_hit hits[3];
    assert_int_equal(ph_pick_all(&(ph_click){ahead(0, 0), sight}, anything, hits, 3), 1);
    assert_node(hits[0].node, shown);
    ph_sight_destroy(sight);
}

SCENE_TEST(null_arguments_get_empty_answers)
{
    ph_hit hit;
    sphere_at(scene, 0, 0, NULL);
    assert_false(ph_pick(NULL, anything).found);
    assert_int_equal(ph_pick_all(NULL, anything, &hit, 1), 0);
    assert_at(ph_seen_at(NULL, node), 0, 0, 0);
    assert_false(ph_raycast(NULL, ahead(0, 0), anything).found);
    assert_int_equal(ph_raycast_all(scene, ahead(0, 0), anything, NULL, 3), 0);
    assert_int_equal(ph_raycast_all(scene, ahead(0, 0), anything, &hit, -1), 0);
    assert_int_equal(ph_collider_around(NULL, PH_BOX).shape, PH_BOX);
    ph_sight_capture(NULL, scene, 1);
    ph_sight_destroy(NULL);
    ph_sight *sight = ph_sight_create();
    ph_sight_capture(sight, scene, 1);
    ph_sight_capture(sight, NULL, 1);
    assert_false(ph_pick(&(ph_click){ahead(0, 0), sight}, anything).found);
    ph_sight_destroy(sight);
}

SCENE_TEST(a_sight_can_change_scenes_and_outlive_them)
{
    ph_scene *other = ph_scene_create(2);
    sphere_at(scene, 0, 0, NULL);
    ph_node far = sphere_at(other, -5, 0, NULL);
    ph_sight *sights[] = {ph_sight_create(), ph_sight_create(), ph_sight_create()};
    for (int i = 0; i < PH_COUNT(sights); i++)
        ph_sight_capture(sights[i], other, 1);
    ph_sight_capture(sights[1], scene, 1);
    assert_at(ph_seen_at(&(ph_click){.sight = sights[0]}, far), 0, 0, -5);
    assert_at(ph_seen_at(&(ph_click){.sight = sights[0]}, (ph_node){9999, 1}), 0, 0, 0);
    ph_scene_destroy(other);
    for (int i = 0; i < PH_COUNT(sights); i++) {
        assert_int_equal(ph_pick(&(ph_click){ahead(0, 0), sights[i]}, anything).found, i == 1);
        ph_sight_destroy(sights[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(each_shape_gives_its_point_and_normal),
        WITH_SCENE(a_plane_is_hit_from_either_side_and_not_edge_on),
        WITH_SCENE(a_mesh_is_hit_on_its_very_triangles),
        WITH_SCENE(scales_large_flat_and_zero),
        WITH_SCENE(a_small_thing_far_away_has_an_exact_rim),
        WITH_SCENE(filters_let_rays_through_all_else),
        WITH_SCENE(a_part_has_its_owners_tag_and_is_hidden_with_it),
        WITH_SCENE(all_hits_come_nearest_first_and_ties_by_age),
        WITH_SCENE(odd_rays_and_places_do_no_harm),
        WITH_SCENE(a_collider_can_be_fitted_around_a_mesh),
        WITH_SCENE(a_click_is_judged_against_the_frame_that_was_shown),
        WITH_SCENE(a_click_misses_what_was_not_shown_or_has_gone),
        WITH_SCENE(null_arguments_get_empty_answers),
        WITH_SCENE(a_sight_can_change_scenes_and_outlive_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
