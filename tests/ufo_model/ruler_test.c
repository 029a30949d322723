/* What the rulers of the built-in modes launch, and when. */
#include "modes.h"

#include "ufo/model/schedule.h"

enum { SEEDS = 600 };

/* Runs the round with an empty sky, and returns how many launches it kept. */
static int launches_of(const ufo_rules *rules, int round, uint64_t seed, ufo_launch *launches,
                       int capacity)
{
    ufo_schedule schedule = ufo_schedule_round(rules, &rules->rounds.items[round], seed);
    int count = 0;
    while (!ufo_schedule_finished(&schedule) && count < capacity) {
        ufo_schedule_tick(&schedule, 0);
        while (count < capacity && ufo_schedule_launch(&schedule, 0, &launches[count]))
            count++;
    }
    return count;
}

TEST(classic_has_its_three_kinds)
{
    static const ufo_disc expected[] = {{"white", .size = 1.35F, .speed = 4, .points = 1},
                                        {"grey", .size = 1, .speed = 6, .points = 2},
                                        {"black", .size = 0.7F, .speed = 8, .points = 4}};
    ph_rules *rules = mode_rules("classic");
    const ufo_rules *classic = rules->values;
    assert_int_equal(classic->discs.count, 3);
    for (int i = 0; i < 3; i++) {
        const ufo_disc *disc = &classic->discs.items[i];
        assert_string_equal(disc->name, expected[i].name);
        assert_near(disc->size, expected[i].size, 0);
        assert_near(disc->speed, expected[i].speed, 0);
        assert_int_equal(disc->points, expected[i].points);
    }
    ph_rules_free(rules);
}

TEST(classic_keeps_its_shares_and_its_throw)
{
    static const double shares[3][3] = {{1, 0, 0}, {0.38, 0.62, 0}, {0.06, 0.31, 0.63}};
    ph_rules *rules = mode_rules("classic");
    const ufo_rules *classic = rules->values;
    for (int round = 0; round < 3; round++) {
        int kinds[3] = {0};
        int from_left = 0;
        double heights = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            ufo_launch launches[11];
            assert_int_equal(launches_of(classic, round, seed, launches, 11), 10);
            for (const ufo_launch *l = launches; l < launches + 10; l++) {
                float speed = l->disc->speed;
                assert_true(fabsf(l->from.x) == 12 && l->from.z == 0);
                assert_near(l->from.y, 2, 2);
                assert_at(l->velocity, -l->from.x / 10 * speed, speed, 0);
                assert_true(l->flight == UFO_BALLISTIC && l->gravity == 9.8F);
                assert_near(l->size, l->disc->size, 0);
                kinds[l->disc - classic->discs.items]++;
                from_left += l->from.x < 0;
                heights += l->from.y;
            }
        }
        for (int kind = 0; kind < 3; kind++)
            assert_near(kinds[kind] / (10.0 * SEEDS), shares[round][kind],
                        shares[round][kind] > 0 ? 0.02 : 0);
        assert_near(from_left / (10.0 * SEEDS), 0.5, 0.02);
        assert_near(heights / (10.0 * SEEDS), 2, 0.05);
    }
    ph_rules_free(rules);
}

TEST(arcade_has_one_kind_a_round_on_its_arc)
{
    static const char *const kinds[] = {"green", "yellow", "red"};
    ph_rules *rules = mode_rules("arcade");
    float larger = INFINITY;
    for (int round = 0; round < 3; round++) {
        ufo_launch launches[31] = {0};
        int to_left = 0;
        int count = launches_of(rules->values, round, 1, launches, 31);
        assert_int_equal(count, 30);
        for (const ufo_launch *l = launches; l < launches + count; l++) {
            assert_string_equal(l->disc->name, kinds[round]);
            assert_int_equal(l->disc->points, round + 1);
            assert_near(l->speed, 10 + 5 * round, 0);
            assert_true(l->flight == UFO_ARC && l->size < larger);
            assert_true(fabsf(l->from.x) <= 6 && l->from.y == 0 && l->from.z == 0);
            assert_true(fabsf(l->to.x) == 32 && l->to.y >= 0 && l->to.y <= 25 && l->to.z == 30);
            to_left += l->to.x < 0;
        }
        assert_in_range(to_left, 6, 24);
        larger = launches[0].size;
    }
    ph_rules_free(rules);
}

