/* Files that the player brings in and takes away, on the desktop. */
#include "support/folder.h"
#include "support/play.h"

#include <playhouse/exchange.h>
#include <playhouse/storage.h>

#define QUICK_WIN \
    "[mode]\ngame = marks\nname = 快\n[enemy imp]\nspeed = 10\n[wave]\nenemies = imp\npacks = 1\n"

TEST(dropped_rules_play_and_their_replay_is_saved_and_opened_again)
{
    ph_director *director = open_menu();
    drop_file(director, "quick.txt", QUICK_WIN);
    assert_contains(state_of(director), "\"mode\": \"快\", \"phase\": \"ready\"");
    play(director, "press start\nwait 60\npress save-replay\npress save-replay\npress menu");
    assert_true(ph_file_exists(in_folder("exports/marks-7 (2).replay")));

    drop_file(director, "exports/marks-7.replay", NULL);
    assert_true(has_button(director, "seek"));
    play(director, "press save-replay\npress menu\npress stats\npress export");
    assert_contains(text_of(in_folder("exports/marks-7 (3).replay")), "快");
    assert_contains(text_of(in_folder("exports/playhouse.csv")), ",marks,快,7,");
    ph_offer_copy(director, in_folder("quick.txt"));
    assert_string_equal(text_of(in_folder("exports/quick.txt")), QUICK_WIN);
    ph_director_destroy(director);
}

TEST(a_file_that_cannot_be_played_leaves_the_game_paused_where_it_was)
{
    ph_director *director = open_menu();
    drop_file(director, "quick.ini", QUICK_WIN);
    play(director, "press start\nwait 1");
    drop_file(director, "bad.ini", "[mode]\ngame = chess\n");
    drop_file(director, "bad.replay", "hello");
    drop_file(director, "gone.ini", NULL);
    drop_file(director, ".", NULL);
    assert_phase(director, "paused");
    assert_true(number_in_state(director, "time") == 1);
    ph_director_destroy(director);
}

TEST(the_workshop_imports_what_it_exports_but_asks_before_dropping_edits)
{
    ph_director *director = open_menu();
    play(director, "press workshop\npress name\nkey ctrl+a\ntype first\nkey enter\npress export");
    play(director, "press name\nkey ctrl+a\ntype second\nkey enter");
    drop_file(director, "exports/first.ini", NULL);
    play(director, "press dialog.cancel\npress export");
    assert_contains(text_of(in_folder("exports/second.ini")), "name = second");

    drop_file(director, "exports/first.ini", NULL);
    play(director, "press dialog.discard\npress export");
    assert_contains(text_of(in_folder("exports/first (2).ini")), "name = first");

    drop_file(director, "bad.ini", "[mode]\ngame = chess\n");
    assert_true(has_button(director, "alert.close"));
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(dropped_rules_play_and_their_replay_is_saved_and_opened_again),
        folder_test(a_file_that_cannot_be_played_leaves_the_game_paused_where_it_was),
        folder_test(the_workshop_imports_what_it_exports_but_asks_before_dropping_edits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
