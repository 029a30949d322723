/* The report's classes, and the advice that follows from them. */
#include "support/check.h"

#include "ufo/model/advice.h"

#include <playhouse/random.h>

static const ph_vec2 middle = {0, 0};

static void pass_ticks(ufo_record *record, int ticks)
{
    while (ticks-- > 0)
        ufo_record_tick(record);
}

TEST(a_miss_is_ahead_or_behind_whichever_way_the_disc_flies)
{
    const ph_ray ray = {{3, 1, -20}, {0, 0, 1}};
    ufo_miss ahead = {0};
    ufo_miss behind = {0};
    ufo_miss_compare(&ahead, ray, 1, ph_v3(9, 0, 0), ph_v3(5, 0, 0), 2);
    ufo_miss_compare(&ahead, ray, 2, ph_v3(0, 0, 0), ph_v3(5, 0, 9), 2);
    ufo_miss_compare(&ahead, ray, 3, ph_v3(0, 9, 0), ph_v3(5, 0, 0), 2);
    ufo_miss_compare(&behind, ray, 1, ph_v3(0, 0, 0), ph_v3(-5, 0, 0), 2);
    assert_at(ph_v3(ahead.by.x, ahead.by.y, (float)ahead.disc), 1.5F, 0.5F, 2);
    assert_at(ph_v3(behind.by.x, behind.by.y, 0), -1.5F, 0.5F, 0);
}

TEST(each_kind_of_miss_has_its_class)
{
    ufo_record record = {0};
    const ph_vec2 edge = {0.9F, 0};
    assert_int_equal(ufo_record_miss(&record, &(ufo_miss){middle, 1, {-2, 1}}, middle),
                     UFO_SHOT_BEHIND);
    assert_int_equal(ufo_record_miss(&record, &(ufo_miss){middle, 1, {1, -2}}, middle),
                     UFO_SHOT_ASIDE);
    assert_int_equal(ufo_record_miss(&record, &(ufo_miss){middle, 1, {7, 0}}, edge), UFO_SHOT_FAR);
    ufo_record_escape(&record, middle, edge, false);
    assert_int_equal(ufo_record_miss(&record, &(ufo_miss){middle, 1, {2, 1}}, middle),
                     UFO_SHOT_AHEAD);
    assert_int_equal(record.discs[UFO_DISC_IGNORED], 1);
    assert_int_equal(ufo_record_miss(&record, &(ufo_miss){edge, 1, {5, 0}}, middle), UFO_SHOT_LATE);
    assert_int_equal(ufo_record_miss(&record, &(ufo_miss){edge}, edge), UFO_SHOT_LATE);
    assert_int_equal(record.discs[UFO_DISC_IGNORED], 0);
    assert_int_equal(record.discs[UFO_DISC_MISSED], 1);
    pass_ticks(&record, UFO_LATE_TICKS);
    assert_int_equal(ufo_record_miss(&record, &(ufo_miss){edge}, edge), UFO_SHOT_FAR);
}

TEST(the_record_keeps_the_median_reaction_and_the_places)
{
    ufo_record record = {0};
    pass_ticks(&record, 100);
    ufo_record_hit(&record, ph_v2(-0.9F, 0.9F), 30);
    pass_ticks(&record, 12);
    ufo_record_hit(&record, middle, 90); /* counts from the hit before */
    pass_ticks(&record, 300);
    ufo_record_hit(&record, middle, 60);
    ufo_record_escape(&record, ph_v2(7, -7), middle, true);
    assert_near(record.median_reaction, 0.5, 0);
    assert_int_equal(record.zones[0][0].hits, 1);
    assert_int_equal(record.zones[UFO_ZONES_ACROSS - 1][UFO_ZONES_ACROSS - 1].tries, 1);
}

TEST(the_slices_cover_the_whole_run_even_after_the_last_shot)
{
    ufo_record record = {0};
    for (int second = 1; second <= 200; second++) {
        pass_ticks(&record, PH_TICK_RATE);
        if (second <= 100)
            ufo_record_hit(&record, middle, 1);
        if (second == 60)
            assert_int_equal(ufo_slice_seconds(&record), 5);
    }
    assert_int_equal(record.slices_used, 10);
    for (int i = 0; i < 10; i++)
        assert_int_equal(record.slices[i].tries, i < 5 ? 20 : 0);
}

