/* Materials, light, fog and shadows, read back pixel by pixel at every quality. */
#include "pixels.h"

#define FOR_EACH_QUALITY(q) for (ph_quality q = PH_QUALITY_LOW; (q) <= PH_QUALITY_HIGH; (q)++)

static picture pixels;

static void show(ph_scene *scene, ph_quality quality)
{
    assert_int_equal(draw((ph_frame){scene, .quality = quality}, pixels).quality, quality);
}

static int channel_at(ph_scene *scene, int channel, float x, float y, float z)
{
    return pixel_at(scene, pixels, ph_v3(x, y, z))[channel];
}

static int red_at(ph_scene *scene, float x, float y, float z)
{
    return channel_at(scene, 0, x, y, z);
}

/* Level ground at y = 0: a landscape's, or a white floor. */
static ph_scene *open_ground(bool landscape)
{
    ph_scene *scene = landscape ? open_meadow(false) : ph_scene_create(1);
    if (!landscape)
        ph_spawn(scene, &(ph_prefab){.mesh = &ph_plane, .scale = {300, 1, 300}});
    ph_cut_to(scene, (ph_camera){{0, 9, 12}});
    return scene;
}

/* Red on the left and blue on the right. */
static ph_color paint_halves(float u, float v)
{
    (void)v;
    return u < 0.5F ? PH_RGB(0xFF0000) : PH_RGB(0x0000FF);
}

static ph_color paint_left_half(float u, float v) { return u < 0.5F ? paint_halves(u, v) : 0; }

static const ph_texture smooth = {paint_halves, 2};
static const ph_texture sharp = {paint_halves, 2, .pixelated = true};

TEST(textures_tile_scroll_and_can_be_changed)
{
    FOR_EACH_QUALITY(quality)
    for (int variant = 0; variant < 2; variant++) {
        ph_scene *scene = open_ground(variant);
        ph_node node = ph_spawn(scene, &(ph_prefab){.mesh = &ph_square,
                                                    .position = {0, 2, 0},
                                                    .scale = {8, 2, 1},
                                                    .texture = &sharp,
                                                    .style = PH_UNLIT | PH_STATIC,
                                                    .tiling = {2, 1}});
        show(scene, quality);
        for (int i = 0; i < 4; i++)
            assert_near(red_at(scene, (float)i * 2 - 3.7F, 2, 0), i % 2 ? 0 : 255, 6);
        ph_set_tiling(scene, node, ph_v2(1, 1), ph_v2(0.5F, 0));
        show(scene, quality);
        assert_near(red_at(scene, -0.3F, 2, 0), 0, 6);
        assert_near(red_at(scene, 0.3F, 2, 0), 255, 6);
        ph_set_texture(scene, node, &smooth);
        show(scene, quality);
        assert_in_range(red_at(scene, 0.3F, 2, 0), 130, 170);
        ph_set_texture(scene, node, NULL);
        show(scene, quality);
        assert_near(red_at(scene, -2, 2, 0), 255, 6);
        ph_scene_destroy(scene);
    }
}

TEST(a_billboard_faces_the_camera_from_every_side)
{
    ph_random random = ph_random_seeded(3);
    for (int trial = 0; trial < 12; trial++) {
        ph_scene *scene = ph_scene_create(1);
        ph_camera camera = {ph_times(ph_random_direction(&random), 10)};
        bool upright = trial % 2;
        ph_cut_to(scene, camera);
        ph_spawn(scene,
                 &(ph_prefab){.mesh = &ph_square,
                              .rotation = {30, 100, 0},
                              .scale = {2, 1, 1},
                              .color = MAGENTA,
                              .style = PH_UNLIT | (upright ? PH_UPRIGHT_BILLBOARD : PH_BILLBOARD)});
        float zoom = ph_camera_zoom(&camera, ph_v2(WIDTH, HEIGHT), camera.target);
        float slant = upright ? hypotf(camera.position.x, camera.position.z) / 10 : 1;
        assert_near(magenta_in(scene, (ph_quality)(PH_QUALITY_LOW + trial % 3)),
                    2 * zoom * zoom * slant, 4 * zoom);
        ph_scene_destroy(scene);
    }
}

