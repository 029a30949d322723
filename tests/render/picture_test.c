/* What the renderer draws, read back pixel by pixel. */
#include "support/check.h"

#include "render/gl.h"
#include "render/renderer.h"

#include <playhouse/playhouse.h>

#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 200 };
#define MAGENTA PH_RGB(0xFF00FF)

typedef uint8_t picture[HEIGHT][WIDTH][4];

static struct {
    ph_director *director;
    ph_display *display; /* for its context alone */
    ph_renderer *renderer;
} studio;

static int open_studio(void **state)
{
    (void)state;
    ph_error error;
    studio.director = ph_director_create(&(ph_director_desc){.window = {WIDTH, HEIGHT}});
    studio.display =
        ph_display_open(studio.director, &(ph_display_desc){.offscreen = true}, &error);
    studio.renderer = studio.display ? ph_renderer_create(&error) : NULL;
    return !studio.renderer;
}

static int close_studio(void **state)
{
    (void)state;
    ph_renderer_destroy(studio.renderer);
    ph_display_close(studio.display);
    ph_director_destroy(studio.director);
    return 0;
}

static ph_frame_counts draw(ph_frame frame, picture pixels)
{
    frame.blend = 1;
    frame.width = WIDTH;
    frame.height = HEIGHT;
    ph_frame_counts counts = ph_renderer_draw(studio.renderer, &frame);
    ph_gl.ReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(ph_gl.GetError(), GL_NO_ERROR);
    return counts;
}

static bool is_magenta(const uint8_t *pixel)
{
    return pixel[0] > 200 && pixel[1] < 90 && pixel[2] > 200;
}

static int magenta_in(ph_scene *scene, ph_quality quality)
{
    static picture pixels;
    draw((ph_frame){scene, .quality = quality}, pixels);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += is_magenta(pixels[i / WIDTH][i % WIDTH]);
    return count;
}

static int differences(picture a, picture b)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int gap = 0;
        for (int channel = 0; channel < 3; channel++)
            gap += abs(a[i / WIDTH][i % WIDTH][channel] - b[i / WIDTH][i % WIDTH][channel]);
        count += gap > 12;
    }
    return count;
}

static ph_scene *open_meadow(bool flooded)
{
    ph_scene *scene = ph_scene_create(1);
    ph_set_landscape(
        scene,
        &(ph_landscape){.seed = 7, .hills = 3, .clearing = 14, .water = flooded, .water_level = 1});
    ph_cut_to(scene, (ph_camera){{0, 5, 12}, {0, 1, 0}});
    return scene;
}

TEST(outlines_are_true_to_half_a_pixel_at_any_distance)
{
    static picture pixels;
    ph_random random = ph_random_seeded(1);
    int fewest = INT32_MAX;
    int most = 0;
    for (int trial = 0; trial < 40; trial++) {
        ph_scene *scene = ph_scene_create(1);
        ph_camera camera = {{0, 0, 1.2F / ph_random_float(&random, 0.03F, 1)}};
        ph_cut_to(scene, camera);
        ph_spawn(scene, &(ph_prefab){.mesh = &ph_cylinder,
                                     .rotation = {90, 0, 0},
                                     .scale = {1, 0.001F, 1},
                                     .color = MAGENTA,
                                     .style = PH_UNLIT});
        int triangles = draw((ph_frame){scene, .quality = PH_QUALITY_LOW}, pixels).triangles;
        fewest = triangles < fewest ? triangles : fewest;
        most = triangles > most ? triangles : most;
        float radius = ph_camera_zoom(&camera, ph_v2(WIDTH, HEIGHT), ph_v3(0, 0, 0)) / 2;
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                float out =
                    hypotf((float)x + 0.5F - WIDTH / 2.0F, (float)y + 0.5F - HEIGHT / 2.0F) -
                    radius;
                assert_true(fabsf(out) < 0.5F || is_magenta(pixels[y][x]) == (out < 0));
            }
        ph_scene_destroy(scene);
    }
    assert_true(3 * fewest < most);
}

