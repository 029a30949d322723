/* One slip of the hand never ends a run or closes its report. */
#include "support/live.h"
#include "support/screen.h"
#include "support/toy.h"

static ph_vec2 button_at(ph_director *director, const char *id)
{
    ph_describe_ui(director, NULL, false);
    ph_ui_target target = {""};
    for (int i = 0; !ph_same(target.id, id); i++)
        assert_true(ph_ui_target_at(director->ui, i, &target));
    return target.center;
}

static void wait_for(ph_director *director, double seconds)
{
    show_frames(director, director->now + seconds, 60);
}

static void click_button(ph_director *director, const char *id)
{
    wait_for(director, 0.5);
    click_at(director, director->now, button_at(director, id));
}

static ph_director *start_live(void)
{
    ph_director *director = open_toy(&toy_game, (ph_director_desc){0});
    click_button(director, "start");
    wait_for(director, 0.5);
    click_at(director, director->now, ph_v2(5, 200));
    return director;
}

TEST(menu_and_restart_in_mid_run_ask_first)
{
    const char *const ids[] = {"menu", "restart"};
    for (int i = 0; i < PH_COUNT(ids); i++) {
        ph_director *director = start_live();
        click_button(director, ids[i]);
        click_at(director, director->now + 0.1, director->pointer);
        play(director, "expect phase paused\nexpect shots 1");
        assert_string_equal(label_of(director, "resume"), "Keep playing");
        click_button(director, "resume");
        play(director, "expect phase playing\nexpect shots 1");
        click_button(director, ids[i]);
        click_button(director, ids[i]);
        play(director, "expect shots 0");
        ph_director_destroy(director);
    }
}

TEST(no_run_of_tab_space_and_enter_that_a_game_uses_ends_it)
{
    for (int tabs = 0; tabs <= 4; tabs++) {
        ph_director *director = start_live();
        for (int i = 0; i < tabs; i++)
            play(director, "key tab");
        play(director, "key space\nkey space\nkey enter\nkey space\nexpect shots 1");
        ph_director_destroy(director);
    }
}

TEST(a_result_ignores_a_last_shot_and_lists_its_buttons_once_they_work)
{
    ph_director *director = start_live();
    play(director, "key w");
    show_frame(director, director->now + 0.1);
    click_at(director, director->now, button_at(director, "restart"));
    play(director, "key space\nexpect phase won\nexpect buttons 0");
    while (!has_button(director, "restart"))
        show_frame(director, director->now + 0.01);
    click_at(director, director->now, button_at(director, "restart"));
    play(director, "expect phase playing\nkey w\npress restart\nexpect phase playing");
    ph_director_destroy(director);
}

TEST(a_stepped_script_can_click_a_button_that_the_state_line_has_listed)
{
    ph_director *director = open_toy(&toy_game, (ph_director_desc){.stepped = true});
    play(director, "press start\nkey w");
    ph_vec2 at = button_at(director, "restart");
    play(director, "click %d %d\nexpect phase won\nstate\nclick %d %d\nexpect phase playing",
         (int)at.x, (int)at.y, (int)at.x, (int)at.y);
    ph_director_destroy(director);
}

TEST(a_double_click_on_start_is_no_shot)
{
    ph_director *director = open_toy(&toy_game, (ph_director_desc){0});
    click_button(director, "start");
    wait_for(director, 0.15);
    click_at(director, director->now, director->pointer);
    play(director, "expect phase playing\nexpect shots 0");
    wait_for(director, 0.3);
    click_at(director, director->now, director->pointer);
    play(director, "expect shots 1");
    ph_director_destroy(director);
}

TEST(escape_leaves_a_start_screen_for_the_menu)
{
    static const ph_controller menu = {0};
    ph_director *director = open_toy(&toy_game, (ph_director_desc){.menu = &menu, .stepped = true});
    play(director, "key escape\nexpect phase menu");
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(menu_and_restart_in_mid_run_ask_first),
        cmocka_unit_test(no_run_of_tab_space_and_enter_that_a_game_uses_ends_it),
        cmocka_unit_test(a_result_ignores_a_last_shot_and_lists_its_buttons_once_they_work),
        cmocka_unit_test(a_stepped_script_can_click_a_button_that_the_state_line_has_listed),
        cmocka_unit_test(a_double_click_on_start_is_no_shot),
        cmocka_unit_test(escape_leaves_a_start_screen_for_the_menu)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
