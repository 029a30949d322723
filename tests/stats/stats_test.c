/* The statistics screen, and the sums behind it. */
#include "support/folder.h"
#include "support/screen.h"
#include "support/toy.h"

#include "program.h"
#include "stats/digest.h"
#include "stats/stats.h"

#include <stdlib.h>

static ph_record run_of(const char *mode, int score, bool won, float seconds)
{
    return (ph_record){score, "ufo", mode, .won = won, .seconds = seconds, .result.score = score};
}

TEST(changed_rules_and_help_are_listed_but_count_for_nothing)
{
    ph_record runs[] = {run_of("a", 10, true, 50), run_of("a", 900, true, 1),
                        run_of("b", 70, true, 5),  run_of("a", 800, true, 2),
                        run_of("a", 30, false, 9), run_of("a", 30, true, 40),
                        run_of("a", 99, true, 3)};
    runs[0].result = (ph_result){10, .shots = 4, .hits = 1, .reaction = 0.5F};
    runs[1].custom = runs[3].result.helped = true;
    runs[1].result = (ph_result){900, .shots = 9, .hits = 9, .reaction = 0.1F};
    runs[6].game = "river";
    digest sums = {0};
    digest_fill(&sums, runs, PH_COUNT(runs), "ufo", "a");
    assert_int_equal(sums.count, 5);
    assert_int_equal(sums.series[DIGEST_SCORE].count, 3);
    assert_near(sums.series[DIGEST_SCORE].best, 30, 0);
    assert_near(sums.series[DIGEST_ACCURACY].mean, 25, 0);
    assert_near(sums.series[DIGEST_REACTION].best, 0.5, 0);
    assert_near(sums.series[DIGEST_TIME].best, 40, 0);

    static const int ranking[] = {5, 4, 0, 1, 3};
    digest_order(&sums, true);
    for (int i = 0; i < PH_COUNT(ranking); i++)
        assert_int_equal(sums.runs[i] - runs, ranking[i]);
    digest_order(&sums, false);
    assert_ptr_equal(sums.runs[0], &runs[5]);
    digest_fill(&sums, runs, PH_COUNT(runs), "ufo", NULL);
    assert_int_equal(sums.count, 6);
    digest_free(&sums);
}

TEST(any_number_of_runs_is_plotted_in_order_with_the_true_mean)
{
    static const int counts[] = {0, 1, 59, 60, 61, 119, 100000};
    ph_record *runs = ph_alloc(100000, sizeof *runs);
    for (int i = 0; i < 100000; i++)
        runs[i] = run_of("a", i, false, 1);
    digest sums = {0};
    for (int i = 0; i < PH_COUNT(counts); i++) {
        int count = counts[i];
        digest_fill(&sums, runs, count, "ufo", "a");
        const digest_series *scores = &sums.series[DIGEST_SCORE];
        assert_int_equal(scores->point_count, count < DIGEST_POINTS ? count : DIGEST_POINTS);
        assert_near(scores->mean, count ? (count - 1) / 2.0 : 0, count * 1e-5);
        assert_int_equal(scores->last, count ? count - 1 : 0);
        for (int point = 1; point < scores->point_count; point++)
            assert_true(scores->points[point] > scores->points[point - 1]);
    }
    digest_free(&sums);
    free(runs);
}

static void win_with(ph_director *director, int hits)
{
    play(director, has_button(director, "start") ? "press start" : "press restart");
    for (thing disc; hits-- > 0 && things_in_state(director, &disc, 1);)
        play(director, "click %f %f", disc.screen.x, disc.screen.y);
    play(director, "wait 0.1\nkey w\nwait 2");
}

static ph_director *open_with_data(const char *folder)
{
    return open_toy(&toy_game, (ph_director_desc){.assets = playhouse_program.assets,
                                                  .data_dir = folder,
                                                  .stepped = true});
}

TEST(a_run_is_marked_ranked_and_opens_its_replay)
{
    ph_director *director = open_with_data(in_folder("data"));
    win_with(director, 3);
    win_with(director, 1);
    put_text(in_folder("mine.ini"), "[mode]\ngame = toy\nname = plain\n[play]\nspeed = 2\n");
    assert_true(ph_director_play(
        director, &(ph_play_desc){&toy_game, .rules_file = in_folder("mine.ini")}, NULL));
    win_with(director, 7);

    ph_director_push(director, &stats_controller, NULL);
    play(director, "press mode.plain");
    assert_contains(text_on_screen(director), "plain|3 runs|3|");
    assert_contains(text_on_screen(director), "Best score|3|Accuracy|100%|");
    assert_contains(text_on_screen(director), "Changed rules|7|Score|");
    play(director, "press order.1\npress run.0\nkey end\nwait 1");
    assert_int_equal(number_in_state(director, "hits"), 3);

    play(director, "press menu");
    remove_tree(in_folder("data/replays"));
    play(director, "press run.0");
    assert_contains(text_on_screen(director), "Cannot show the replay");
    play(director, "key escape");
    assert_phase(director, "won");
    ph_director_destroy(director);
}

TEST(a_long_list_comes_in_pages_and_a_phone_shows_one_panel_at_a_time)
{
    ph_director *director = open_with_data(NULL);
    for (int i = 0; i < 45; i++)
        win_with(director, 0);
    ph_director_push(director, &stats_controller, NULL);
    ph_director_resize(director, ph_v2(390, 844), 1);
    assert_false(has_button(director, "run.0"));
    play(director, "press mode.all\npress previous");
    assert_contains(text_on_screen(director), "1–20 of 45");
    play(director, "press following\npress following\npress following\npress run.4");
    assert_contains(text_on_screen(director), "41–45 of 45");
    assert_contains(text_on_screen(director), "This run has no replay");
    assert_false(has_button(director, "run.5"));
    play(director, "key escape");
    assert_true(has_button(director, "mode.all"));
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changed_rules_and_help_are_listed_but_count_for_nothing),
        cmocka_unit_test(any_number_of_runs_is_plotted_in_order_with_the_true_mean),
        folder_test(a_run_is_marked_ranked_and_opens_its_replay),
        cmocka_unit_test(a_long_list_comes_in_pages_and_a_phone_shows_one_panel_at_a_time)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
