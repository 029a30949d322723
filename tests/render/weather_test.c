/* Night, weather, seasons, emitters, trails and pictures, read back pixel by pixel. */
#include "support/allocations.h"
#include "support/check.h"

#include "render/gl.h"
#include "render/renderer.h"
#include "stage/terrain.h"

#include <playhouse/playhouse.h>

#include <stdlib.h>

enum { WIDTH = 240, HEIGHT = 200 };

static struct {
    ph_director *director;
    ph_display *display;
    ph_renderer *renderer;
    uint8_t pixels[HEIGHT][WIDTH][4]; /* from the bottom row */
} gl;

static int open_gl(void **state)
{
    (void)state;
    ph_error error;
    gl.director =
        ph_director_create(&(ph_director_desc){.window = {WIDTH, HEIGHT}, .stepped = true});
    gl.display = ph_display_open(gl.director, &(ph_display_desc){.offscreen = true}, &error);
    gl.renderer = gl.display ? ph_renderer_create(&error) : NULL;
    return !gl.renderer;
}

static int close_gl(void **state)
{
    (void)state;
    ph_renderer_destroy(gl.renderer);
    ph_display_close(gl.display);
    ph_director_destroy(gl.director);
    return 0;
}

/* Returns a hash of the picture. */
static uint64_t read_pixels(void)
{
    ph_gl.ReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, gl.pixels);
    assert_int_equal(ph_gl.GetError(), GL_NO_ERROR);
    return ph_hash(PH_HASH_START, gl.pixels, sizeof gl.pixels);
}

static uint64_t draw(ph_frame frame)
{
    frame.blend = 1;
    frame.width = WIDTH;
    frame.height = HEIGHT;
    frame.quality = frame.quality ? frame.quality : PH_QUALITY_LOW;
    ph_renderer_draw(gl.renderer, &frame);
    return read_pixels();
}

static ph_vec3 color_at(int x, int y)
{
    return ph_v3(gl.pixels[y][x][0], gl.pixels[y][x][1], gl.pixels[y][x][2]);
}

static ph_vec3 mean_of(ph_rect area)
{
    ph_vec3 sum = {0};
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++)
        for (int x = (int)area.x; x < (int)(area.x + area.width); x++)
            sum = ph_add(sum, color_at(x, y));
    return ph_times(sum, 1 / (area.width * area.height));
}

/* Pixels that are clearly brighter than those to their left and right: stars, drops and flakes. */
static int specks(void)
{
    int count = 0;
    for (int y = HEIGHT * 2 / 3; y < HEIGHT; y++)
        for (int x = 2; x < WIDTH - 2; x++)
            count += color_at(x, y).x > 14 + ph_max(color_at(x - 2, y).x, color_at(x + 2, y).x);
    return count;
}

static const ph_rect ground = {0, 0, WIDTH, 30};
static const ph_rect sky = {0, HEIGHT - 30, WIDTH, 30};

static void look_at(ph_landscape landscape, ph_frame frame)
{
    frame.scene = ph_scene_create(1);
    landscape.size = 60;
    ph_set_landscape(frame.scene, &landscape);
    ph_cut_to(frame.scene, (ph_camera){{0, 4, 12}, {0, 4, 0}, .fov = 60});
    draw(frame);
    ph_scene_destroy(frame.scene);
}

TEST(night_is_dark_and_starry_and_a_storm_is_grey_and_wet_at_every_tier)
{
    for (ph_quality quality = PH_QUALITY_LOW; quality <= PH_QUALITY_HIGH; quality++) {
        ph_frame frame = {.quality = quality};
        look_at((ph_landscape){.daylight = PH_MIDNIGHT}, frame);
        assert_true(mean_of(sky).y < 70 && specks() > 20);
        assert_in_range(mean_of(ground).y, 55, 110); /* still light enough to play */
        look_at((ph_landscape){.weather = PH_STORM}, frame);
        assert_true(mean_of(sky).z - mean_of(sky).x < 40 && specks() > 100);
    }
}

