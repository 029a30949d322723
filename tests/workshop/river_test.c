/* The Workshop's editor of river puzzles, used as a player uses it. */
#include "support/folder.h"
#include "support/screen.h"
#include "workshop/river/editor.h"

static workshop *shop(ph_director *director) { return ph_director_self(director); }

static const river_rules *edited(ph_director *director)
{
    return shop(director)->draft.rules->values;
}

static const river_analysis *answer(ph_director *director)
{
    return &((workshop_river_preview *)shop(director)->preview)->analysis;
}

static ph_director *open_puzzle(const char *mode)
{
    ph_director *director = open_menu();
    play(director, "press workshop\nwait 0.05\npress open\npress mode.river.%s\nwait 0.05", mode);
    return director;
}

static void enter(ph_director *director, const char *field, const char *text)
{
    play(director, "press %s\nkey ctrl+a\ntype %s\nkey enter", field, text);
}

TEST(the_verdict_follows_each_edit)
{
    ph_director *director = open_puzzle("wolf-goat-cabbage");
    assert_true(has_button(director, "solvable"));
    assert_int_equal(answer(director)->graph.par, 7);
    assert_string_equal(answer(director)->ways.chars, "2");
    play(director, "press following\npress following");
    enter(director, "kind.count.text", "2");
    assert_true(has_button(director, "unsolvable"));
    play(director, "press tab.1\npress harm.unless.name.0");
    assert_true(has_button(director, "fault"));
    play(director, "press undo\npress undo");
    assert_int_equal(answer(director)->graph.par, 7);
    play(director, "press try\npress start\nexpect par 7\npress menu");
    assert_true(has_button(director, "solvable"));
    ph_director_destroy(director);
}

TEST(adding_to_priests_and_devils_keeps_their_puzzle)
{
    ph_director *director = open_puzzle("classic");
    play(director, "press tab.0\npress add");
    assert_int_equal(edited(director)->kinds.count, 3);
    assert_string_equal(edited(director)->kinds.items[2].name, "farmer");
    play(director, "press remove");
    assert_int_equal(answer(director)->graph.par, 11);
    assert_string_equal(answer(director)->ways.chars, "4");
    ph_director_destroy(director);
}

TEST(a_large_puzzle_is_solved_over_several_frames)
{
    ph_director *director = open_puzzle("classic");
    enter(director, "puzzle.priests.text", "9");
    enter(director, "puzzle.seats.text", "6");
    enter(director, "puzzle.rowing_priests.text", "4");
    play(director, "press puzzle.island");
    assert_true(has_button(director, "solving"));
    play(director, "wait 1");
    assert_true(has_button(director, "solvable"));
    ph_director_destroy(director);
}

TEST(a_saved_puzzle_opens_again_from_another_game)
{
    ph_director *director = open_puzzle("bridge-and-torch");
    enter(director, "kind.minutes.text", "2");
    play(director, "press save\npress open\npress mode.classic\nwait 0.05");
    assert_string_equal(shop(director)->draft.rules->schema->game, "ufo");
    play(director, "press open\npress file.0\nwait 0.05");
    assert_int_equal(answer(director)->graph.par, 18);
    assert_false(draft_unsaved(&shop(director)->draft));
    play(director, "press menu");
    assert_phase(director, "menu");
    assert_true(has_button(director, "workshop"));
    ph_director_destroy(director);
}

static void assert_reads_back(const ph_rules *rules)
{
    ph_buffer text = {0}, again = {0};
    ph_rules_print(rules, true, &text);
    ph_rules *read = ph_rules_parse((const ph_schema *[]){&river_schema, NULL}, "edited.ini",
                                    text.chars, (size_t)text.length, NULL);
    assert_non_null(read);
    ph_rules_print(read, true, &again);
    assert_string_equal(again.chars, text.chars);
    ph_rules_free(read);
    ph_buffer_free(&text);
    ph_buffer_free(&again);
}

TEST(random_edits_leave_rules_that_read_back_equal)
{
    static const char *const buttons[] = {"tab.0", "tab.1",  "tab.2",     "tab.3", "tab.4",
                                          "add",   "remove", "following", "list",  "redo"};
    ph_director *director = open_puzzle("big-family");
    ph_random random = ph_random_seeded(8);
    for (int i = 0; i < 300; i++) {
        const char *button = buttons[ph_random_int(&random, 0, PH_COUNT(buttons) - 1)];
        if (has_button(director, button))
            play(director, "press %s", button);
        int x = ph_random_int(&random, 30, 440);
        int y = ph_random_int(&random, 140, 620);
        play(director, "click %d %d\nwait 0.02", x, y);
        while (shop(director)->draft.error_count > 0 && ph_random_chance(&random, 0.6F))
            play(director, "press undo");
        if (shop(director)->draft.error_count == 0)
            assert_reads_back(shop(director)->draft.rules);
    }
    assert_true(shop(director)->draft.serials > 100);
    assert_null(ph_scene_error(ph_director_scene(director)));
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {folder_test(the_verdict_follows_each_edit),
                                       folder_test(adding_to_priests_and_devils_keeps_their_puzzle),
                                       folder_test(a_large_puzzle_is_solved_over_several_frames),
                                       folder_test(a_saved_puzzle_opens_again_from_another_game),
                                       folder_test(random_edits_leave_rules_that_read_back_equal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
