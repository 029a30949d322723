/* Which clicks are shots, and which moves are refused. */
#include "player.h"

TEST(no_click_is_a_miss_before_the_rounds_first_disc)
{
    ph_director *director = start_mode("campaign", 1);
    play(director, "click 640 500\nwait 0.6\nclick 640 500");
    assert_state(director, "shots", 0);
    play_round(director, 10);
    play(director, "press next\nclick 640 420\nwait 0.6\nclick 640 420");
    assert_state(director, "misses", 0);
    assert_state(director, "streak", 10);
    while (ufo_flying(run_of(director)->discs) == 0)
        play(director, "wait 0.1");
    play(director, "click 640 120");
    assert_state(director, "misses", 1);
    assert_state(director, "streak", 0);
    ph_director_destroy(director);
}

static void assert_refused(ph_director *director, ph_move move)
{
    char before[2048];
    ph_format(before, sizeof before, "%s", state_of(director));
    assert_false(ufo_game.move(ph_director_scene(director), ph_director_self(director), &move));
    assert_string_equal(state_of(director), before);
    assert_report_adds_up(run_of(director));
}

TEST(a_move_that_is_not_valid_changes_nothing)
{
    static const float bad_numbers[] = {NAN, INFINITY, -INFINITY, 1e20F, -100};
    ph_director *director = start_mode("practice", 1);
    assert_refused(director, (ph_move){"miss"});
    play(director, "wait 3.5");
    assert_refused(director, (ph_move){"next"});
    assert_refused(director, (ph_move){"board", {1}});
    assert_refused(director, (ph_move){"hit", {0}});
    assert_refused(director, (ph_move){"hit", {1.5F}});
    assert_refused(director, (ph_move){"hit", {2}});
    assert_refused(director, (ph_move){"miss", {0, 0, 2}});
    for (int i = 0; i < PH_COUNT(bad_numbers); i++) {
        assert_refused(director, (ph_move){"hit", {bad_numbers[i]}});
        for (int value = 0; value < 5; value++) {
            ph_move miss = {"miss"};
            miss.values[value] = bad_numbers[i];
            assert_refused(director, miss);
        }
    }
    play(director, "click 640 120");
    assert_state(director, "shots_left", 0);
    assert_refused(director, (ph_move){"hit", {1}});
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_click_is_a_miss_before_the_rounds_first_disc),
        cmocka_unit_test(a_move_that_is_not_valid_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