TEST(rain_and_snow_fall_and_reduced_motion_thins_them)
{
    look_at((ph_landscape){.daylight = PH_MIDNIGHT, .weather = PH_OVERCAST}, (ph_frame){0});
    assert_true(specks() < 20);
    for (ph_weather weather = PH_RAIN; weather <= PH_SNOWFALL; weather++) {
        ph_landscape landscape = {.daylight = PH_MIDNIGHT, .weather = weather};
        look_at(landscape, (ph_frame){.ambient_seconds = 1e7});
        int full = specks();
        look_at(landscape, (ph_frame){.reduced_motion = true});
        assert_in_range(specks(), 10, full / 2);
    }
}

TEST(seasons_and_biomes_colour_the_ground)
{
    look_at((ph_landscape){0}, (ph_frame){0});
    ph_vec3 summer = mean_of(ground);
    assert_true(summer.y > summer.x + 30 && summer.y > summer.z + 30);
    look_at((ph_landscape){.season = PH_AUTUMN}, (ph_frame){0});
    assert_true(mean_of(ground).x > summer.x + 30);
    look_at((ph_landscape){.season = PH_WINTER}, (ph_frame){0});
    assert_true(mean_of(ground).x > 200 && mean_of(ground).z > 200);
    look_at((ph_landscape){.biome = PH_CANYON}, (ph_frame){0});
    assert_true(mean_of(ground).x > mean_of(ground).y + 50);
    look_at((ph_landscape){.biome = PH_DESERT}, (ph_frame){0});
    assert_true(mean_of(ground).x > 200 && mean_of(ground).y > 170 && mean_of(ground).z < 170);
}

static uint64_t hash_of_hits(ph_landscape landscape, bool with_props)
{
    ph_scene *scene = ph_scene_create(1);
    landscape.hills = 4;
    ph_set_landscape(scene, &landscape);
    const ph_terrain *made = ph_scene_terrain(scene);
    assert_true(made->prop_count > 30);
    uint64_t hash =
        ph_hash(PH_HASH_START, made->points, (size_t)made->point_count * sizeof *made->points);
    hash = ph_hash(hash, made->props, with_props ? (size_t)made->prop_count * sizeof(ph_prop) : 0);
    ph_scene_destroy(scene);
    return hash;
}

TEST(only_a_biome_changes_what_rays_hit_and_never_the_heights)
{
    ph_landscape bleak = {.daylight = PH_MIDNIGHT, .season = PH_WINTER, .weather = PH_STORM};
    assert_true(hash_of_hits(bleak, true) == hash_of_hits((ph_landscape){0}, true));
    ph_landscape canyon = {.biome = PH_CANYON};
    assert_true(hash_of_hits(canyon, false) == hash_of_hits(bleak, false));
    assert_true(hash_of_hits(canyon, true) != hash_of_hits(bleak, true));
}

/* ---- Emitters and trails, on black. One unit is 20 pixels. ---- */

static ph_scene *open_dark(void)
{
    ph_scene *scene = ph_scene_create(1);
    ph_set_background(scene, PH_BLACK);
    ph_cut_to(scene, (ph_camera){{0, 0, 20}, .aspect = 1, .orthographic = HEIGHT / 20.0F});
    return scene;
}

static ph_vec3 light_near(float x, float y)
{
    return mean_of((ph_rect){WIDTH / 2.0F + 20 * x - 4, HEIGHT / 2.0F + 20 * y - 4, 8, 8});
}

static uint64_t draw_after(ph_scene *scene, int ticks)
{
    for (int i = 0; i < ticks; i++)
        ph_scene_step(scene, 1.0 / 64);
    return draw((ph_frame){scene});
}

