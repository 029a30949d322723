/* The statistics screen, and the totals behind it. */
#include "support/folder.h"
#include "support/screen.h"
#include "support/toy.h"

#include "program.h"
#include "stats/crossings.h"
#include "stats/stats.h"
#include "stats/summary.h"

#include "ufo/ufo.h"

#include <stdlib.h>

static ph_record run_of(const char *mode, int score, bool won, float seconds)
{
    return (ph_record){score, "ufo", mode, .won = won, .seconds = seconds, .result.score = score};
}

static const stats_mode mode_a = {"a"};

TEST(help_counts_for_nothing_and_a_continued_run_only_for_its_stars)
{
    ph_record runs[] = {run_of("a", 10, true, 50), run_of("a", 900, true, 1),
                        run_of("b", 70, true, 5),  run_of("a", 800, true, 2),
                        run_of("a", 30, false, 9), run_of("a", 30, true, 40),
                        run_of("a", 99, true, 3),  run_of("a", 5000, true, 1)};
    runs[0].result = (ph_result){10, .shots = 4, .hits = 1, .reaction = 0.5F};
    runs[1].first_round = 4;
    runs[1].result.stars = 2;
    runs[3].result = (ph_result){800, 3, .shots = 9, .hits = 9, .reaction = 0.1F, .helped = true};
    runs[6].game = "river";
    runs[7].custom = true;
    stats_summary sums = {0};
    stats_summarize(&sums, runs, PH_COUNT(runs), "ufo", &mode_a);
    assert_int_equal(sums.count, 5);
    assert_int_equal(sums.series[STATS_SCORE].values, 3);
    assert_near(sums.series[STATS_SCORE].best, 30, 0);
    assert_near(sums.series[STATS_STARS].best, 2, 0);
    assert_near(sums.series[STATS_REACTION].best, 0.5, 0);
    assert_near(sums.series[STATS_TIME].best, 40, 0);
    /* Three runs had no shots, which is a gap and not 0 %. */
    const stats_series *accuracy = &sums.series[STATS_ACCURACY];
    assert_near(accuracy->points[0], 25, 0);
    assert_true(accuracy->point_count == 4 && isnan(accuracy->points[3]));

    static const int ranking[] = {5, 4, 0, 1, 3};
    stats_sort(&sums, true);
    for (int i = 0; i < PH_COUNT(ranking); i++)
        assert_int_equal(sums.runs[i] - runs, ranking[i]);
    stats_sort(&sums, false);
    assert_ptr_equal(sums.runs[0], &runs[5]);
    stats_summarize(&sums, runs, PH_COUNT(runs), "ufo", NULL);
    assert_int_equal(sums.count, 7);
    stats_summary_free(&sums);
}

TEST(any_number_of_runs_is_plotted_in_order_with_the_true_mean)
{
    static const int counts[] = {1, 59, 60, 61, 119, 100000};
    ph_record *runs = ph_alloc(100000, sizeof *runs);
    for (int i = 0; i < 100000; i++)
        runs[i] = run_of("a", i, false, 1);
    stats_summary sums = {0};
    for (int i = 0; i < PH_COUNT(counts); i++) {
        int count = counts[i];
        stats_summarize(&sums, runs, count, "ufo", &mode_a);
        const stats_series *scores = &sums.series[STATS_SCORE];
        assert_int_equal(scores->point_count, count < STATS_POINTS ? count : STATS_POINTS);
        assert_near(scores->mean, (count - 1) / 2.0, count * 1e-5);
        assert_int_equal(scores->last, count - 1);
        for (int point = 1; point < scores->point_count; point++)
            assert_true(scores->points[point] > scores->points[point - 1]);
    }
    stats_summary_free(&sums);
    free(runs);
}

static ph_record random_run(ph_random *random)
{
    static const char *const names[] = {"classic", "campaign", "practice", "mine", "我的"};
    ph_record run = {.game = ph_random_chance(random, 0.8F) ? "ufo" : "river"};
    run.mode = names[ph_random_int(random, 0, PH_COUNT(names) - 1)];
    run.custom = ph_random_chance(random, 0.4F);
    run.won = ph_random_chance(random, 0.5F);
    run.seconds = (float)ph_random_int(random, 1, 300);
    run.first_round = ph_random_chance(random, 0.2F) ? 3 : 1;
    run.result.score = ph_random_int(random, 0, 500);
    run.result.stars = run.won ? ph_random_int(random, 0, 3) : 0;
    run.result.moves = run.won ? ph_random_int(random, 0, 20) : 0;
    run.result.shots = ph_random_int(random, 0, 5);
    run.result.hits = ph_random_int(random, 0, run.result.shots);
    run.result.helped = ph_random_chance(random, 0.2F);
    return run;
}

static int best_or_zero(const stats_summary *sums, stats_measure measure)
{
    return sums->series[measure].values > 0 ? (int)sums->series[measure].best : 0;
}

