/* A rules file that changes while it is being played, in each of the games. */
#include "support/folder.h"
#include "support/screen.h"

#include "program.h"
#include "ufo/ufo.h"

#include <stdio.h>

/* The game's classic mode, with one line in place of another. */
static void write_rules(const ph_game *game, const char *line, const char *instead)
{
    ph_rules *rules = ph_mode_rules(game, "classic", NULL);
    ph_buffer plain = {0};
    ph_buffer changed = {0};
    ph_rules_print(rules, false, &plain);
    assert_contains(plain.chars, line);
    const char *at = strstr(plain.chars, line);
    ph_buffer_print(&changed, "%.*s%s%s", (int)(at - plain.chars), plain.chars, instead,
                    at + strlen(line));
    put_text(in_folder("mine.ini"), changed.chars);
    ph_buffer_free(&plain);
    ph_buffer_free(&changed);
    ph_rules_free(rules);
}

static ph_director *start_by_file(const ph_game *game)
{
    write_rules(game, "name = classic", "name = first");
    ph_director *director = ph_director_create(
        &(ph_director_desc){playhouse_program.games, playhouse_program.assets, .stepped = true});
    assert_true(ph_director_play(
        director, &(ph_play_desc){game, .rules_file = in_folder("mine.ini"), .seeded = true},
        NULL));
    play(director, "press start\nwait 0.5");
    return director;
}

TEST(a_restart_takes_up_a_sound_file_and_shows_the_fault_of_a_broken_one)
{
    for (const ph_game *const *game = playhouse_program.games; *game; game++) {
        ph_director *director = start_by_file(*game);
        write_rules(*game, "name = classic", "name = 第二");
        play(director, "wait 0.5");
        assert_contains(state_of(director), "\"mode\": \"first\"");
        play(director, "press restart");
        assert_contains(state_of(director), "\"mode\": \"第二\"");

        write_rules(*game, "name = classic", "nmae = third");
        play(director, "%swait 0.5\npress restart",
             has_button(director, "start") ? "press start\n" : "");
        assert_contains(state_of(director), "\"mode\": \"第二\"");
        assert_phase(director, "playing");
        assert_contains(text_on_screen(director), "Line 3: unknown key \"nmae\"");

        remove(in_folder("mine.ini"));
        play(director, "press restart");
        assert_phase(director, "playing");
        assert_contains(text_on_screen(director), "The file could not be opened");

        write_rules(*game, "name = classic", "name = mended");
        play(director, "press restart");
        assert_contains(state_of(director), "\"mode\": \"mended\"");
        assert_null(strstr(text_on_screen(director), "mine.ini"));
        ph_director_destroy(director);
    }
}

static void check_next_disc(ph_director *director, const char *kind)
{
    thing disc;
    play(director, "wait 15\npress next\nwait 1.2");
    assert_int_equal(things_in_state(director, &disc, 1), 1);
    assert_string_equal(disc.kind, kind);
}

TEST(the_next_round_takes_up_a_sound_file_and_keeps_the_last_good_one)
{
    static const char file[] = "[mode]\ngame = ufo\n[disc new]\n[launcher l]\n"
                               "[ruler r]\ndiscs = new\nlaunchers = l\n"
                               "[round]\nruler = r\n[round]\nruler = r\n[round]\nruler = r\n";
    ph_director *director = start_by_file(&ufo_game);
    put_text(in_folder("mine.ini"), file);
    check_next_disc(director, "new");
    write_rules(&ufo_game, "size = 1.35", "size = 1,35");
    check_next_disc(director, "new");
    assert_contains(text_on_screen(director), "decimal comma");
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_restart_takes_up_a_sound_file_and_shows_the_fault_of_a_broken_one),
        folder_test(the_next_round_takes_up_a_sound_file_and_keeps_the_last_good_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
