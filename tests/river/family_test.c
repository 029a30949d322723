/* Plays the puzzles that have casts of their own, and the daily, in the real game. */
#include "player.h"

#include "support/folder.h"

#include "river/model/daily.h"

/* By the state line alone, the boat is never overloaded and a broken rule is a loss. */
static void check(ph_director *director, const river_puzzle *puzzle)
{
    board now = board_of(director);
    river_crowd at[RIVER_LANDINGS] = {0}, aboard = {0};
    for (int role = 0, figure = 0; role < puzzle->role_count; role++)
        for (int i = 0; i < puzzle->everyone.of[role]; i++, figure++) {
            const thing *one = &now.figures[figure];
            bool sails = ph_same(one->place, "boat");
            assert_string_equal(one->kind, river_kind_of(puzzle, role)->name);
            aboard.of[role] += sails;
            for (river_place place = 0; place < RIVER_BOAT; place++)
                at[place].of[role] +=
                    ph_same(sails ? now.boat.place : one->place, river_place_name(place));
        }
    assert_true(river_boat_bears(puzzle, river_people(aboard), river_weight(puzzle, aboard)));
    for (river_place place = 0; place < RIVER_BOAT; place++)
        if (river_broken_rule(puzzle, at[place]) != RIVER_NONE)
            assert_phase(director, "lost");
}

TEST(random_input_keeps_the_rules)
{
    static const char *const modes[] = {"wolf-goat-cabbage", "pairs-4-island",   "heavy-family",
                                        "big-family",        "bridge-and-torch", "daily"};
    static const char *const buttons[] = {"go", "go", "go", "go-island", "undo", "redo", "hint"};
    ph_random random = ph_random_seeded(6);
    for (int m = 0; m < PH_COUNT(modes); m++) {
        ph_rules *rules = river_built_in_rules(modes[m]);
        river_puzzle puzzle = river_setup_of(rules->values, 1).puzzle;
        ph_director *director = start_mode(modes[m]);
        for (int i = 0; i < 150; i++) {
            board now = board_of(director);
            const char *button = buttons[ph_random_int(&random, 0, PH_COUNT(buttons) - 1)];
            if (ph_random_chance(&random, 0.6F) && has_button(director, "go"))
                click_on(director, now.figures[ph_random_int(&random, 0, now.count - 1)]);
            else if (has_button(director, button))
                play(director, "press %s", button);
            play(director, "wait %.2f", ph_random_float(&random, 0, 1.5F));
            check(director, &puzzle);
        }
        assert_null(ph_scene_error(ph_director_scene(director)));
        ph_director_destroy(director);
        ph_rules_free(rules);
    }
}

TEST(the_state_line_has_minutes_and_the_hint_names_roles)
{
    ph_director *director = start_mode("bridge-and-torch");
    play(director, "press hint\nexpect hint.load.daughter 1\nexpect hint.load.son 1\n"
                   "expect things.3.minutes 10\nexpect par 17");
    click_one(director, "elder", "near");
    play(director, "press go");
    settle(director);
    play(director, "expect minutes 10\nexpect crossings 1");
    ph_director_destroy(director);
}

static void open_day(ph_director *director, uint64_t date)
{
    assert_true(ph_director_play(
        director, &(ph_play_desc){&river_game, "daily", .seeded = true, .seed = date}, NULL));
    play(director, "press start");
}

TEST(each_day_keeps_its_own_unfinished_puzzle)
{
    ph_director *director = open_menu();
    open_day(director, 20270104);
    play(director, "key 1\nwait 1\nexpect steps 1\npress menu");
    open_day(director, 20270105);
    play(director, "expect steps 0\npress menu");
    open_day(director, 20270104);
    play(director, "expect steps 1");
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_keeps_the_rules),
        cmocka_unit_test(the_state_line_has_minutes_and_the_hint_names_roles),
        folder_test(each_day_keeps_its_own_unfinished_puzzle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
