/* What a player stores comes back, whatever else has happened to the folder. */
#include "visit.h"

#include "shell/director/director.h"

#include <playhouse/program.h>

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void finish_run(uint64_t seed)
{
    ph_director *director = visit(&toy_game, seed);
    play(director, "press start\nwait 1.5\nkey w");
    ph_director_destroy(director);
}

static void hit_disc(ph_director *director)
{
    thing disc;
    things_in_state(director, &disc, 1);
    play(director, "click %d %d", (int)disc.screen.x, (int)disc.screen.y);
}

TEST(a_result_comes_back_with_its_replay)
{
    ph_director *director = visit(&toy_game, UINT64_MAX);
    play(director, "press start\nwait 1.25\nclick 5 200");
    hit_disc(director);
    play(director, "key w");
    ph_director_destroy(director);

    director = visit(&toy_game, 1);
    int count = 0;
    const ph_record *run = ph_history(director, &count);
    assert_int_equal(count, 1);
    assert_string_equal(run->game, "toy");
    assert_string_equal(run->mode, "plain");
    assert_true(run->seed == UINT64_MAX && run->won && ph_is_plain(run));
    assert_near(run->seconds, 1.25, 0);
    assert_true(run->result.score == 1 && run->result.shots == 2 && run->result.hits == 1);
    char path[PH_PATH_SIZE];
    assert_true(ph_data_path(director, run->replay, path));
    assert_int_equal(ph_verify_replay(director, path, NULL, NULL), PH_EXIT_DONE);
    assert_string_equal(notices_of(director), "");
    ph_director_destroy(director);
}

TEST(only_plain_runs_compete)
{
    ph_director *director = visit(&toy_game, 1);
    const ph_record runs[] = {
        {1, "toy", "plain", .won = true, .seconds = 9, .result = {.score = -5, .stars = 1},
         .replay = ""},
        {2, "toy", "plain", .won = true, .custom = true, .seconds = 1,
         .result = {.score = 90, .stars = 3}, .replay = ""},
        {3, "toy", "plain", .won = true, .seconds = 1,
         .result = {.score = 80, .stars = 3, .helped = true}, .replay = ""},
        {4, "toy", "other", .result = {.score = 70}, .replay = ""},
        {5, "toy", "plain", .seconds = 2, .result = {.score = -3}, .replay = ""}};
    for (int i = 0; i < PH_COUNT(runs); i++)
        ph_history_put(&director->history, &(ph_history_row){runs[i]}, 0);
    ph_director_destroy(director);
    director = visit(&toy_game, 1);
    ph_best best = ph_history_best(director, "toy", "plain");
    assert_memory_equal(&best,
                        (&(ph_best){.runs = 2, .wins = 1, .score = -3, .stars = 1, .seconds = 9}),
                        sizeof best);
    ph_director_destroy(director);
}

TEST(a_long_history_spreads_over_files_and_keeps_its_order)
{
    enum { RUNS = 3000 };
    ph_director *director = visit(&toy_game, 1);
    for (int i = 0; i < RUNS; i++) {
        ph_history_row row = {{i, "toy", "plain", .result.score = i, .replay = ""}};
        ph_history_put(&director->history, &row, 0);
        assert_true(i % 100 != 99 || ph_save_flush(&director->save, NULL));
    }
    ph_director_destroy(director);
    assert_true(ph_file_exists(in_folder("data/history/000006.log")));
    put_text(in_folder("data/history/000001 (copy).log"),
             text_of(in_folder("data/history/000001.log")));
    director = visit(&toy_game, 1);
    assert_int_equal(ph_history_best(director, "toy", "plain").score, RUNS - 1);
    int count = 0;
    const ph_record *runs = ph_history(director, &count);
    assert_int_equal(count, RUNS);
    for (int i = 0; i < RUNS; i++)
        assert_int_equal(runs[i].when, i);
    ph_director_destroy(director);
}

TEST(an_unfinished_run_and_the_round_reached_come_back)
{
    ph_director *director = visit(&toy_puzzle, 7);
    play(director, "press start\nwait 1\nkey n\nclick 600 600\nwait 0.5\nkey n");
    char before[64];
    ph_format(before, sizeof before, "%.26s", strstr(state_of(director), "\"hash\""));

    /* The first is still open, as if it had crashed. */
    ph_director *again = visit(&toy_puzzle, 8);
    assert_phase(again, "ready");
    play(again, "wait 3\npress start");
    assert_contains(state_of(again), before);
    ph_director_destroy(director);
    play(again, "key w");
    ph_director_destroy(again);

    director = visit(&toy_puzzle, 9);
    assert_int_equal(number_in_state(director, "shots"), 0);
    play(director, "press continue");
    assert_int_equal(number_in_state(director, "round"), 3);
    play(director, "key w");
    assert_int_equal(ph_history_best(director, "toy", "plain").wins, 2);
    assert_string_equal(notices_of(director), "");
    ph_director_destroy(director);
}

