/* The orthographic view, and cameras that move by themselves. */
#include "fixture.h"
#include "stage/shown.h"

#include <playhouse/landscape.h>

static const ph_vec2 screen = {1280, 720};

static ph_vec3 forward_of(ph_scene *scene)
{
    return ph_times(ph_camera_transform(ph_scene_camera(scene)).z, -1);
}

TEST(an_orthographic_view_has_parallel_rays_and_one_zoom)
{
    ph_camera camera = {{20, 30, 20}, {1, 0, 2}, .covered.top = 0.1F, .orthographic = 18};
    ph_random random = ph_random_seeded(1);
    ph_vec3 way = ph_normalize(ph_sub(camera.target, camera.position));
    for (int i = 0; i < 50; i++) {
        float x = ph_random_float(&random, 0, screen.x);
        ph_vec2 point = {x, ph_random_float(&random, 0, screen.y)};
        ph_ray ray = ph_camera_ray(&camera, screen, point);
        assert_at(ray.direction, way.x, way.y, way.z);
        ph_vec3 world = ph_ray_at(ray, ph_random_float(&random, 1, 90));
        ph_vec2 shown;
        assert_true(ph_camera_project(&camera, screen, world, &shown));
        assert_near(shown.x, point.x, 0.01);
        assert_near(shown.y, point.y, 0.01);
        assert_near(ph_camera_zoom(&camera, screen, world), 720 * 0.9 / 18, 1e-4);
        assert_false(ph_camera_project(&camera, screen, ph_ray_at(ray, -1), &shown));
    }
}

SCENE_TEST(a_follow_camera_is_smooth_between_ticks_and_cuts_at_a_teleport)
{
    ph_follow_camera(scene, &(ph_camera_rig){node});
    assert_at(ph_scene_camera(scene)->target, 0, 1, 0);
    float last = 0;
    for (int tick = 1; tick <= 120; tick++) {
        run_ticks(scene, 1);
        ph_set_position(scene, node, along_x(0.1F * (float)tick)); /* as a game's `tick` does */
        for (int quarter = 1; quarter <= 4; quarter++) {
            float x = ph_scene_shown_camera(scene, (float)quarter / 4).position.x;
            assert_true(x > last && x - last < 0.0251F);
            last = x;
        }
    }
    assert_near(last, 12 - 6 * 0.15, 0.06);
    run_ticks(scene, 1);
    ph_teleport(scene, node, along_x(-50));
    assert_at(ph_scene_shown_camera(scene, 0.1F).target, -50, 1, 0);
    run_ticks(scene, 1);
    ph_remove(scene, node);
    run_ticks(scene, 9);
    assert_at(ph_scene_camera(scene)->target, -50, 1, 0);
    ph_cut_to(scene, (ph_camera){.target = {1, 2, 3}});
    run_ticks(scene, 1);
    assert_at(ph_scene_camera(scene)->target, 1, 2, 3);
}

SCENE_TEST(a_follow_camera_can_swing_behind_its_node)
{
    ph_follow_camera(scene, &(ph_camera_rig){node, .behind = true});
    assert_true(forward_of(scene).z > 0.9F);
    ph_set_rotation(scene, node, ph_quat_facing(along_x(-1)));
    run_ticks(scene, 200);
    assert_true(forward_of(scene).x < -0.9F);
}

static ph_vec3 camera_after_a_run(int frames_a_tick)
{
    ph_scene *scene = ph_scene_create(1);
    ph_node node = ph_spawn(scene, &(ph_prefab){0});
    ph_run(scene, node, ph_jump_to(ph_v3(9, 0, 4), .height = 2, .seconds = 1));
    ph_follow_camera(scene, &(ph_camera_rig){node, .spin = 40});
    for (int tick = 0; tick < 50; tick++) {
        run_ticks(scene, 1);
        for (int frame = 0; frame < frames_a_tick; frame++)
            ph_scene_shown_camera(scene, 0.5F);
    }
    ph_vec3 position = ph_scene_camera(scene)->position;
    ph_scene_destroy(scene);
    return position;
}