TEST(sun_ambient_light_and_emission_each_give_their_colour)
{
    FOR_EACH_QUALITY(quality)
    {
        ph_scene *scene = open_ground(false);
        ph_node box = ph_spawn(
            scene,
            &(ph_prefab){.mesh = &ph_cube, .position = {4, 1, 0}, .emission = PH_RGB(0x000060)});
        ph_set_lighting(
            scene, &(ph_lighting){{0, 1, 0}, .sun = PH_RGB(0x800000), .ambient = PH_RGB(0x004000)});
        show(scene, quality);
        assert_near(channel_at(scene, 0, 0, 0, 0), 0x80, 12);
        assert_near(channel_at(scene, 1, 0, 0, 0), 0x40, 4);
        assert_near(channel_at(scene, 2, 0, 0, 0), 0, 2);
        assert_near(channel_at(scene, 2, 4, 1.5F, 0), 0x60, 4);
        ph_set_emission(scene, box, 0);
        show(scene, quality);
        assert_near(channel_at(scene, 2, 4, 1.5F, 0), 0, 2);
        ph_scene_destroy(scene);
    }
}

TEST(fog_hides_what_is_far_and_leaves_what_is_near)
{
    FOR_EACH_QUALITY(quality)
    for (int landscape = 0; landscape < 2; landscape++) {
        ph_scene *scene = open_ground(landscape);
        show(scene, quality);
        int clear = channel_at(scene, 1, 0, 0, 4);
        ph_set_lighting(scene,
                        &(ph_lighting){.fog = PH_RGB(0x600060), .fog_start = 14, .fog_end = 22});
        show(scene, quality);
        assert_near(channel_at(scene, 1, 0, 0, 4), clear, 3);
        assert_in_range(channel_at(scene, 1, 0, 0, -11), 0, 8);
        assert_near(red_at(scene, 0, 0, -11), 0x60, 8);
        ph_scene_destroy(scene);
    }
}

TEST(a_light_follows_its_node_and_keeps_to_its_range_and_cone)
{
    FOR_EACH_QUALITY(quality)
    for (int landscape = 0; landscape < 2; landscape++) {
        ph_scene *scene = open_ground(landscape);
        ph_set_lighting(scene, &(ph_lighting){.sun = PH_BLACK, .ambient = PH_BLACK});
        ph_spawn(scene, &(ph_prefab){.mesh = &ph_sphere, .position = {-5, 0.5F, -2}});
        ph_node lamp =
            ph_spawn(scene, &(ph_prefab){.position = {-4, 2, 0}, .light = &(ph_light){.range = 6}});
        show(scene, quality);
        assert_true(red_at(scene, -4, 0, 0) > 60 && red_at(scene, -5, 0.8F, -1.7F) > 60);
        assert_in_range(red_at(scene, 4, 0, 0), 0, 3);

        ph_set_position(scene, lamp, ph_v3(4, 2, 0));
        ph_set_rotation(scene, lamp, ph_quat_about(ph_v3(1, 0, 0), -90));
        ph_set_light(scene, lamp, &(ph_light){.cone = 60});
        show(scene, quality);
        assert_true(red_at(scene, 4, 0, 0) > 60);
        assert_in_range(red_at(scene, 1.5F, 0, 0), 0, 12);
        ph_set_hidden(scene, lamp, true);
        show(scene, quality);
        assert_in_range(red_at(scene, 4, 0, 0), 0, 3);
        ph_scene_destroy(scene);
    }
}