TEST(two_copies_keep_each_others_settings)
{
    ph_director *one = visit(&toy_game, 1);
    ph_director *other = visit(&toy_game, 1);
    set_volume(one, 0.25F);
    ph_director_settings(other)->crosshair = PH_CROSSHAIR_DOT;
    ph_director_destroy(other);
    ph_director_destroy(one);
    one = visit(&toy_game, 1);
    assert_near(ph_director_settings(one)->volume, 0.25, 0);
    assert_int_equal(ph_director_settings(one)->crosshair, PH_CROSSHAIR_DOT);
    assert_contains(text_of(in_folder("data/settings.ini")), "language = system");
    ph_director_destroy(one);
}

TEST(copies_that_finish_at_the_same_time_all_keep_their_results)
{
    enum { COPIES = 4, RUNS = 25 };
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() != 0)
            continue;
        ph_director *director = visit(&toy_game, (uint64_t)copy);
        play(director, "press start");
        for (int run = 0; run < RUNS; run++)
            play(director, "key w\npress restart");
        _exit(0);
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    ph_director *director = visit(&toy_game, 1);
    assert_int_equal(runs_in(director), COPIES * RUNS);
    ph_director_destroy(director);
}

/* Plays on with this in the file, which must be named and left as it is. */
static void put_up_with(const char *name, const char *text, const char *notice, int valid_runs,
                        float volume)
{
    put_text(in_folder(name), text);
    ph_director *director = visit(&toy_puzzle, 5);
    assert_contains(notices_of(director), ph_file_name(name));
    assert_null(strstr(notices_of(director), "data/"));
    assert_contains(notices_of(director), notice);
    assert_int_equal(runs_in(director), valid_runs);
    assert_near(ph_director_settings(director)->volume, volume, 0);
    set_volume(director, 0.125F);
    play(director, "press start\nkey n\nkey n\nkey w");
    ph_director_destroy(director);

    assert_string_equal(text_of(in_folder(name)), text);
    director = visit(&toy_puzzle, 5);
    assert_int_equal(runs_in(director), valid_runs + 1);
    assert_near(ph_director_settings(director)->volume, 0.125, 0);
    assert_true(has_button(director, "continue"));
    assert_int_equal(number_in_state(director, "round"), 0);
    ph_director_destroy(director);
    remove_tree(data_folder());
}

TEST(a_damaged_file_is_named_used_as_far_as_it_goes_and_never_written)
{
    put_up_with("data/settings.ini", "volume = 0.5\nquality = \xFF\xFE\nversion = 1\n", "damaged",
                0, 0.5F);
    put_up_with("data/settings.ini", "volume = 0.5\n", "damaged", 0, 0.5F);
    put_up_with("data/settings.ini", "", "damaged", 0, 1);
    put_up_with("data/progress/toy.plain.ini", "round = many\nversion = 1\n", "damaged", 0, 1);
    put_up_with("data/unfinished/toy.plain.replay", "playhouse-replay 1\ngame toy\nse", "damaged",
                0, 1);
    put_up_with("data/history/000001.log", "", "damaged", 0, 1);

    for (uint64_t seed = 0; seed < 3; seed++)
        finish_run(seed);
    char text[1024];
    ph_format(text, sizeof text, "%s", text_of(in_folder("data/history/000001.log")));
    strstr(text, "\t1500\t")[1] = '7';
    put_up_with("data/history/000001.log", text, "damaged", 2, 1);
    text[strlen(text) - 5] = '\0';
    put_up_with("data/history/000001.log", text, "damaged", 1, 1);
    text[0] = 'x';
    put_up_with("data/history/000001.log", text, "damaged", 1, 1);
}

TEST(the_moves_before_the_damage_in_an_unfinished_run_are_kept)
{
    ph_director *director = visit(&toy_puzzle, 1);
    play(director, "press start\nclick 5 200\nclick 6 200\nkey x");
    ph_director_destroy(director);
    char text[1024];
    *strstr(
        ph_format(text, sizeof text, "%s", text_of(in_folder("data/unfinished/toy.plain.replay"))),
        " key ") = '\0';
    put_text(in_folder("data/unfinished/toy.plain.replay"), text);
    director = visit(&toy_puzzle, 1);
    assert_int_equal(number_in_state(director, "shots"), 2);
    ph_director_destroy(director);
}

static void assert_sample_settings(const char *sample, float music_volume)
{
    put_text(in_folder("data/settings.ini"), text_of(sample));
    ph_director *director = visit(&toy_puzzle, 1);
    ph_settings *settings = ph_director_settings(director);
    assert_string_equal(notices_of(director), "");
    assert_int_equal(settings->language, PH_CHINESE);
    assert_near(settings->volume, 0.8F, 0);
    assert_near(ph_music_volume(settings), music_volume, 0);
    ph_set_music_volume(settings, 0);
    ph_director_destroy(director);
    director = visit(&toy_puzzle, 1);
    assert_near(ph_music_volume(ph_director_settings(director)), 0, 0);
    assert_near(ph_director_settings(director)->volume, 0.8F, 0);
    ph_director_destroy(director);
}