TEST(a_round_knows_its_discs_beforehand_and_volleys_reach_five)
{
    ph_rules *rules = mode_rules("campaign");
    const ufo_rules *campaign = rules->values;
    int largest = 0;
    int decoys = 0;
    int flights[UFO_FLIGHTS] = {0};
    assert_true(campaign->rounds.count >= 10);
    for (int round = 0; round < campaign->rounds.count; round++) {
        ufo_schedule schedule = ufo_schedule_round(campaign, &campaign->rounds.items[round], 3);
        int targets = 0;
        while (!ufo_schedule_finished(&schedule)) {
            ufo_launch launch;
            ufo_schedule_tick(&schedule, 0);
            if (!ufo_schedule_launch(&schedule, 0, &launch))
                continue;
            *(ufo_is_decoy(launch.disc) ? &decoys : &targets) += 1;
            flights[launch.flight]++;
            largest = schedule.trial.discs > largest ? schedule.trial.discs : largest;
            assert_true(schedule.trial.shots >= schedule.trial.discs);
        }
        assert_int_equal(schedule.trials, 10);
        assert_int_equal(schedule.targets, targets);
    }
    assert_int_equal(largest, 5);
    assert_true(decoys > 0 && flights[UFO_BALLISTIC] && flights[UFO_ARC] && flights[UFO_PHYSICS]);
    ph_rules_free(rules);
}

TEST(the_campaign_brings_in_one_thing_at_a_time)
{
    static const int first_in[UFO_TRAITS] = {[UFO_HAS_VOLLEYS] = 2,
                                             [UFO_HAS_DECOYS] = 4,
                                             [UFO_HAS_ARCS] = 5,
                                             [UFO_HAS_PHYSICS] = 7,
                                             [UFO_HAS_WIND] = 8};
    ph_rules *rules = mode_rules("campaign");
    const ufo_rules *campaign = rules->values;
    for (ufo_trait trait = 0; trait < UFO_TRAITS; trait++)
        for (int round = 1; round <= first_in[trait]; round++)
            assert_int_equal(ufo_round_has(campaign, &campaign->rounds.items[round - 1], trait),
                             round == first_in[trait]);
    ph_rules_free(rules);
}

TEST(a_volley_is_any_whole_number_of_its_range)
{
    ph_random random = ph_random_seeded(1);
    int counts[6] = {0};
    int discs = 0;
    for (int i = 0; i < 3000; i++) {
        counts[ufo_draw_trial(&(ufo_ruler){.volley = {2, 4}}, &random).discs]++;
        discs += ufo_draw_trial(&(ufo_ruler){.volley = {1.25F, 1.25F}}, &random).discs;
    }
    assert_int_equal(counts[2] + counts[3] + counts[4], 3000);
    assert_near(counts[2], 1000, 90);
    assert_near(counts[4], 1000, 90);
    assert_near(discs / 3000.0, 1.25, 0.03);
}

TEST(kinds_of_one_mode_differ_in_more_than_colour)
{
    static const char *const modes[] = {"campaign", "classic", "arcade", "daily"};
    for (int mode = 0; mode < PH_COUNT(modes); mode++) {
        ph_rules *rules = mode_rules(modes[mode]);
        const ufo_rules *values = rules->values;
        const ufo_disc *discs = values->discs.items;
        for (int a = 0; a < values->discs.count; a++)
            for (int b = 0; b < a; b++)
                assert_true(discs[a].marking != discs[b].marking ||
                            ufo_is_decoy(&discs[a]) != ufo_is_decoy(&discs[b]));
        ph_rules_free(rules);
    }
}

TEST(the_check_names_what_no_single_key_shows)
{
    ph_buffer faults = {0};
    assert_null(parse_rules("[mode]\ngame = ufo\nname = t\n"
                            "[play]\nfirst_round = 2\n"
                            "[disc d]\n[launcher l]\n"
                            "[ruler r]\ndiscs = d\nlaunchers = l\nvolley = 1 to 21\n"
                            "[round]\nruler = r\ntrials = 1000\n",
                            &faults));
    assert_contains(faults.chars, "test.ini:5: first_round is 2, but the last round is 1");
    assert_contains(faults.chars, "test.ini:14: 1000 trials of ruler \"r\" could make 21000 discs");
    ph_buffer_free(&faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_has_its_three_kinds),
        cmocka_unit_test(classic_keeps_its_shares_and_its_throw),
        cmocka_unit_test(arcade_has_one_kind_a_round_on_its_arc),
        cmocka_unit_test(a_round_knows_its_discs_beforehand_and_volleys_reach_five),
        cmocka_unit_test(the_campaign_brings_in_one_thing_at_a_time),
        cmocka_unit_test(a_volley_is_any_whole_number_of_its_range),
        cmocka_unit_test(kinds_of_one_mode_differ_in_more_than_colour),
        cmocka_unit_test(the_check_names_what_no_single_key_shows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
