/* Tests of the classic mode: placing marks, and what refuses one. */
#include "marks/marks.h"
#include "support/play.h"

static const ph_vec2 desktop = {1280, 720};

static ph_director *begin(void)
{
    ph_director *director = open_game(&marks_game, "classic", 1);
    play(director, "press start");
    return director;
}

static int live(ph_director *director) { return (int)number_in_state(director, "live"); }

TEST(a_mark_lies_on_the_ground_where_the_click_met_it)
{
    ph_director *director = begin();
    play(director, "click 500 470");
    thing marks[3];
    assert_int_equal(things_in_state(director, marks, 3), 1);
    assert_string_equal(marks[0].kind, "mark");
    assert_near(marks[0].screen.x, 500, 0.1);
    assert_near(marks[0].screen.y, 470, 0.1);
    ph_vec3 at = marks[0].position;
    assert_near(at.y, ph_ground_height(ph_director_scene(director), at.x, at.z), 0.01);
    ph_director_destroy(director);
}

TEST(a_mark_goes_by_itself_after_two_seconds)
{
    ph_director *director = begin();
    play(director, "click 640 500\nwait 1.98");
    assert_int_equal(live(director), 1);
    play(director, "wait 0.02");
    assert_int_equal(live(director), 0);
    ph_director_destroy(director);
}

TEST(a_click_on_a_mark_reaches_the_ground_beneath)
{
    ph_director *director = begin();
    play(director, "click 640 500\nwait 0.5\nclick 640 500");
    thing marks[3];
    assert_int_equal(things_in_state(director, marks, 3), 2);
    assert_near(ph_distance(marks[0].position, marks[1].position), 0, 0);
    ph_director_destroy(director);
}

TEST(a_fourth_click_is_refused_until_a_mark_is_back)
{
    ph_director *director = begin();
    play(director, "click 500 500\nwait 1\nclick 600 500\nclick 700 500\nclick 800 500");
    assert_int_equal(live(director), 3);
    assert_int_equal(number_in_state(director, "refused"), 1);
    play(director, "wait 1\nclick 800 500");
    assert_int_equal(number_in_state(director, "placed"), 4);
    assert_int_equal(number_in_state(director, "created"), 3);
    ph_director_destroy(director);
}

TEST(a_pause_does_not_age_a_mark_and_its_button_places_none)
{
    ph_director *director = begin();
    play(director, "click 640 500\nwait 1\npress pause\nwait 10\npress resume\nwait 0.95");
    assert_int_equal(live(director), 1);
    play(director, "wait 0.05");
    assert_int_equal(live(director), 0);
    assert_int_equal(number_in_state(director, "placed"), 1);
    assert_int_equal(number_in_state(director, "refused"), 0);
    ph_director_destroy(director);
}

/* A point of the window, clear of the interface, where the nearest thing has this tag or, with
 * NULL, where there is only sky. */
static ph_vec2 find_on_screen(ph_scene *scene, const char *tag)
{
    for (int i = 0; i < 80 * 80; i++) {
        int column = i % 80, row = i / 80;
        ph_vec2 point = {8 + 16 * (float)column, 2 + 5 * (float)row};
        if (point.y < 120 && fabsf(point.x - 640) > 380)
            continue;
        ph_ray ray = ph_camera_ray(ph_scene_camera(scene), desktop, point);
        ph_hit hit = ph_raycast(scene, ray, (ph_filter){0});
        if (tag ? ph_same(hit.tag, tag) : !hit.found)
            return point;
    }
    fail_msg("no %s in view", tag ? tag : "sky");
    return desktop;
}

TEST(only_ground_takes_a_mark)
{
    ph_director *director = begin();
    const char *const tags[] = {"tree", "rock", "water", "shrine", "priest", "devil", NULL};
    for (int i = 0; i < PH_COUNT(tags); i++) {
        ph_vec2 point = find_on_screen(ph_director_scene(director), tags[i]);
        play(director, "click %g %g", point.x, point.y);
        assert_int_equal(number_in_state(director, "refused"), i + 1);
    }
    assert_int_equal(number_in_state(director, "placed"), 0);
    ph_director_destroy(director);
}

TEST(the_middle_third_of_the_lower_half_is_open_ground_in_any_window)
{
    const ph_vec2 windows[] = {{1280, 720},  {390, 844},   {320, 900}, {844, 390},
                               {2560, 1080}, {3840, 1080}, {600, 600}};
    enum { STEPS = 6 };
    ph_director *director = begin();
    int clicks = 0;
    for (int w = 0; w < PH_COUNT(windows); w++) {
        ph_director_resize(director, windows[w], 1);
        for (int i = 0; i < (STEPS + 1) * (STEPS + 1); i++) {
            int column = i % (STEPS + 1), row = i / (STEPS + 1);
            play(director, "click %g %g\nwait 0.7", windows[w].x * (1 + (float)column / STEPS) / 3,
                 (windows[w].y - 1) * (1 + (float)row / STEPS) / 2);
            assert_int_equal(number_in_state(director, "placed"), ++clicks);
        }
    }
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_lies_on_the_ground_where_the_click_met_it),
        cmocka_unit_test(a_mark_goes_by_itself_after_two_seconds),
        cmocka_unit_test(a_click_on_a_mark_reaches_the_ground_beneath),
        cmocka_unit_test(a_fourth_click_is_refused_until_a_mark_is_back),
        cmocka_unit_test(a_pause_does_not_age_a_mark_and_its_button_places_none),
        cmocka_unit_test(only_ground_takes_a_mark),
        cmocka_unit_test(the_middle_third_of_the_lower_half_is_open_ground_in_any_window)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