TEST(the_settings_of_each_version_open_whole)
{
    assert_sample_settings(SOURCE_DIR "/tests/player/samples/1/settings.ini", 0.7F);
    assert_sample_settings(SOURCE_DIR "/tests/player/samples/2/settings.ini", 0.5F);
}

TEST(a_file_from_a_newer_version_is_refused_by_name_and_left_alone)
{
    put_up_with("data/settings.ini", "volume = 0.5\nhaptics = yes\nversion = 3\n", "newer", 0, 1);
    put_up_with("data/progress/toy.plain.ini", "round = 9\nversion = 2\n", "newer", 0, 1);
    put_up_with("data/unfinished/toy.plain.replay", "playhouse-replay 3\n", "newer", 0, 1);
    put_up_with("data/history/000001.log", "playhouse-history 3\nwho knows\n", "newer", 0, 1);
}

TEST(with_no_folder_to_write_in_the_game_plays_says_so_and_saves_once_it_can)
{
    put_text(data_folder(), "a file in the way");
    ph_director *director = visit(&toy_puzzle, 1);
    set_volume(director, 0.5F);
    play(director, "press start\nwait 1\nkey w");
    assert_phase(director, "won");
    assert_contains(notices_of(director), "Cannot save");
    assert_int_equal(runs_in(director), 1);
    remove(data_folder());
    ph_director_destroy(director);

    director = visit(&toy_game, 1);
    char path[PH_PATH_SIZE];
    assert_int_equal(runs_in(director), 1);
    assert_true(ph_data_path(director, ph_history(director, &(int){0})->replay, path) &&
                ph_file_exists(path));
    assert_near(ph_director_settings(director)->volume, 0.5, 0);
    ph_director_destroy(director);
}

TEST(writing_keeps_a_link_a_link)
{
    put_text(in_folder("real"), "old");
    assert_int_equal(symlink("real", in_folder("link")), 0);
    put_text(in_folder("link"), "new");
    assert_string_equal(text_of(in_folder("real")), "new");
}

static const char *stored_by_a_visit(ph_buffer *all)
{
    ph_director *director = visit(&toy_puzzle, 1);
    assert_true(ph_director_play(
        director, &(ph_play_desc){&toy_puzzle, .rules_file = in_folder("mine.ini")}, NULL));
    set_volume(director, 0.75F);
    play(director, "press start\nwait 1.5\nclick 600.5 600.25\nkey l");
    ph_buffer_print(all, "%s", state_of(director));
    ph_director_destroy(director);
    director = visit(&toy_game, 1);
    char path[PH_PATH_SIZE];
    const ph_record *run = ph_history(director, &(int){0});
    assert_true(ph_data_path(director, run->replay, path));
    assert_near(run->seconds, 1.5, 0);
    assert_near(ph_director_settings(director)->volume, 0.75, 0);
    ph_buffer_print(all, "%s%s", text_of(in_folder("data/settings.ini")), text_of(path));
    ph_director_destroy(director);
    remove_tree(data_folder());
    return all->chars;
}

TEST(a_locale_with_a_decimal_comma_changes_nothing)
{
    char command[2 * PH_PATH_SIZE];
    put_text(in_folder("mine.ini"), "[mode]\ngame = toy\nname = mine\n[play]\nspeed = 2.5\n");
    /* NOLINTNEXTLINE(cert-env33-c) */
    assert_int_equal(system(ph_format(command, sizeof command,
                                      "localedef -i de_DE -f ISO-8859-1 '%s'", in_folder("de_DE"))),
                     0);
    ph_buffer plain = {0};
    ph_buffer german = {0};
    stored_by_a_visit(&plain);
    setenv("LOCPATH", in_folder(""), 1);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    assert_string_equal(ph_format(command, sizeof command, "%.1f", 1.5), "1,5");
    assert_string_equal(stored_by_a_visit(&german), plain.chars);
    setlocale(LC_ALL, "C");
    ph_buffer_free(&plain);
    ph_buffer_free(&german);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_result_comes_back_with_its_replay),
        folder_test(only_plain_runs_compete),
        folder_test(a_long_history_spreads_over_files_and_keeps_its_order),
        folder_test(an_unfinished_run_and_the_round_reached_come_back),
        folder_test(two_copies_keep_each_others_settings),
        folder_test(copies_that_finish_at_the_same_time_all_keep_their_results),
        folder_test(a_damaged_file_is_named_used_as_far_as_it_goes_and_never_written),
        folder_test(the_moves_before_the_damage_in_an_unfinished_run_are_kept),
        folder_test(the_settings_of_each_version_open_whole),
        folder_test(a_file_from_a_newer_version_is_refused_by_name_and_left_alone),
        folder_test(with_no_folder_to_write_in_the_game_plays_says_so_and_saves_once_it_can),
        folder_test(writing_keeps_a_link_a_link),
        folder_test(a_locale_with_a_decimal_comma_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