TEST(an_emitter_is_a_function_of_time_and_dies_away_when_stopped)
{
    const ph_emitter jet = {{PH_GLOW,
                             {-4, 0, 0},
                             {8, 0, 0},
                             PH_RGB(0xFF0000),
                             .seconds = 1.4F,
                             .end_color = PH_RGB(0x0000FF)},
                            .rate = 60};
    ph_scene *stepped = open_dark();
    ph_scene *jumped = open_dark();
    ph_random before = *ph_scene_random(stepped);
    ph_effect effect = ph_start_emitter(stepped, &jet);
    ph_start_emitter(jumped, &jet);
    ph_scene_step(jumped, 3);
    assert_true(draw_after(stepped, 3 * 64) == draw_after(jumped, 0));
    assert_true(light_near(-3, 0).x > light_near(-3, 0).z + 20);
    assert_true(light_near(2, 0).z > light_near(2, 0).x + 5);
    assert_int_equal(ph_scene_random(stepped)->state, before.state);

    ph_stop_effect(stepped, effect);
    draw_after(stepped, 32);
    assert_true(ph_is_zero(light_near(-3, 0)) && light_near(1, 0).z > 10);
    draw_after(stepped, 64);
    assert_true(ph_is_zero(mean_of((ph_rect){0, 0, WIDTH, HEIGHT})));
    ph_scene_destroy(stepped);
    ph_scene_destroy(jumped);
}

TEST(particles_are_left_behind_unless_attached_and_a_ring_is_hollow)
{
    for (int attached = 0; attached < 2; attached++) {
        ph_scene *scene = open_dark();
        ph_node node =
            ph_spawn(scene, &(ph_prefab){.position = {-3, 0, 0}, .rotation = {90, 0, 0}});
        ph_start_emitter(scene, &(ph_emitter){{PH_GLOW, .speed = 0.01F, .seconds = 4},
                                              node,
                                              100,
                                              PH_ON_RING,
                                              {2, 0, 2},
                                              90,
                                              attached,
                                              true});
        draw_after(scene, 1);
        assert_true(light_near(-3, 2).x > 50 && ph_is_zero(light_near(-3, 0)));
        ph_teleport(scene, node, ph_v3(3, 0, 0));
        draw_after(scene, 2);
        assert_true(light_near(attached ? 3 : -3, 2).x > 50);
        assert_true(light_near(attached ? -3 : 3, 2).x < 10);
        ph_remove(scene, node);
        draw_after(scene, 4 * 64 + 2);
        assert_true(ph_is_zero(mean_of((ph_rect){0, 0, WIDTH, HEIGHT})));
        ph_scene_destroy(scene);
    }
}

TEST(a_trail_follows_its_node_breaks_at_a_teleport_and_allocates_nothing)
{
    ph_scene *scene = open_dark();
    ph_node node = ph_spawn(scene, &(ph_prefab){.position = {-5, -2, 0}});
    ph_start_trail(scene, &(ph_trail){node, PH_RGB(0x00FF00), .seconds = 3});
    ph_run(scene, node, ph_move_by(ph_v3(10, 0, 0), .seconds = 1));
    draw_after(scene, 64);
    assert_true(light_near(0, -2).y > 60 && ph_is_zero(light_near(0, -1)));
    ph_teleport(scene, node, ph_v3(5, 3, 0));
    ph_run(scene, node, ph_move_by(ph_v3(-10, 0, 0), .seconds = 1));
    for (int i = 0; i < 3; i++) {
        draw_after(scene, i);
        assert_true(ph_is_zero(light_near(5, 0.5F)));
    }
    draw_after(scene, 64);
    assert_true(light_near(0, 3).y > light_near(0, -2).y && light_near(0, -2).y > 10);
    allocations = 0;
    for (int i = 0; i < 20; i++)
        draw_after(scene, 10);
    assert_int_equal(allocations, 0);
    assert_true(ph_is_zero(mean_of((ph_rect){0, 0, WIDTH, HEIGHT})));
    ph_scene_destroy(scene);
}