TEST(the_modes_add_up_to_the_game_and_each_row_agrees_with_its_plot)
{
    ph_record runs[200];
    stats_modes modes = {0};
    stats_summary all = {0}, one = {0};
    for (int count = 0; count <= PH_COUNT(runs); count += 5) {
        ph_random random = ph_random_seeded((uint64_t)count);
        for (int i = 0; i < count; i++)
            runs[i] = random_run(&random);
        stats_list_modes(&modes, runs, count, &ufo_game);
        stats_summarize(&all, runs, count, "ufo", NULL);
        assert_int_equal(modes.runs, all.count);
        for (int i = 0; i < modes.count; i++) {
            const stats_mode *mode = &modes.items[i];
            stats_summarize(&one, runs, count, "ufo", mode);
            assert_int_equal(mode->runs, one.count);
            assert_int_equal(mode->best.score, best_or_zero(&one, STATS_SCORE));
            assert_int_equal(mode->best.stars, best_or_zero(&one, STATS_STARS));
            assert_int_equal(mode->best.moves, best_or_zero(&one, STATS_MOVES));
            all.count -= one.count;
            all.wins -= one.wins;
            all.seconds -= one.seconds;
            all.shots -= one.shots;
            all.hits -= one.hits;
        }
        assert_true(!all.count && !all.wins && all.seconds == 0 && !all.shots && !all.hits);
    }
    stats_summary_free(&all);
    stats_summary_free(&one);
    stats_modes_free(&modes);
}

TEST(practice_has_no_stars_to_earn)
{
    ph_record runs[] = {run_of("campaign", 0, false, 9), run_of("practice", 50, true, 60)};
    stats_modes modes = {0};
    stats_list_modes(&modes, runs, PH_COUNT(runs), &ufo_game);
    assert_true(stats_mode_of(&modes, &runs[0])->has_stars);
    assert_false(stats_mode_of(&modes, &runs[1])->has_stars);
    stats_modes_free(&modes);
}

TEST(a_river_win_with_only_a_score_gets_its_crossings)
{
    ph_record runs[] = {run_of("classic", 73, true, 9), run_of("classic", 100, true, 9),
                        run_of("classic", 100, true, 9), run_of("classic", 100, true, 9)};
    runs[0].game = runs[1].game = runs[2].game = "river";
    runs[2].custom = true;
    stats_add_crossings(runs, PH_COUNT(runs));
    static const int crossings[] = {15, 11, 0, 0};
    for (int i = 0; i < PH_COUNT(runs); i++)
        assert_int_equal(runs[i].result.moves, crossings[i]);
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
    assert_contains(text_on_screen(director), "Changed rules|7|Score|");
    play(director, "press mine.plain");
    assert_contains(text_on_screen(director), "Best score|7|");
    play(director, "press mode.plain");
    assert_contains(text_on_screen(director), "plain|2 runs|3|plain|1 run|Changed rules|7|");
    assert_contains(text_on_screen(director), "Best score|3|Accuracy|100%|");
    play(director, "press order.1\npress run.0\nkey end\nwait 1");
    assert_int_equal(number_in_state(director, "hits"), 3);

    play(director, "press menu");
    remove_tree(in_folder("data/replays"));
    play(director, "press run.0");
    assert_contains(text_on_screen(director), "This run has no replay");
    play(director, "key escape");
    assert_phase(director, "won");
    ph_director_destroy(director);
}

TEST(one_miss_in_many_shots_is_not_100_percent)
{
    ph_director *director = open_with_data(NULL);
    play(director, "press start\nwait 1\nclick 5 300");
    for (thing disc; number_in_state(director, "hits") < 250;) {
        assert_true(things_in_state(director, &disc, 1));
        play(director, "click %f %f", disc.screen.x, disc.screen.y);
    }
    play(director, "key w\nwait 2");
    ph_director_push(director, &stats_controller, NULL);
    assert_contains(text_on_screen(director), "Accuracy|99%|");
    assert_null(strstr(text_on_screen(director), "|100%|Accuracy"));
    ph_director_destroy(director);
}

TEST(a_continued_run_says_where_it_began)
{
    ph_director *director = open_with_data(in_folder("data"));
    play(director, "press start\nkey n\nwait 2\nkey l\nwait 2");
    ph_director_destroy(director);
    director = open_with_data(in_folder("data"));
    play(director, "press continue\nkey w\nwait 2");
    ph_director_push(director, &stats_controller, NULL);
    assert_contains(text_on_screen(director), "plain|2 runs|");
    assert_contains(text_on_screen(director), "|From round 2|");
    assert_null(strstr(text_on_screen(director), "Changed rules"));
    ph_director_destroy(director);
}

TEST(a_run_of_another_copy_appears_while_the_screen_is_open)
{
    ph_director *first = open_with_data(in_folder("data"));
    ph_director *second = open_with_data(in_folder("data"));
    win_with(first, 1);
    ph_director_push(first, &stats_controller, NULL);
    play(first, "press mode.plain");
    win_with(second, 4);
    play(first, "wait 3");
    assert_contains(text_on_screen(first), "Best score|4|");
    ph_director_destroy(first);
    ph_director_destroy(second);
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
        cmocka_unit_test(help_counts_for_nothing_and_a_continued_run_only_for_its_stars),
        cmocka_unit_test(the_modes_add_up_to_the_game_and_each_row_agrees_with_its_plot),
        cmocka_unit_test(a_river_win_with_only_a_score_gets_its_crossings),
        cmocka_unit_test(practice_has_no_stars_to_earn),
        cmocka_unit_test(one_miss_in_many_shots_is_not_100_percent),
        folder_test(a_continued_run_says_where_it_began),
        folder_test(a_run_of_another_copy_appears_while_the_screen_is_open),
        cmocka_unit_test(any_number_of_runs_is_plotted_in_order_with_the_true_mean),
        folder_test(a_run_is_marked_ranked_and_opens_its_replay),
        cmocka_unit_test(a_long_list_comes_in_pages_and_a_phone_shows_one_panel_at_a_time)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