/* A player with habits of their own: each event has its own chance, and hits favour one side. */
static void play_at_random(ufo_record *record, ph_random *random)
{
    float chances[5];
    for (int i = 0; i < PH_COUNT(chances); i++)
        chances[i] = ph_random_chance(random, 0.5F) ? ph_random_float(random, 0, 1) : 0;
    ph_vec3 habit = ph_random_point(random, ph_v3(-2, -2, 0), ph_v3(2, 2, 1));
    for (int step = ph_random_int(random, 0, 60); step > 0; step--) {
        ph_vec3 at = ph_random_point(random, ph_v3(-1, -1, 0), ph_v3(1, 1, 1));
        ph_vec2 place = {at.x, at.y};
        pass_ticks(record, ph_random_int(random, 1, 70));
        if (ph_random_chance(random, chances[0] + ph_dot(at, habit) / 4))
            ufo_record_hit(record, place, 20);
        else if (ph_random_chance(random, chances[1]))
            ufo_record_escape(record, place, place, at.z < chances[2]);
        if (ph_random_chance(random, chances[3]))
            ufo_record_miss(
                record, &(ufo_miss){place, at.z < habit.z, {habit.x + 3 * at.x, habit.y + at.y}},
                ph_v2(place.x / 2, place.y / 2));
        if (ph_random_chance(random, chances[4] / 4))
            ufo_record_decoy(record);
    }
}

static ufo_attempts zones_in(const ufo_record *record, int left, int top, int right, int bottom)
{
    ufo_attempts sum = {0};
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            sum = (ufo_attempts){sum.hits + record->zones[row][column].hits,
                                 sum.tries + record->zones[row][column].tries};
    return sum;
}

static void assert_advice_fits(const ufo_record *record, ufo_advice advice)
{
    const int *shots = record->shots;
    ufo_attempts all = zones_in(record, 0, 0, 4, 4);
    int misses = 0;
    int largest = record->discs[UFO_DISC_IGNORED];
    for (int kind = UFO_SHOT_HIT + 1; kind < UFO_SHOT_CLASSES; kind++) {
        misses += shots[kind];
        largest = shots[kind] > largest ? shots[kind] : largest;
    }
    const ufo_attempts shown[UFO_TIPS] = {
        [UFO_TIP_CLEAN] = all,
        [UFO_TIP_LEFT] = zones_in(record, 0, 0, 2, 4),
        [UFO_TIP_RIGHT] = zones_in(record, 2, 0, 4, 4),
        [UFO_TIP_TOP] = zones_in(record, 0, 0, 4, 2),
        [UFO_TIP_BOTTOM] = zones_in(record, 0, 2, 4, 4),
        [UFO_TIP_IGNORED] = {record->discs[UFO_DISC_IGNORED], all.tries},
        [UFO_TIP_BEHIND] = {shots[UFO_SHOT_BEHIND], misses},
        [UFO_TIP_AHEAD] = {shots[UFO_SHOT_AHEAD], misses},
        [UFO_TIP_BOTH_WAYS] = {shots[UFO_SHOT_BEHIND] + shots[UFO_SHOT_AHEAD], misses},
        [UFO_TIP_ASIDE] = {shots[UFO_SHOT_ASIDE], misses},
        [UFO_TIP_LATE] = {shots[UFO_SHOT_LATE], misses},
        [UFO_TIP_FAR] = {shots[UFO_SHOT_FAR], misses},
        [UFO_TIP_DECOYS] = {shots[UFO_SHOT_DECOY], misses}};
    assert_int_equal(advice.part, shown[advice.tip].hits);
    assert_int_equal(advice.whole, shown[advice.tip].tries);
    assert_int_equal(advice.tip == UFO_TIP_NO_SHOTS, misses + all.hits == 0);
    assert_int_equal(advice.tip == UFO_TIP_CLEAN,
                     ph_percent(all.hits, all.tries) >= 90 &&
                         ph_percent(all.hits, all.hits + misses) >= 90);
    if (advice.tip >= UFO_TIP_IGNORED)
        assert_true(advice.part >= largest);
    else if (advice.tip >= UFO_TIP_LEFT)
        assert_true(ph_percent(advice.part, advice.whole) + 40 <=
                    ph_percent(all.hits - advice.part, all.tries - advice.whole));
}

TEST(the_advice_follows_from_the_numbers_shown)
{
    int given[UFO_TIPS] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        ph_random random = ph_random_seeded(seed);
        ufo_record record = {0};
        play_at_random(&record, &random);
        ufo_advice advice = ufo_advise(&record);
        assert_advice_fits(&record, advice);
        given[advice.tip]++;
    }
    for (int tip = 0; tip < UFO_TIPS; tip++)
        assert_true(given[tip] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_miss_is_ahead_or_behind_whichever_way_the_disc_flies),
        cmocka_unit_test(each_kind_of_miss_has_its_class),
        cmocka_unit_test(the_record_keeps_the_median_reaction_and_the_places),
        cmocka_unit_test(the_slices_cover_the_whole_run_even_after_the_last_shot),
        cmocka_unit_test(the_advice_follows_from_the_numbers_shown)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