TEST(wrong_calls_are_refused)
{
    ph_scene *scene = open_dark();
    ph_node gone = ph_spawn(scene, &(ph_prefab){0});
    ph_remove(scene, gone);
    const struct {
        ph_emitter emitter;
        const char *message;
    } wrong[] = {{{.node = gone}, "does not exist"}, {{.rate = -1}, "negative"},
                 {{.rate = 1e9F}, "10000"},          {{.reach = {NAN}}, "NaN"},
                 {{.shape = 9}, "9 is not a shape"}, {{{99}}, "99 is not a kind"}};
    for (int i = 0; i < PH_COUNT(wrong); i++) {
        assert_int_equal(ph_start_emitter(scene, &wrong[i].emitter).id, 0);
        assert_contains(ph_scene_error(scene), wrong[i].message);
    }
    assert_int_equal(ph_start_trail(scene, &(ph_trail){0}).id, 0);
    assert_contains(ph_scene_error(scene), "ph_start_trail: the node");
    assert_int_equal(ph_start_trail(NULL, NULL).id + ph_start_emitter(scene, NULL).id, 0);
    ph_stop_effect(NULL, (ph_effect){1});
    ph_set_landscape(scene, &(ph_landscape){.weather = 7});
    assert_contains(ph_scene_error(scene), "7 is not a kind of weather");
    for (int i = 0; i <= 1024; i++)
        assert_int_equal(ph_start_emitter(scene, &(ph_emitter){0}).id != 0, i < 1024);
    ph_scene_destroy(scene);
}

/* ---- Pictures in the interface ---- */

static ph_color white_over_blue(float u, float v)
{
    return (void)u, v < 0.5F ? PH_WHITE : PH_RGB(0x0000FF);
}

static void load_black(ph_scene *scene, void *self)
{
    (void)self, ph_set_background(scene, PH_BLACK);
}

static void paint_pictures(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene, (void)self;
    static const ph_texture texture = {white_over_blue};
    ph_vec2 size = ph_ui_size(ui);
    ph_paint_picture(ui, (ph_rect){0, 0, size.x / 3, size.x / 3}, &texture,
                     &(ph_picture_style){PH_RGB(0xFF00FF), .corner = size.x});
    ph_paint_picture(ui, (ph_rect){0, 0, size.x, size.y}, NULL, NULL);
    ph_open(ui, &(ph_box){.look = PH_BARE});
    ph_picture(ui, &texture, ph_v2(size.y / 5, 0), &(ph_picture_style){.part = {0, 0.6F, 1, 0.4F}});
    ph_close(ui);
}

TEST(a_picture_is_upright_tinted_rounded_and_cut)
{
    static const ph_controller controller = {.load = load_black, .ui = paint_pictures};
    ph_director_push(gl.director, &controller, NULL);
    assert_true(ph_display_screenshot(gl.display, "/dev/null", NULL));
    read_pixels();
    assert_true(ph_distance(color_at(40, HEIGHT - 20), ph_v3(255, 0, 255)) < 3);
    assert_true(ph_distance(color_at(40, HEIGHT - 60), ph_v3(0, 0, 255)) < 3);
    assert_true(ph_is_zero(color_at(5, HEIGHT - 5)));
    assert_true(ph_distance(color_at(WIDTH / 2, HEIGHT / 2 + 10), ph_v3(0, 0, 255)) < 3);
    assert_true(ph_is_zero(color_at(WIDTH / 2 + 22, HEIGHT / 2)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(night_is_dark_and_starry_and_a_storm_is_grey_and_wet_at_every_tier),
        cmocka_unit_test(rain_and_snow_fall_and_reduced_motion_thins_them),
        cmocka_unit_test(seasons_and_biomes_colour_the_ground),
        cmocka_unit_test(only_a_biome_changes_what_rays_hit_and_never_the_heights),
        cmocka_unit_test(an_emitter_is_a_function_of_time_and_dies_away_when_stopped),
        cmocka_unit_test(particles_are_left_behind_unless_attached_and_a_ring_is_hollow),
        cmocka_unit_test(a_trail_follows_its_node_breaks_at_a_teleport_and_allocates_nothing),
        cmocka_unit_test(wrong_calls_are_refused),
        cmocka_unit_test(a_picture_is_upright_tinted_rounded_and_cut)};
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
