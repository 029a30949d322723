/* What the player has earned is saved once, under the right name, and other copies see it. */
#include "visit.h"

#include "support/live.h"
#include "support/screen.h"

#include "program.h"

#include <stdio.h>

static ph_director *open_mode(const char *game, const char *mode, uint64_t seed)
{
    const ph_program *program = &playhouse_program;
    ph_director *director = ph_director_create(&(ph_director_desc){
        program->games, program->assets, .data_dir = data_folder(), .stepped = true});
    assert_true(ph_director_play(
        director,
        &(ph_play_desc){ph_find_game(program->games, game), mode, .seeded = seed, .seed = seed},
        NULL));
    return director;
}

static const ph_record *last_run(ph_director *director)
{
    return &ph_history(director, NULL)[runs_in(director) - 1];
}

static void score(ph_director *director, int hits)
{
    while (hits-- > 0)
        play(director, "wait 0.5\ntap disc");
}

TEST(a_run_from_a_later_round_counts_its_win_but_not_its_score)
{
    ph_director *director = visit(&toy_game, 1);
    play(director, "press start\nkey n\nkey n\nkey n");
    score(director, 2);
    play(director, "key l");
    assert_string_equal(label_of(director, "continue"), "Try round 4 again");
    assert_string_equal(label_of(director, "restart"), "From round 1");
    play(director, "press continue\nexpect round 4");
    score(director, 5);
    play(director, "press pause");
    assert_string_equal(label_of(director, "restart"), "Restart from round 4");
    play(director, "press restart\nexpect round 4");
    score(director, 5);
    play(director, "key w");
    assert_null(strstr(text_on_screen(director), "new best"));
    assert_true(!last_run(director)->custom && last_run(director)->first_round == 4);
    ph_best best = ph_history_best(director, "toy", "plain");
    assert_true(best.wins == 1 && best.score == 2);
    assert_string_equal(label_of(director, "restart"), "From round 1");
    play(director, "press restart\nexpect round 1");
    ph_director_destroy(director);
}

TEST(a_best_is_judged_against_what_other_copies_have_saved)
{
    ph_director *one = visit(&toy_game, 1);
    ph_director *other = visit(&toy_game, 2);
    play(other, "press start\nkey w\npress restart");
    play(one, "press start");
    score(one, 5);
    play(one, "key w");
    assert_contains(text_on_screen(one), "A new best!");
    score(other, 2);
    play(other, "key w");
    assert_null(strstr(text_on_screen(other), "new best"));
    assert_int_equal(runs_in(one), 3);
    ph_director_destroy(one);
    ph_director_destroy(other);
}

TEST(two_copies_on_one_puzzle_keep_both_attempts)
{
    ph_director *one = visit(&toy_puzzle, 1);
    ph_director *other = visit(&toy_puzzle, 1);
    play(one, "press start");
    for (int i = 0; i < 20; i++)
        play(one, "click 5 200");
    play(other, "press start\nclick 5 200");
    play(one, "click 5 200");
    ph_director_destroy(one);
    ph_director_destroy(other);

    ph_director *director = visit(&toy_puzzle, 1);
    play(director, "expect shots 21\npress other-attempt\nexpect shots 1\npress start\nkey w");
    ph_director_destroy(director);
    director = visit(&toy_puzzle, 1);
    play(director, "expect shots 21");
    assert_false(has_button(director, "other-attempt"));
    ph_director_destroy(director);
}

static const char lose_river[] = "tap priest\nwait 1\npress go\nwait 4\nexpect phase lost";

TEST(losing_and_undoing_is_one_run_with_its_time_once)
{
    ph_director *director = open_mode("river", "classic", 1);
    play(director, "press start\n%s\npress undo\nwait 2\npress go\nwait 4\nexpect phase lost",
         lose_river);
    ph_director_destroy(director);

    director = open_mode("river", "classic", 1);
    play(director, "press start\nexpect phase lost\npress undo\nwait 1\npress solve\nwait 90\n"
                   "expect phase won");
    assert_int_equal(runs_in(director), 1);
    assert_true(last_run(director)->won);
    assert_near(last_run(director)->seconds, number_in_state(director, "time"), 0.02);
    ph_listing replays = ph_list_folder(in_folder("data/replays"), ".replay");
    assert_int_equal(replays.count, 1);
    ph_listing_free(&replays);
    ph_director_destroy(director);
}

TEST(the_replay_of_a_second_attempt_begins_with_that_attempt)
{
    const char *const first_attempts[] = {lose_river, "press solve\nwait 90\nexpect phase won"};
    for (int i = 0; i < PH_COUNT(first_attempts); i++) {
        remove_tree(data_folder());
        ph_director *director = open_mode("river", "classic", 1);
        play(director, "press start\nwait 3\n%s\npress restart\nwait 1\n%s", first_attempts[i],
             lose_river);
        assert_int_equal(runs_in(director), 2);
        char path[PH_PATH_SIZE];
        assert_true(ph_data_path(director, last_run(director)->replay, path));
        assert_true(ph_director_replay(director, path, NULL));
        play(director, "expect time 0\nwait 6\nexpect phase lost\nkey home\nexpect time 0\nwait 6\n"
                       "expect phase lost");
        ph_director_destroy(director);
    }
}

TEST(a_kill_does_not_give_thinking_time_back)
{
    ph_director *killed = open_mode("river", "timed", 1);
    play(killed, "press start\nwait 25.5");
    double left = number_in_state(killed, "time_left");
    ph_director *director = open_mode("river", "timed", 1);
    assert_near(number_in_state(director, "time_left"), left, 1);
    ph_director_destroy(director);
    ph_director_destroy(killed);
}

