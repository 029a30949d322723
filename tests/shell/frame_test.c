/* Whole frames, drawn with no screen. */
#include "support/allocations.h"
#include "support/folder.h"
#include "support/live.h"
#include "support/rover.h"
#include "support/toy.h"

#include "program.h"
#include "stats/stats.h"
#include "workshop/workshop.h"

#include <playhouse/display.h>

#include <stb_image.h>

WRAP(void *, malloc, (size_t size))
{
    allocations++;
    return real_malloc(size);
}

static ph_display *open_display(ph_director *director)
{
    ph_error error;
    ph_display *display = ph_display_open(director, &(ph_display_desc){.offscreen = true}, &error);
    if (!display)
        fail_msg("%s", error.message);
    return display;
}

static ph_vec2 middle_of_magenta(const char *path)
{
    int width = 0;
    int height = 0;
    unsigned char *pixels = stbi_load(path, &width, &height, NULL, 3);
    assert_non_null(pixels);
    ph_vec2 sum = {0};
    float count = 0;
    const unsigned char *pixel = pixels;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, pixel += 3) {
            bool magenta = pixel[0] > 200 && pixel[1] < 90 && pixel[2] > 200;
            sum = magenta ? ph_v2(sum.x + (float)x + 0.5F, sum.y + (float)y + 0.5F) : sum;
            count += magenta ? 1 : 0;
        }
    }
    stbi_image_free(pixels);
    assert_true(count > 20);
    return ph_v2(sum.x / count, sum.y / count);
}

TEST(a_disc_is_drawn_where_clicks_find_it_between_ticks_and_while_the_picture_shakes)
{
    const ph_vec2 sizes[] = {{640, 360}, {390, 844}, {840, 360}};
    for (int i = 0; i < PH_COUNT(sizes); i++) {
        ph_director *director = open_toy(&toy_game, (ph_director_desc){.window = sizes[i]});
        ph_display *display = open_display(director);
        play(director, "press start");
        show_frames(director, 0.9, 60);
        float largest_shake = 0;
        for (int shot = 1; shot <= 4; shot++) {
            ph_director_advance(director, director->now + 0.037);
            assert_true(ph_display_screenshot(display, in_folder("frame.png"), NULL));
            ph_director_shown(director, director->now);
            ph_vec2 drawn = middle_of_magenta(in_folder("frame.png"));
            assert_near(drawn.x, toy_disc_on_screen(director).x, 0.75);
            assert_near(drawn.y, toy_disc_on_screen(director).y, 0.75);
            largest_shake = ph_max(largest_shake, fabsf(director->shown->shake.y));
            click_at(director, director->now, drawn);
            assert_int_equal(number_in_state(director, "hits"), shot);
        }
        assert_true(largest_shake > 1);
        ph_display_close(display);
        ph_director_destroy(director);
    }
}

/* Pools and the table of glyphs grow when they first need to, so a few frames may allocate. */
static void assert_steady(ph_director *director, ph_display *display, const char *scene)
{
    enum { WARMING = 12, WATCHED = 40 };
    int allocating = 0;
    for (int frame = 0; frame < WARMING + WATCHED; frame++) {
        allocations = 0;
        ph_director_input(director,
                          &(ph_input){PH_POINTER_MOVE, director->now, {100 + (float)frame, 130}});
        ph_director_advance(director, director->now + (frame < WARMING ? 0.7 : 1.0 / 60));
        ph_display_show(display);
        ph_director_shown(director, director->now);
        assert_true(frame > 0 || allocations > 0);
        allocating += frame >= WARMING && allocations > 0;
    }
    if (allocating > 1)
        fail_msg("%s: %d of %d frames allocated", scene, allocating, WATCHED);
}

TEST(a_steady_frame_allocates_nothing)
{
    const ph_program *program = &playhouse_program;
    ph_director *director = ph_director_create(
        &(ph_director_desc){program->games, program->assets, .window = {320, 200},
                            .settings.quality = PH_QUALITY_LOW, .seeded = true});
    ph_display *display = open_display(director);
    ph_director_push(director, program->menu, NULL);
    assert_steady(director, display, "menu");
    ph_director_replace(director, &workshop_controller, NULL);
    assert_steady(director, display, "workshop");
    for (const ph_game *const *game = program->games; *game; game++) {
        assert_true(ph_director_play(director, &(ph_play_desc){*game, .replace = true}, NULL));
        show_frames(director, director->now + 1, 5);
        play(director, "press start");
        assert_steady(director, display, (*game)->id);
    }
    assert_true(ph_director_play(director, &(ph_play_desc){&rover_game, .replace = true}, NULL));
    show_frames(director, director->now + 1, 5);
    play(director, "press start\nhold w\nhold mouse-left\nright-stick 1 0.3");
    assert_steady(director, display, "rover");
    assert_true(ph_director_play(
        director, &(ph_play_desc){program->games[0], "arcade", .replace = true}, NULL));
    show_frames(director, director->now + 1, 5);
    play(director, "press start");
    show_frames(director, director->now + 45, 2);
    ph_director_resize(director, ph_v2(520, 240), 1);
    ph_director_replace(director, &stats_controller, NULL);
    assert_steady(director, display, "statistics");
    assert_true(has_button(director, "mode.arcade"));
    ph_display_close(display);
    ph_director_destroy(director);
}

TEST(a_paused_game_wants_no_frames_until_there_is_input)
{
    ph_director *director = open_toy(&toy_game, (ph_director_desc){.window = {320, 200}});
    ph_display *display = open_display(director);
    play(director, "press start\npress pause");
    int frames = 0;
    for (; frames < 300 && ph_display_wants_frame(display); frames++) {
        ph_director_advance(director, director->now + 0.05);
        ph_display_show(display);
    }
    assert_in_range(frames, 1, 100);
    play(director, "press resume");
    assert_true(ph_display_wants_frame(display));
    ph_display_close(display);
    ph_director_destroy(director);
}

static void fit_camera(ph_scene *scene, void *self, ph_ui *ui)
{
    *ph_scene_camera(scene) = (ph_camera){{0, 5, 9}, .covered.top = 200};
    assert_true(ph_ui_project(ui, ph_v3(1, 2, 3), self));
}

TEST(what_is_placed_over_the_world_follows_a_camera_that_the_same_frame_fits)
{
    static const ph_controller fitter = {sizeof(ph_vec2), .ui = fit_camera};
    ph_director *director = ph_director_create(NULL);
    ph_director_push(director, &fitter, NULL);
    *ph_scene_camera(ph_director_scene(director)) = (ph_camera){0};
    ph_director_compose(director);
    ph_vec2 drawn;
    assert_true(ph_frame_project(director->shown, ph_v3(1, 2, 3), &drawn));
    assert_near(((ph_vec2 *)ph_director_self(director))->y, drawn.y, 0.01);
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(
            a_disc_is_drawn_where_clicks_find_it_between_ticks_and_while_the_picture_shakes),
        cmocka_unit_test(what_is_placed_over_the_world_follows_a_camera_that_the_same_frame_fits),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_paused_game_wants_no_frames_until_there_is_input)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