TEST(what_is_out_of_view_is_not_drawn)
{
    static picture pixels;
    ph_scene *scene = ph_scene_create(1);
    ph_cut_to(scene, (ph_camera){{0, 0, 10}});
    const ph_vec3 places[] = {{0, 0, 0}, {1, 0, 0}, {50, 0, 0}, {0, 0, 20}};
    for (int i = 0; i < PH_COUNT(places); i++)
        ph_spawn(scene, &(ph_prefab){.mesh = &ph_cube, .position = places[i]});
    ph_frame_counts counts = draw((ph_frame){scene, .quality = PH_QUALITY_LOW}, pixels);
    assert_int_equal(counts.culled, 2);
    assert_int_equal(counts.draw_calls, 1);
    assert_int_equal(counts.triangles, 2 * 12);
    ph_scene_destroy(scene);
}

/* The wider slab is too large for a patch. */
TEST(the_ground_hides_nodes_and_particles_at_every_tier)
{
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_HIGH; quality++)
        for (int kind = 0; kind < 3; kind++)
            for (int buried = 0; buried < 2; buried++) {
                ph_scene *scene = open_meadow(false);
                ph_vec3 at = {0, buried ? -3.0F : 2, 0};
                if (kind < 2)
                    ph_spawn(scene, &(ph_prefab){.mesh = &ph_cube,
                                                 .position = at,
                                                 .scale = {kind ? 60.0F : 1, 1, 1},
                                                 .color = MAGENTA,
                                                 .style = PH_UNLIT});
                else
                    ph_emit(scene, &(ph_burst){PH_DEBRIS, at, .color = MAGENTA, .size = 0.6F});
                ph_scene_step(scene, 0.05);
                assert_int_equal(magenta_in(scene, quality) == 0, buried);
                ph_scene_destroy(scene);
            }
}

TEST(a_node_casts_a_shadow_unless_told_not_to)
{
    static picture pixels[2];
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_HIGH; quality++) {
        for (int i = 0; i < 2; i++) {
            ph_scene *scene = open_meadow(false);
            ph_spawn(scene, &(ph_prefab){.mesh = &ph_cube,
                                         .position = {0, 2, 0},
                                         .scale = {2, 2, 2},
                                         .style = i ? PH_NO_SHADOW : 0});
            draw((ph_frame){scene, .quality = quality, .finished = true}, pixels[i]);
            ph_scene_destroy(scene);
        }
        assert_in_range(differences(pixels[0], pixels[1]), 100, 3000);
    }
}

TEST(frames_drawn_piecemeal_come_to_the_finished_picture)
{
    static picture earlier, piecemeal, finished;
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_MEDIUM; quality++) {
        ph_scene *scene = open_meadow(true);
        int frames = 1;
        for (; draw((ph_frame){scene, .quality = quality}, earlier).refining; frames++)
            assert_true(frames < 100);
        ph_frame later = {scene, .quality = quality, .ambient_seconds = 7};
        for (int turn = 0; turn < 3; turn++)
            draw(later, piecemeal);
        later.finished = true;
        draw(later, finished);
        assert_true(differences(earlier, finished) > 2000);
        assert_in_range(differences(piecemeal, finished), 0, 20);
        ph_scene_destroy(scene);
    }
}

TEST(the_default_tier_suits_the_driver)
{
    assert_int_equal(ph_quality_for("llvmpipe (LLVM 15.0.6, 256 bits)"), PH_QUALITY_LOW);
    assert_int_equal(ph_quality_for("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))"),
                     PH_QUALITY_LOW);
    assert_int_equal(ph_quality_for("Mesa Intel(R) UHD Graphics 620"), PH_QUALITY_MEDIUM);
    assert_int_equal(ph_quality_for("NVIDIA GeForce RTX 3060/PCIe/SSE2"), PH_QUALITY_HIGH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outlines_are_true_to_half_a_pixel_at_any_distance),
        cmocka_unit_test(what_is_out_of_view_is_not_drawn),
        cmocka_unit_test(the_ground_hides_nodes_and_particles_at_every_tier),
        cmocka_unit_test(a_node_casts_a_shadow_unless_told_not_to),
        cmocka_unit_test(frames_drawn_piecemeal_come_to_the_finished_picture),
        cmocka_unit_test(the_default_tier_suits_the_driver)};
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