TEST(the_number_of_frames_does_not_change_a_rig)
{
    ph_vec3 unseen = camera_after_a_run(0);
    ph_vec3 seen = camera_after_a_run(3);
    assert_exactly(seen, unseen);
}

SCENE_TEST(an_orbit_stays_out_of_walls_but_ignores_its_own_node)
{
    ph_spawn_in(scene, node, &(ph_prefab){.position = {0, 1, 1}, .collider = {PH_BOX}});
    ph_node wall = ph_spawn(
        scene, &(ph_prefab){.position = {0, 0, 5.5F}, .scale = {40, 40, 1}, .collider = {PH_BOX}});
    ph_orbit_camera(scene, &(ph_camera_rig){node});
    assert_near(ph_scene_camera(scene)->position.z, 4.7, 0.02);
    for (int tick = 0; tick < 360; tick++) {
        run_ticks(scene, 1);
        ph_turn_camera(scene, ph_v2(1, 0));
        assert_true(ph_scene_shown_camera(scene, 0.5F).position.z < 4.72F);
    }
    ph_remove(scene, wall);
    run_ticks(scene, 1);
    assert_true(ph_scene_camera(scene)->position.z < 5.2F);
    run_ticks(scene, 300);
    assert_near(ph_distance(ph_scene_camera(scene)->position, ph_v3(0, 1, 0)), 10, 0.01);
    ph_zoom_camera(scene, 1000);
    assert_near(ph_distance(ph_scene_camera(scene)->position, ph_v3(0, 1, 0)), 2.5, 0.01);
}

SCENE_TEST(an_orbit_stays_above_the_ground)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 2, .size = 60, .hills = 6});
    ph_set_position(scene, node, ph_v3(0, ph_ground_height(scene, 0, 0), 0));
    ph_orbit_camera(scene, &(ph_camera_rig){node, .distance = 20, .pitch = -20, .spin = 360});
    for (int tick = 0; tick < 60; tick++) {
        run_ticks(scene, 1);
        ph_vec3 at = ph_scene_camera(scene)->position;
        assert_true(at.y > ph_ground_height(scene, at.x, at.z) + 0.25F);
    }
}

SCENE_TEST(the_first_person_looks_from_the_eyes_and_never_turns_over)
{
    ph_first_person_camera(scene, &(ph_camera_rig){node});
    assert_at(forward_of(scene), 0, 0, -1);
    ph_set_position(scene, node, along_x(3));
    ph_turn_camera(scene, ph_v2(90, 0));
    assert_at(ph_scene_camera(scene)->position, 3, 1.5F, 0);
    assert_at(forward_of(scene), 1, 0, 0);
    ph_turn_camera(scene, ph_v2(0, 500));
    assert_true(forward_of(scene).y > 0.99F && forward_of(scene).x > 0);
}

SCENE_TEST(wrong_rigs_are_refused)
{
    ph_turn_camera(scene, ph_v2(1, 1));
    assert_contains(ph_scene_error(scene), "ph_turn_camera");
    ph_follow_camera(scene, &(ph_camera_rig){node, .distance = NAN});
    assert_contains(ph_scene_error(scene), "finite");
    ph_orbit_camera(scene, NULL);
    ph_orbit_camera(scene, &(ph_camera_rig){0});
    ph_zoom_camera(scene, NAN);
    assert_contains(ph_scene_error(scene), "ph_zoom_camera");
    assert_near(ph_length(ph_scene_camera(scene)->position), 10, 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_orthographic_view_has_parallel_rays_and_one_zoom),
        WITH_SCENE(a_follow_camera_is_smooth_between_ticks_and_cuts_at_a_teleport),
        WITH_SCENE(a_follow_camera_can_swing_behind_its_node),
        cmocka_unit_test(the_number_of_frames_does_not_change_a_rig),
        WITH_SCENE(an_orbit_stays_out_of_walls_but_ignores_its_own_node),
        WITH_SCENE(an_orbit_stays_above_the_ground),
        WITH_SCENE(the_first_person_looks_from_the_eyes_and_never_turns_over),
        WITH_SCENE(wrong_rigs_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
