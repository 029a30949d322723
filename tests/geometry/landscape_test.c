/* The ground as it is measured, hit and drawn: all three must agree. */
#include "rays.h"

#include "stage/files/files.h"
#include "stage/terrain.h"

static const ph_landscape hilly = {
    .seed = 7, .hills = 6, .center = {20, -10}, .water = true, .water_level = -1};
static const ph_filter ground_only = {.tag = "ground"};

SCENE_TEST(without_a_landscape_the_ground_is_level_and_rays_pass)
{
    assert_true(ph_ground_height(scene, 3, 4) == 0);
    assert_at(ph_ground_normal(scene, 3, 4), 0, 1, 0);
    assert_false(ph_raycast(scene, down(0, 0), anything).found);
    ph_set_landscape(scene, &(ph_landscape){.size = -1});
    assert_contains(ph_scene_error(scene), "size");
    assert_false(ph_raycast(scene, down(0, 0), anything).found);
}

SCENE_TEST(heights_and_rays_agree_with_the_triangles_that_are_drawn)
{
    ph_set_landscape(scene, &hilly);
    const ph_terrain *terrain = ph_scene_terrain(scene);
    double covered = 0;
    for (int i = 0; i < terrain->index_count; i += 3) {
        ph_vec3 a = terrain->points[terrain->indices[i]].position;
        ph_vec3 b = terrain->points[terrain->indices[i + 1]].position;
        ph_vec3 c = terrain->points[terrain->indices[i + 2]].position;
        float area = ph_cross(ph_sub(b, a), ph_sub(c, a)).y / 2;
        assert_true(area > 0);
        covered += area;
        /* A crack would show as an edge whose middle is off the ground. */
        ph_vec3 points[] = {ph_mix(ph_mix(a, b, 0.3F), c, 0.4F), ph_mix(a, b, 0.5F),
                            ph_mix(b, c, 0.5F), c};
        for (int k = 0; k < PH_COUNT(points); k++) {
            ph_vec3 p = points[k];
            assert_near(ph_ground_height(scene, p.x, p.z), p.y, 1e-3);
            ph_hit hit = ph_raycast(scene, down(p.x, p.z), ground_only);
            assert_true(hit.found);
            assert_near(hit.point.y, p.y, 1e-3);
        }
    }
    assert_near(covered, 200 * 200, 1);
}

SCENE_TEST(a_slanting_ray_stops_at_the_first_ground_in_its_way)
{
    ph_set_landscape(scene, &hilly);
    ph_random *random = ph_scene_random(scene);
    for (int round = 0; round < 400; round++) {
        ph_vec3 from = point_within(random, 70);
        ph_vec3 to = point_within(random, 70);
        from.y = ph_ground_height(scene, from.x, from.z) + 2;
        to.y = ph_ground_height(scene, to.x, to.z) - 0.05F;
        ph_ray ray = towards(from, to);
        ph_hit hit = ph_raycast(scene, ray, ground_only);
        assert_true(hit.found && hit.distance <= ph_distance(from, to) && !hit.node.slot);
        assert_near(hit.point.y, ph_ground_height(scene, hit.point.x, hit.point.z), 1e-3);
        assert_near(ph_distance(hit.normal, ph_ground_normal(scene, hit.point.x, hit.point.z)), 0,
                    1e-3);
        for (int step = 0; step < 200; step++) {
            ph_vec3 p = ph_ray_at(ray, hit.distance * (float)step / 200);
            assert_true(p.y > ph_ground_height(scene, p.x, p.z) - 1e-3F);
        }
    }
}

static float shore(float x, float z, float height)
{
    (void)z, (void)height;
    return x / 10;
}
static float bare(float x, float z)
{
    (void)x, (void)z;
    return 0;
}

SCENE_TEST(water_lies_over_low_ground_and_nodes_come_first)
{
    ph_set_landscape(scene, &(ph_landscape){.sculpt = shore, .woods = bare, .water = true});
    assert_string_equal(ph_raycast(scene, down(20, 0), anything).tag, "ground");
    assert_at(ph_ground_normal(scene, 20, 0), -0.099504F, 0.995037F, 0);
    ph_set_collider(scene, node, (ph_collider){PH_BOX, .center = {-20, 3, 0}});
    ph_hit hits[4];
    assert_int_equal(ph_raycast_all(scene, down(-20, 0), anything, hits, 4), 3);
    assert_node(hits[0].node, node);
    assert_string_equal(hits[1].tag, "water");
    assert_at(hits[1].point, -20, 0, 0);
    assert_at(hits[2].point, -20, -2, 0);
    assert_int_equal(ph_raycast_all(scene, down(-20, 0), (ph_filter){PH_LAYER(0)}, hits, 4), 1);
    assert_false(ph_raycast(scene, (ph_ray){{-40, -9, 0}, {0, 1, 0}}, anything).found);
    assert_false(ph_raycast(scene, down(500, 0), anything).found);
}

SCENE_TEST(trees_and_rocks_stand_on_the_ground_and_are_hit)
{
    ph_set_landscape(scene, &hilly);
    const ph_terrain *terrain = ph_scene_terrain(scene);
    assert_true(terrain->prop_count > 20);
    for (int i = 0; i < terrain->prop_count; i++) {
        const ph_prop *prop = &terrain->props[i];
        ph_vec3 foot = prop->position;
        assert_near(foot.y, ph_ground_height(scene, foot.x, foot.z), 0.3F * prop->size);
        ph_filter kind = {.tag = prop->kind < PH_BOULDER ? "tree" : "rock"};
        ph_hit hit = ph_raycast(scene, down(foot.x, foot.z), kind);
        assert_true(hit.found && hit.point.y > foot.y);
        assert_string_equal(hit.tag, kind.tag);
    }
}

static ph_scene *sculpted;

static float use_own_landscape(float x, float z, float height)
{
    if (x == 0 && z == 0) {
        height += ph_ground_height(sculpted, x, z);
        ph_set_landscape(sculpted, NULL);
    }
    return height + 2;
}

SCENE_TEST(mistakes_are_refused)
{
    ph_set_landscape(NULL, &hilly);
    ph_set_background(NULL, PH_WHITE);
    assert_true(ph_ground_height(NULL, 0, 0) == 0);
    assert_at(ph_ground_normal(NULL, 0, 0), 0, 1, 0);
    sculpted = scene;
    ph_set_landscape(scene, &(ph_landscape){.sculpt = use_own_landscape});
    assert_near(ph_ground_height(scene, 0, 0), 2, 1e-6);
    assert_non_null(strstr(ph_scene_error(scene), "their own landscape"));
    assert_near(ph_ground_height(scene, NAN, INFINITY), 2, 1e-6);
}

SCENE_TEST(a_script_finds_a_missing_sky_box_without_drawing_it)
{
    ph_check_files_early();
    int errors = ph_file_error_count();
    ph_set_landscape(scene, &(ph_landscape){.sky_folder = "no/such/folder"});
    assert_int_equal(ph_file_error_count(), errors + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(without_a_landscape_the_ground_is_level_and_rays_pass),
        WITH_SCENE(heights_and_rays_agree_with_the_triangles_that_are_drawn),
        WITH_SCENE(a_slanting_ray_stops_at_the_first_ground_in_its_way),
        WITH_SCENE(water_lies_over_low_ground_and_nodes_come_first),
        WITH_SCENE(trees_and_rocks_stand_on_the_ground_and_are_hit),
        WITH_SCENE(mistakes_are_refused),
        WITH_SCENE(a_script_finds_a_missing_sky_box_without_drawing_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