TEST(a_daily_with_another_seed_is_a_custom_run)
{
    for (uint64_t seed = 0; seed <= 5; seed += 5) {
        ph_director *director = open_mode("ufo", "daily", seed);
        assert_true((strstr(text_on_screen(director), "not today's") != NULL) == (seed != 0));
        play(director, "press start");
        while (ph_director_phase(director) < PH_WON)
            play(director, has_button(director, "next") ? "press next" : "wait 30");
        assert_true(last_run(director)->custom == (seed != 0));
        ph_director_destroy(director);
    }
}

TEST(an_own_mode_with_a_built_in_name_is_not_described_as_that_mode)
{
    ph_director *director = open_mode("ufo", "classic", 1);
    char how[256];
    ph_format(how, sizeof how, "%s", ph_tr(director->ui, "ufo.classic.how"));
    assert_contains(text_on_screen(director), how);
    const ph_game *ufo = ph_find_game(playhouse_program.games, "ufo");
    ph_rules *rules = ph_mode_rules(ufo, "classic", NULL);
    assert_true(ph_director_play(director, &(ph_play_desc){ufo, .rules = rules}, NULL));
    assert_null(strstr(text_on_screen(director), how));
    ph_rules_free(rules);
    ph_director_destroy(director);
}

TEST(a_failed_save_is_tried_again_by_itself_and_leaving_asks)
{
    put_text(data_folder(), "a file in the way");
    ph_director *director = visit(&toy_game, 1);
    play(director, "press start\nkey w");
    assert_null(strstr(notices_of(director), "playhouse-"));
    ph_director_input(director, &(ph_input){PH_CLOSE, director->now});
    assert_contains(text_on_screen(director), "Not everything is saved");
    play(director, "press alert.close\nexpect phase won");

    remove(data_folder());
    play(director, "wait 3");
    assert_contains(notices_of(director), "now saved");
    ph_director *witness = visit(&toy_game, 1);
    assert_int_equal(runs_in(witness), 1);
    ph_director_input(director, &(ph_input){PH_CLOSE, director->now});
    assert_null(ph_director_scene(director));
    ph_director_destroy(witness);
    ph_director_destroy(director);
}

TEST(the_drafts_of_killed_saves_are_removed)
{
    const char *const ours[] = {"data/settings.ini.77.part", "data/history/000001.log.4242.part"};
    put_text(in_folder(ours[0]), "x");
    put_text(in_folder(ours[1]), "x");
    put_text(in_folder("data/modes/download.ini.part"), "x");
    ph_director_destroy(visit(&toy_game, 1));
    assert_false(ph_file_exists(in_folder(ours[0])) || ph_file_exists(in_folder(ours[1])));
    assert_true(ph_file_exists(in_folder("data/modes/download.ini.part")));
}

TEST(a_file_is_updated_only_if_it_is_as_it_was_read)
{
    ph_director *director = visit(&toy_game, 1);
    char path[PH_PATH_SIZE];
    assert_true(ph_data_path(director, "modes/mine.ini", path));
    const ph_buffer one = {"one", 3};
    assert_int_equal(ph_file_update(director, path, NULL, "one", NULL), PH_WRITTEN);
    assert_int_equal(ph_file_update(director, path, NULL, "two", NULL), PH_CHANGED_ELSEWHERE);
    assert_int_equal(ph_file_update(director, path, &one, "one more", NULL), PH_WRITTEN);
    assert_int_equal(ph_file_update(director, path, &one, NULL, NULL), PH_CHANGED_ELSEWHERE);
    assert_string_equal(text_of(path), "one more");
    ph_director_destroy(director);
}

TEST(one_edit_too_many_of_a_rules_file_gets_a_message_and_the_next_run)
{
    char path[PH_PATH_SIZE];
    char text[128];
    ph_format(path, sizeof path, "%s", in_folder("mine.ini"));
    ph_director *director = visit(&toy_game, 1);
    for (int edit = 0; edit <= PH_REPLAY_MAX_REVISIONS; edit++) {
        put_text(path, ph_format(text, sizeof text,
                                 "[mode]\ngame = toy\nname = mine\n[play]\nfirst_round = %d\n",
                                 edit + 1));
        if (edit == 0)
            assert_true(
                ph_director_play(director, &(ph_play_desc){&toy_game, .rules_file = path}, NULL));
        assert_null(strstr(notices_of(director), "Restart to use"));
        play(director, edit == 0 ? "press start" : "key n");
    }
    assert_contains(notices_of(director), "Restart to use");
    play(director, "press restart\nexpect round %d", PH_REPLAY_MAX_REVISIONS + 1);
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_run_from_a_later_round_counts_its_win_but_not_its_score),
        folder_test(a_best_is_judged_against_what_other_copies_have_saved),
        folder_test(two_copies_on_one_puzzle_keep_both_attempts),
        folder_test(losing_and_undoing_is_one_run_with_its_time_once),
        folder_test(the_replay_of_a_second_attempt_begins_with_that_attempt),
        folder_test(a_kill_does_not_give_thinking_time_back),
        folder_test(a_daily_with_another_seed_is_a_custom_run),
        folder_test(an_own_mode_with_a_built_in_name_is_not_described_as_that_mode),
        folder_test(a_failed_save_is_tried_again_by_itself_and_leaving_asks),
        folder_test(the_drafts_of_killed_saves_are_removed),
        folder_test(a_file_is_updated_only_if_it_is_as_it_was_read),
        folder_test(one_edit_too_many_of_a_rules_file_gets_a_message_and_the_next_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
