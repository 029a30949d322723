/* The camera: what it shows in any window, and the way from a pixel to a ray and back. */
#include "rays.h"

#include "stage/shown.h"

static const ph_vec2 wide = {1280, 720};

TEST(the_target_is_in_the_middle_with_y_up_and_x_to_the_right)
{
    ph_camera camera = {{0, 0, 10}, .fov = 90};
    ph_vec2 at;
    assert_true(ph_camera_project(&camera, wide, ph_v3(5, 10, 0), &at));
    assert_near(at.x, 640 + 180, 1e-2);
    assert_near(at.y, 0, 1e-2);
    assert_near(ph_camera_zoom(&camera, wide, ph_v3(5, 10, 0)), 36, 1e-3);
    assert_at(ph_camera_ray(&camera, wide, ph_v2(640, 360)).direction, 0, 0, -1);
    assert_false(ph_camera_project(&camera, wide, ph_v3(0, 0, 11), &at));
}

TEST(a_zeroed_camera_and_one_that_looks_straight_down_both_work)
{
    ph_camera zeroed = {0};
    assert_at(ph_camera_ray(&zeroed, wide, ph_v2(0, 0)).origin, 0, 4, 10);
    assert_near(ph_camera_fov(&zeroed, wide), 45, 1e-3);
    ph_transform above = ph_camera_transform(&(ph_camera){{0, 9, 0}});
    assert_at(above.x, 1, 0, 0);
    assert_at(above.y, 0, 0, -1);
    assert_true(isfinite(ph_camera_ray(&zeroed, ph_v2(0, 0), ph_v2(0, 0)).direction.x));
}

TEST(the_play_field_is_whole_and_uncovered_in_any_window)
{
    static const ph_vec2 screens[] = {{1280, 720}, {390, 844}, {3440, 1440}, {500, 500}};
    ph_camera camera = {{0, 0, 9}, .fov = 90, .covered = {.left = 0.25F, .bottom = 0.1F}};
    for (int i = 0; i < PH_COUNT(screens); i++) {
        ph_vec2 screen = screens[i];
        ph_vec2 first;
        ph_vec2 last;
        assert_true(ph_camera_project(&camera, screen, ph_v3(-16, 9, 0), &first));
        assert_true(ph_camera_project(&camera, screen, ph_v3(16, -9, 0), &last));
        assert_near(first.x - screen.x * 0.25F, screen.x - last.x, 0.01);
        assert_near(first.y, screen.y * 0.9F - last.y, 0.01);
        assert_near(ph_min(screen.x - last.x, first.y), 0, 0.01);
    }
}

TEST(a_ray_leads_back_to_its_pixel_at_any_display_scale)
{
    ph_random random = ph_random_seeded(3);
    for (int round = 0; round < 2000; round++) {
        ph_camera camera = {point_within(&random, 30)};
        camera.target = point_within(&random, 5);
        camera.fov = ph_random_float(&random, 20, 100);
        camera.covered.right = ph_random_float(&random, 0, 0.5F);
        ph_vec3 size = ph_random_point(&random, ph_v3(300, 300, 1), ph_v3(2000, 1200, 3));
        ph_vec3 pixel = ph_random_point(&random, ph_v3(0, 0, 0), size);
        ph_ray ray = ph_camera_ray(&camera, ph_v2(size.x, size.y), ph_v2(pixel.x, pixel.y));
        ph_vec2 scaled = {size.x * size.z, size.y * size.z};
        ph_vec2 back;
        assert_true(ph_camera_project(&camera, scaled, ph_ray_at(ray, 20), &back));
        assert_near(back.x / size.z, pixel.x, 0.05);
        assert_near(back.y / size.z, pixel.y, 0.05);
    }
}

SCENE_TEST(a_moving_camera_is_blended_and_a_cut_is_not)
{
    ph_camera *camera = ph_scene_camera(scene);
    camera->position = ph_v3(0, 0, 10);
    assert_at(ph_scene_shown_camera(scene, 0.5F).position, 0, 0, 10);
    ph_run(scene, PH_NO_NODE, ph_float_to(&camera->position.x, 60, .seconds = 1));
    run_ticks(scene, 2);
    assert_at(ph_scene_shown_camera(scene, 0.5F).position, 1.5F, 0, 10);
    ph_cut_to(scene, (ph_camera){{9, 9, 9}});
    assert_at(ph_scene_shown_camera(scene, 0.5F).position, 9, 9, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_target_is_in_the_middle_with_y_up_and_x_to_the_right),
        cmocka_unit_test(a_zeroed_camera_and_one_that_looks_straight_down_both_work),
        cmocka_unit_test(the_play_field_is_whole_and_uncovered_in_any_window),
        cmocka_unit_test(a_ray_leads_back_to_its_pixel_at_any_display_scale),
        WITH_SCENE(a_moving_camera_is_blended_and_a_cut_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
