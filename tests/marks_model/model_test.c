/* Tests of Attack Marks' model, with no scene. */
#include "marks/model/keeper.h"
#include "marks/model/route.h"
#include "marks/model/waves.h"
#include "support/check.h"

static const ph_schema *const schemas[] = {&marks_schema, NULL};

static ph_rules *mode(const char *path)
{
    const ph_asset *file = ph_asset_find(marks_assets, path);
    ph_buffer faults = {0};
    ph_rules *rules = ph_rules_parse(schemas, path, file->bytes, file->size, &faults);
    if (!rules)
        fail_msg("%s", faults.chars);
    return rules;
}

TEST(classic_is_three_marks_of_two_seconds_and_no_waves)
{
    ph_rules *rules = mode("modes/classic.ini");
    const marks_rules *classic = rules->values;
    assert_int_equal(classic->marks.count, 3);
    assert_near(classic->marks.seconds, 2, 0);
    assert_int_equal(classic->waves.count, 0);
    ph_rules_free(rules);
}

static float pressure(const marks_wave *wave)
{
    return (float)wave->packs * (wave->pack.low + wave->pack.high) / wave->interval;
}

TEST(defence_presses_harder_with_every_wave_until_the_last_endless_one)
{
    ph_rules *rules = mode("modes/defence.ini");
    const marks_rules *defence = rules->values;
    assert_true(defence->waves.count >= 10);
    marks_wave wave;
    float before = 0;
    int number = 1;
    for (; marks_plan_wave(defence, number, &wave); number++) {
        assert_true(pressure(&wave) >= before);
        assert_true(wave.pack.high <= MARKS_LARGEST_PACK);
        before = pressure(&wave);
    }
    assert_int_equal(number - 1, defence->waves.count + MARKS_MOST_ENDLESS_WAVES);
    ph_rules_free(rules);
}

TEST(endless_play_without_waves_is_a_fault)
{
    const char text[] = "[mode]\ngame = marks\nname = x\n[enemy imp]\n[endless]\nenemies = imp\n";
    ph_buffer faults = {0};
    assert_null(ph_rules_parse(schemas, "x.ini", text, sizeof text - 1, &faults));
    assert_contains(faults.chars, "x.ini:6: [endless] follows the last [wave]");
    ph_buffer_free(&faults);
}

TEST(what_would_be_ignored_or_rounded_is_a_fault)
{
    const char *const cases[][2] = {
        {"[enemy imp]\n", "x.ini:4: there is no [wave]"},
        {"[enemy imp]\n[wave]\nenemies = imp\npack = 2.5\n", "x.ini:7: pack takes whole numbers"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        char text[200];
        ph_format(text, sizeof text, "[mode]\ngame = marks\nname = x\n%s", cases[i][0]);
        ph_buffer faults = {0};
        assert_null(ph_rules_parse(schemas, "x.ini", text, strlen(text), &faults));
        assert_contains(faults.chars, cases[i][1]);
        ph_buffer_free(&faults);
    }
}

TEST(packs_keep_to_the_field_and_come_from_changing_sides)
{
    ph_rules *rules = mode("modes/siege.ini");
    const marks_rules *siege = rules->values;
    ph_random random = ph_random_seeded(1);
    float bearing = 0;
    for (int i = 0; i < 500; i++) {
        marks_wave wave;
        assert_true(marks_plan_wave(siege, 1 + i % 40, &wave));
        marks_pack pack = marks_draw_pack(siege, &wave, bearing, &random);
        assert_in_range(pack.count, 1, MARKS_LARGEST_PACK);
        assert_true(fabsf(pack.bearing) <= MARKS_FIELD_SPREAD);
        assert_true(fabsf(pack.bearing - bearing) >= 0.39F * MARKS_FIELD_SPREAD);
        assert_true(ph_length(marks_pack_place(&pack, pack.count - 1)) <= 4);
        bearing = pack.bearing;
    }
    ph_rules_free(rules);
}

TEST(every_route_reaches_the_shrine_at_its_speed)
{
    ph_random random = ph_random_seeded(2);
    for (int i = 0; i < 300; i++) {
        marks_enemy kind = {.gait = (marks_gait)(i % 3)};
        kind.speed = ph_random_float(&random, 0.4F, 10);
        float pace = ph_random_float(&random, 0.25F, 4);
        float bearing = ph_random_float(&random, -MARKS_FIELD_SPREAD, MARKS_FIELD_SPREAD);
        float variation = ph_random_float(&random, 0, 1);
        marks_route route = marks_plan_route(&kind, pace, bearing, ph_v3(0, 0, 0), variation);
        marks_stride stride;
        float seconds = 0;
        do {
            stride = marks_next_stride(&route);
            assert_true(stride.seconds > 0 && stride.rest >= 0);
            seconds += stride.rest + stride.seconds;
        } while (!stride.arrives);
        assert_near(ph_distance(stride.to, MARKS_SHRINE), MARKS_SHRINE_RADIUS, 0.01);
        assert_near(seconds, (MARKS_FIELD_DEPTH - MARKS_SHRINE_RADIUS) / (kind.speed * pace), 0.03);
    }
}

TEST(the_three_gaits_differ)
{
    float stray[3] = {0}, rest[3] = {0};
    for (int gait = 0; gait < 3; gait++) {
        marks_enemy kind = {.gait = (marks_gait)gait, .speed = 2};
        marks_route route = marks_plan_route(&kind, 1, 0, ph_v3(0, 0, 0), 0.5F);
        for (marks_stride stride = {0}; !stride.arrives;) {
            stride = marks_next_stride(&route);
            stray[gait] = ph_max(stray[gait], fabsf(stride.to.x));
            rest[gait] += stride.rest;
        }
    }
    assert_true(stray[MARKS_MARCH] == 0 && rest[MARKS_MARCH] == 0);
    assert_true(stray[MARKS_WEAVE] > 2 && rest[MARKS_WEAVE] == 0);
    assert_true(stray[MARKS_LEAP] == 0 && rest[MARKS_LEAP] > 4);
}

static const marks_rules plain = {.shrine = {.health = 10, .mend = 2},
                                  .scoring = {.bonus = 5, .streak = 3},
                                  .priests = {.penalty = 100, .damage = 3},
                                  .waves = {.count = 2}};

TEST(several_with_one_strike_earn_a_growing_bonus)
{
    const int expected[] = {0, 0, 5, 15, 30, 50, 75, 100};
    for (int felled = 0; felled < PH_COUNT(expected); felled++)
        assert_int_equal(marks_bonus(&plain, felled), expected[felled]);
}

TEST(a_struck_priest_costs_points_and_health)
{
    marks_keeper keeper = {0};
    marks_keep_rules(&keeper, &plain);
    marks_keep_strike(&keeper, &plain, (marks_impact){.felled = 3, .points = 120});
    marks_keep_strike(&keeper, &plain, (marks_impact){.priests = 1});
    assert_int_equal(keeper.score, 35);
    assert_int_equal(keeper.health, 7);
    assert_int_equal(keeper.hits, 1);
    marks_keep_strike(&keeper, &plain, (marks_impact){.priests = 3});
    assert_int_equal(keeper.score, 0);
    assert_int_equal(keeper.health, 0);
}

TEST(a_streak_multiplies_points_until_a_miss)
{
    const marks_impact one = {.felled = 1, .points = 10};
    const int expected[] = {10, 10, 20, 20, 20, 30, 30, 30, 40, 40, 40, 40};
    marks_keeper keeper = {0};
    for (int i = 0; i < PH_COUNT(expected); i++)
        assert_int_equal(marks_keep_strike(&keeper, &plain, one), expected[i]);
    marks_keep_blow(&keeper, &plain, (marks_impact){0});
    assert_int_equal(marks_multiplier(&keeper, &plain), 4);
    marks_keep_strike(&keeper, &plain, (marks_impact){0});
    assert_int_equal(marks_keep_strike(&keeper, &plain, one), 10);
}

TEST(blessings_are_offered_until_each_has_its_highest_rank)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        ph_random random = ph_random_seeded(seed);
        marks_keeper keeper = {0};
        marks_keep_rules(&keeper, &plain);
        int taken = 0;
        for (marks_offer offer;
             (offer = marks_draw_offer(&keeper.held, MARKS_BASIC_ONLY, &random)).count; taken++) {
            for (int i = 1; i < offer.count; i++)
                assert_int_not_equal(offer.items[i], offer.items[(i + 1) % offer.count]);
            marks_keep_blessing(&keeper, &plain, offer.items[0]);
        }
        assert_int_equal(taken, (MARKS_BOUNTY + 1) * MARKS_HIGHEST_RANK);
        assert_int_equal(keeper.health, 40);
        assert_int_equal(
            marks_keep_blow(&keeper, &plain, (marks_impact){.felled = 1, .points = 10}), 19);
    }
}

