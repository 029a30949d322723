#include "support/check.h"

#include "ufo/model/coach.h"
#include "ufo/model/record.h"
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
    assert_memory_equal(&score.total, &((ufo_tally){275, 10, 8, 1, 1}), sizeof(ufo_tally));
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

TEST(the_coach_holds_players_of_any_skill_near_the_wanted_share)
{
    ph_random random = ph_random_seeded(1);
    for (int skill = 3; skill <= 9; skill += 2) {
        int hits = 0;
        for (int run = 0; run < 100; run++) {
            ufo_coach coach = ufo_coach_for(80);
            for (int disc = 0; disc < 50; disc++) {
                float odds = ph_exp(10 * ((float)skill / 10 - coach.level));
                bool hit = ph_random_chance(&random, odds / (1 + odds));
                ufo_coach_note(&coach, hit);
                hits += hit;
            }
        }
        assert_near(hits / 5000.0, 0.8, 0.06);
    }
}

TEST(a_miss_is_ahead_or_behind_whichever_way_the_disc_flies)
{
    const ph_ray ray = {{3, 1, -20}, {0, 0, 1}};
    ph_vec2 ahead = ufo_miss_offset(ray, ph_v3(0, 0, 0), ph_v3(5, 0, 9), 2);
    ph_vec2 behind = ufo_miss_offset(ray, ph_v3(0, 0, 0), ph_v3(-5, 0, 0), 2);
    assert_at(ph_v3(ahead.x, ahead.y, 0), 1.5F, 0.5F, 0);
    assert_at(ph_v3(behind.x, behind.y, 0), -1.5F, 0.5F, 0);
}

TEST(the_record_keeps_medians_zones_and_every_shot)
{
    ufo_record record = {0};
    assert_near(ufo_median_reaction(&record), 0, 0);
    ufo_record_reaction(&record, 100, 30);
    ufo_record_reaction(&record, 112, 90); /* 12 ticks after the hit before */
    ufo_record_reaction(&record, 400, 60);
    assert_near(ufo_median_reaction(&record), 0.5, 0);

    ufo_record_zone(&record, ph_v3(-0.9F, 0.9F, 1), true);
    ufo_record_zone(&record, ph_v3(7, -7, 1), false);
    assert_int_equal(record.zones[0][0].hits, 1);
    assert_int_equal(record.zones[UFO_ZONE_ROWS - 1][UFO_ZONE_COLUMNS - 1].tries, 1);

    for (int second = 0; second < 200; second++)
        ufo_record_shot(&record, second * PH_TICK_RATE, second < 100);
    assert_int_equal(record.slices_used, 10);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(record.slices[i].tries, 20);
        assert_int_equal(record.slices[i].hits, i < 5 ? 20 : 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_go_by_kind_size_and_speed_together),
        cmocka_unit_test(a_streak_multiplies_until_a_miss_or_a_decoy),
        cmocka_unit_test(a_quota_counts_this_round_and_no_decoys),
        cmocka_unit_test(the_score_never_overflows),
        cmocka_unit_test(the_coach_holds_players_of_any_skill_near_the_wanted_share),
        cmocka_unit_test(a_miss_is_ahead_or_behind_whichever_way_the_disc_flies),
        cmocka_unit_test(the_record_keeps_medians_zones_and_every_shot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