TEST(of_too_many_lights_the_nearest_shine)
{
    ph_scene *scene = open_ground(false);
    ph_set_lighting(scene, &(ph_lighting){.sun = PH_BLACK, .ambient = PH_BLACK});
    for (int i = 0; i <= 100; i++)
        ph_spawn(scene, &(ph_prefab){.position = {0, 1, i == 60 ? 0 : -7 - (float)i / 50},
                                     .light = &(ph_light){.range = 4}});
    show(scene, PH_QUALITY_LOW);
    assert_true(red_at(scene, 0, 0, 0) > 200);
    ph_scene_destroy(scene);
}

/* The caster's left half shades a table below it. */
static void assert_table_is_shaded(ph_quality quality, bool landscape, unsigned caster,
                                   unsigned table)
{
    static const ph_texture left_half = {paint_left_half, 16};
    ph_scene *scene = open_ground(landscape);
    ph_set_lighting(scene, &(ph_lighting){{-0.3F, 1, 0}});
    ph_spawn(scene,
             &(ph_prefab){
                 .mesh = &ph_cube, .position = {0, 1.5F, 0}, .scale = {9, 3, 4}, .style = table});
    ph_spawn(scene, &(ph_prefab){.mesh = &ph_plane,
                                 .position = {-0.6F, 5, 0},
                                 .scale = {4, 1, 2},
                                 .texture = &left_half,
                                 .style = caster});
    show(scene, quality);
    int sunny = red_at(scene, -3.5F, 3, 0);
    assert_near(red_at(scene, 1, 3, 0), sunny, 10);
    assert_int_equal(red_at(scene, -1, 3, 0) < sunny - 40, caster != PH_NO_SHADOW);
    ph_scene_destroy(scene);
}

TEST(nodes_cast_shadows_on_each_other)
{
    FOR_EACH_QUALITY(quality)
    {
        assert_table_is_shaded(quality, false, 0, 0);
        assert_table_is_shaded(quality, false, PH_NO_SHADOW, 0);
        for (int i = 0; i < 4; i++)
            assert_table_is_shaded(quality, true, i & 1 ? PH_STATIC : 0, i & 2 ? PH_STATIC : 0);
    }
}

TEST(lights_are_kept_by_node_and_bad_numbers_are_refused)
{
    ph_scene *scene = ph_scene_create(1);
    ph_node kept = ph_spawn(scene, &(ph_prefab){.light = &(ph_light){.range = 3}});
    for (int i = 0; i < 1000; i++) {
        ph_node node = ph_spawn(scene, &(ph_prefab){.light = i % 2 ? &(ph_light){0} : NULL});
        assert_near(ph_light_of(scene, node).range, i % 2 ? 10 : 0, 0);
        ph_remove(scene, node);
    }
    ph_set_light(scene, kept, &(ph_light){.range = NAN});
    assert_contains(ph_scene_error(scene), "NaN");
    assert_near(ph_light_of(scene, kept).range, 3, 0);
    ph_set_light(scene, kept, NULL);
    assert_near(ph_light_of(scene, kept).range, 0, 0);
    ph_set_lighting(scene, &(ph_lighting){.fog_start = 5, .fog_end = 5});
    assert_contains(ph_scene_error(scene), "fog_end");
    assert_near(ph_lighting_of(scene).fog_end, 0, 0);
    ph_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textures_tile_scroll_and_can_be_changed),
        cmocka_unit_test(a_billboard_faces_the_camera_from_every_side),
        cmocka_unit_test(sun_ambient_light_and_emission_each_give_their_colour),
        cmocka_unit_test(fog_hides_what_is_far_and_leaves_what_is_near),
        cmocka_unit_test(a_light_follows_its_node_and_keeps_to_its_range_and_cone),
        cmocka_unit_test(of_too_many_lights_the_nearest_shine),
        cmocka_unit_test(nodes_cast_shadows_on_each_other),
        cmocka_unit_test(lights_are_kept_by_node_and_bad_numbers_are_refused),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
