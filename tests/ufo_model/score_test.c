/* Points, streaks, quotas, stars and adaptive difficulty. */
#include "support/check.h"

#include "ufo/model/difficulty.h"
#include "ufo/model/score.h"

static const ufo_disc amber = {.size = 2, .speed = 10, .points = 20};
static const ufo_disc balloon = {.size = 2, .speed = 10, .points = -40};
static const ufo_launch plain = {&amber, .size = 2, .speed = 10};
static const ufo_launch decoy = {&balloon, .size = 1, .speed = 20};
static const ufo_scoring streaks = {1, 1, .streak_step = 2, .top_multiplier = 3, .miss_cost = 5};

TEST(points_go_by_kind_size_and_speed_together)
{
    assert_int_equal(ufo_worth(&streaks, &plain), 20);
    assert_int_equal(ufo_worth(&streaks, &(ufo_launch){&amber, .size = 1, .speed = 10}), 40);
    assert_int_equal(ufo_worth(&streaks, &(ufo_launch){&amber, .size = 1, .speed = 15}), 60);
    assert_int_equal(ufo_worth(&(ufo_scoring){0}, &(ufo_launch){&amber, .size = 1, .speed = 15}),
                     20);
    assert_int_equal(ufo_worth(&streaks, &decoy), -40);
}

TEST(a_streak_multiplies_until_a_miss_or_a_decoy)
{
    static const int earned[] = {20, 20, 40, 40, 60, 60, 60};
    ufo_score score = {0};
    ufo_score_begin_round(&score, &streaks, 0);
    for (int i = 0; i < PH_COUNT(earned); i++)
        assert_int_equal(ufo_score_hit(&score, &plain), earned[i]);
    ufo_score_escape(&score, &plain);
    assert_int_equal(ufo_multiplier(&score), 3);
    assert_int_equal(ufo_score_hit(&score, &decoy), -40);
    assert_int_equal(ufo_score_hit(&score, &plain), 20);
    assert_int_equal(ufo_score_miss(&score), -5);
    assert_int_equal(score.streak, 0);
    assert_int_equal(score.best_streak, 7);
    assert_memory_equal(&score.total, &((ufo_tally){275, 10, 8, 1, 1, 8}), sizeof(ufo_tally));
}

TEST(a_quota_counts_this_round_and_no_decoys)
{
    ufo_score score = {0};
    ufo_score_begin_round(&score, &streaks, 0);
    ufo_score_hit(&score, &plain);
    ufo_score_begin_round(&score, &streaks, UFO_ROUNDS_KEPT);
    ufo_score_hit(&score, &plain);
    ufo_score_escape(&score, &plain);
    ufo_score_escape(&score, &decoy);
    assert_true(ufo_score_passes(&score, &(ufo_round){.quota = 50, .pass_mark = 40}));
    assert_false(ufo_score_passes(&score, &(ufo_round){.quota = 51}));
    assert_false(ufo_score_passes(&score, &(ufo_round){.pass_mark = 41}));
}

TEST(the_score_never_overflows)
{
    const ufo_disc dear = {.size = 6, .speed = 1, .points = 1000};
    const ufo_scoring rich = {4, 4, .streak_step = 1, .top_multiplier = 10};
    ufo_score score = {0};
    ufo_score_begin_round(&score, &rich, 0);
    for (int i = 0; i < 1000; i++)
        ufo_score_hit(&score, &(ufo_launch){&dear, .size = 0.5F, .speed = 6});
    assert_in_range(score.total.points, UFO_TOP_SCORE / 10 * 9, UFO_TOP_SCORE);
}

TEST(the_difficulty_holds_players_of_any_skill_near_the_wanted_fraction)
{
    ph_random random = ph_random_seeded(1);
    for (int skill = 3; skill <= 9; skill += 2) {
        int hits = 0;
        for (int run = 0; run < 100; run++) {
            ufo_difficulty difficulty = ufo_difficulty_for(80);
            for (int disc = 0; disc < 50; disc++) {
                float odds = ph_exp(10 * ((float)skill / 10 - difficulty.level));
                bool hit = ph_random_chance(&random, odds / (1 + odds));
                ufo_difficulty_update(&difficulty, hit);
                hits += hit;
            }
        }
        assert_near(hits / 5000.0, 0.8, 0.06);
    }
}

TEST(the_hits_that_a_star_is_said_to_take_are_just_enough)
{
    for (int discs = 1; discs <= 400; discs++) {
        for (int stars = 1; stars <= 3; stars++) {
            int hits = ufo_hits_for_stars(stars, discs);
            assert_true(ufo_stars(&(ufo_tally){.downed = hits, .escaped = discs - hits}) >= stars);
            assert_true(ufo_stars(&(ufo_tally){.downed = hits - 1, .escaped = discs - hits + 1}) <
                        stars);
        }
    }
    assert_int_equal(ufo_hits_for_stars(2, 100), 75);
    assert_int_equal(ufo_hits_for_stars(3, 30), 27);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_go_by_kind_size_and_speed_together),
        cmocka_unit_test(a_streak_multiplies_until_a_miss_or_a_decoy),
        cmocka_unit_test(a_quota_counts_this_round_and_no_decoys),
        cmocka_unit_test(the_score_never_overflows),
        cmocka_unit_test(the_difficulty_holds_players_of_any_skill_near_the_wanted_fraction),
        cmocka_unit_test(the_hits_that_a_star_is_said_to_take_are_just_enough)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