static int stars_after(int damage, int priests)
{
    marks_keeper keeper = {0};
    marks_keep_rules(&keeper, &plain);
    marks_keep_wave(&keeper, &plain, 1);
    assert_int_equal(keeper.stars, 0);
    marks_keep_strike(&keeper, &plain, (marks_impact){.priests = priests});
    marks_keep_damage(&keeper, damage);
    marks_keep_wave(&keeper, &plain, 2);
    marks_keep_wave(&keeper, &plain, 3);
    return keeper.stars;
}

TEST(stars_are_settled_by_the_last_listed_wave)
{
    assert_int_equal(stars_after(5, 0), 3);
    assert_int_equal(stars_after(6, 0), 2);
    assert_int_equal(stars_after(0, 1), 2);
    assert_int_equal(stars_after(3, 1), 1);
}

TEST(new_rules_keep_the_damage_but_never_fell_the_shrine)
{
    marks_keeper keeper = {0};
    marks_keep_rules(&keeper, &plain);
    marks_keep_damage(&keeper, 6);
    marks_keep_rules(&keeper, &(marks_rules){.shrine.health = 30});
    assert_int_equal(keeper.health, 24);
    marks_keep_rules(&keeper, &(marks_rules){.shrine.health = 4});
    assert_int_equal(keeper.health, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_is_three_marks_of_two_seconds_and_no_waves),
        cmocka_unit_test(defence_presses_harder_with_every_wave_until_the_last_endless_one),
        cmocka_unit_test(endless_play_without_waves_is_a_fault),
        cmocka_unit_test(packs_keep_to_the_field_and_come_from_changing_sides),
        cmocka_unit_test(every_route_reaches_the_shrine_at_its_speed),
        cmocka_unit_test(the_three_gaits_differ),
        cmocka_unit_test(several_with_one_strike_earn_a_growing_bonus),
        cmocka_unit_test(a_struck_priest_costs_points_and_health),
        cmocka_unit_test(what_would_be_ignored_or_rounded_is_a_fault),
        cmocka_unit_test(a_streak_multiplies_points_until_a_miss),
        cmocka_unit_test(blessings_are_offered_until_each_has_its_highest_rank),
        cmocka_unit_test(stars_are_settled_by_the_last_listed_wave),
        cmocka_unit_test(new_rules_keep_the_damage_but_never_fell_the_shrine)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
