/* The upper bound of a mode's score. */
#include "modes.h"

#include "ufo/model/difficulty.h"
#include "ufo/model/highest.h"
#include "ufo/model/schedule.h"
#include "ufo/model/score.h"

static int highest_of(const char *text, int last_round)
{
    ph_buffer faults = {0};
    ph_rules *rules = parse_rules(text, &faults);
    assert_non_null(rules);
    int highest = ufo_highest_score(rules->values, last_round);
    ph_rules_free(rules);
    return highest;
}

#define RULES(ruler, more)                                                                \
    "[mode]\ngame = ufo\nname = t\n[disc a]\npoints = 3\n[disc b]\npoints = 50\n"         \
    "[disc c]\npoints = -9\n[launcher l]\n[ruler r]\nlaunchers = l\n" ruler "\n[round]\n" \
    "ruler = r\n" more

TEST(it_is_exact_where_nothing_is_left_to_chance)
{
    assert_int_equal(highest_of(RULES("discs = a 1, b 0", ""), 0), 30);
    assert_int_equal(highest_of(RULES("discs = c", ""), 0), 0);
    assert_int_equal(highest_of(RULES("discs = a\nvolley = 2", "seconds = 4\n"), 0), 24);
    assert_int_equal(highest_of(RULES("discs = a", "[scoring]\nstreak_step = 4\n"), 0),
                     3 * (4 + 4 * 2 + 2 * 3));
    assert_int_equal(highest_of(RULES("discs = a\nsize = 0.5", "[scoring]\nsize_bonus = 1\n"), 0),
                     60);
    assert_int_equal(highest_of(RULES("discs = a", "[round]\nruler = r\n"), 1), 60);
    assert_int_equal(
        highest_of(RULES("discs = a", "[round]\nruler = r\n[play]\nfirst_round = 2\n"), 1), 30);
}

/* Hits every disc in the tick of its launch. */
static void play_perfectly(const ufo_rules *rules, uint64_t seed)
{
    ufo_score score = {0};
    ufo_difficulty difficulty = ufo_difficulty_for(rules->play.adapt_to);
    for (int round = 0; round < rules->rounds.count; round++) {
        ufo_schedule schedule = ufo_schedule_round(rules, &rules->rounds.items[round], seed);
        ufo_score_begin_round(&score, &rules->scoring, round);
        while (!ufo_schedule_finished(&schedule) && !ufo_schedule_timed_out(&schedule)) {
            ufo_launch launch;
            ufo_schedule_tick(&schedule, 0);
            while (ufo_schedule_launch(&schedule, 0, &launch)) {
                ufo_difficulty_apply(&difficulty, &launch);
                ufo_difficulty_update(&difficulty, true);
                if (!ufo_is_decoy(launch.disc))
                    ufo_score_hit(&score, &launch);
            }
        }
        assert_in_range(score.total.points, 1, ufo_highest_score(rules, round));
    }
}

TEST(no_perfect_run_of_a_built_in_mode_passes_it)
{
    static const char *const modes[] = {"campaign", "classic", "arcade", "practice", "daily"};
    for (int i = 0; i < PH_COUNT(modes); i++) {
        ph_rules *rules = mode_rules(modes[i]);
        for (uint64_t seed = 0; seed < 40; seed++)
            play_perfectly(rules->values, seed);
        ph_rules_free(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_exact_where_nothing_is_left_to_chance),
        cmocka_unit_test(no_perfect_run_of_a_built_in_mode_passes_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
