/* Tests the order of the levels, and the daily puzzle. */
#include "support/check.h"

#include "river/model/chapters.h"
#include "river/model/daily.h"
#include "river/model/difficulty.h"
#include "river/model/generate.h"

static river_difficulty difficulty_of(const river_puzzle *puzzle)
{
    river_graph graph = river_graph_explore(puzzle);
    assert_true(graph.par > 0);
    river_difficulty difficulty = river_measure(&graph);
    river_graph_free(&graph);
    return difficulty;
}

static void assert_has_strings(const char *prefix, const char *name)
{
    static const char *const files[] = {"model/strings/en.ini", "model/strings/zh.ini"};
    char key[PH_NAME_SIZE];
    for (int i = 0; i < PH_COUNT(files); i++) {
        const char *text = ph_asset_find(river_assets, files[i])->bytes;
        assert_contains(text, ph_format(key, sizeof key, "\n%s.%s.title = ", prefix, name));
        assert_contains(text, ph_format(key, sizeof key, "\n%s.%s.about = ", prefix, name));
    }
}

TEST(levels_get_harder_within_each_chapter_and_lead_on)
{
    const char *const *level = river_chapters[0].levels;
    for (const river_chapter *chapter = river_chapters; chapter->id; chapter++) {
        assert_ptr_equal(chapter->levels, level);
        assert_has_strings("river.chapter", chapter->id);
        river_play_rules first = {0};
        for (int i = 0, points = 0; i < chapter->count; i++, level++) {
            ph_rules *file = river_built_in_rules(*level);
            const river_rules *rules = file->values;
            river_puzzle puzzle = river_puzzle_of(rules);
            river_difficulty difficulty = difficulty_of(&puzzle);
            assert_true(difficulty.points > points);
            assert_true(difficulty.crossings <= 20 || !chapter[1].id);
            points = difficulty.points;
            first = i == 0 ? rules->play : first;
            assert_true(rules->play.season == first.season && rules->play.place == first.place);
            assert_string_equal(file->name, *level);
            assert_string_equal(rules->play.next, level[1] ? level[1] : "none");
            assert_has_strings("river", *level);
            ph_rules_free(file);
        }
    }
    assert_null(*level);
    assert_true(river_level_number(level[-1]) >= 60);
}

TEST(the_measure_sees_a_step_back_and_a_trap)
{
    ph_rules *classic = river_built_in_rules("classic");
    ph_rules *bridge = river_built_in_rules("bridge-and-torch");
    river_puzzle puzzle = river_puzzle_of(classic->values);
    assert_int_equal(difficulty_of(&puzzle).steps_back, 1);
    assert_int_equal(difficulty_of(&puzzle).traps, 0);
    puzzle = river_puzzle_of(bridge->values);
    assert_int_equal(difficulty_of(&puzzle).steps_back, 0);
    assert_int_equal(difficulty_of(&puzzle).traps, 1);
    ph_rules_free(classic);
    ph_rules_free(bridge);
}

TEST(generated_rules_are_valid_unless_they_are_lost_at_the_start)
{
    ph_random random = ph_random_seeded(1);
    river_candidate candidate = {river_default_rules()};
    for (int i = 0; i < 600; i++) {
        river_generate(&candidate, (river_scenery)(i % (RIVER_WOODS + 1)), &random);
        ph_rules_fault fault;
        if (ph_rules_check(&(ph_rules){&river_schema, "drawn", &candidate.rules}, &fault, 1))
            assert_true(strstr(fault.cause, "unsolvable") || strstr(fault.cause, "too large"));
    }
}

static river_difficulty daily(uint64_t date, uint64_t *hash)
{
    river_rules rules = river_default_rules();
    rules.puzzle.daily = true;
    river_setup setup = river_setup_of(&rules, date);
    river_difficulty difficulty = difficulty_of(&setup.puzzle);
    *hash = ph_hash(*hash, &setup.puzzle.everyone, sizeof setup.puzzle.everyone);
    *hash = ph_hash(*hash, &difficulty, sizeof difficulty);
    return difficulty;
}

/* The hash must never change: stored replays hold only the date. */
TEST(the_daily_gets_harder_through_the_week_and_is_the_same_everywhere)
{
    /* Each begins on a Monday. They pass the ends of a year and of a leap February. */
    static const uint64_t weeks[][7] = {
        {20261228, 20261229, 20261230, 20261231, 20270101, 20270102, 20270103},
        {20270705, 20270706, 20270707, 20270708, 20270709, 20270710, 20270711},
        {20280228, 20280229, 20280301, 20280302, 20280303, 20280304, 20280305}};
    uint64_t hash = PH_HASH_START;
    for (int week = 0; week < PH_COUNT(weeks); week++)
        for (int day = 0, points = 0; day < 7; day++) {
            river_difficulty difficulty = daily(weeks[week][day], &hash);
            assert_true(difficulty.points > points);
            assert_in_range(difficulty.crossings, 5, 20);
            points = difficulty.points;
        }
    daily(0, &hash);
    daily(UINT64_MAX, &hash);
    assert_int_equal(hash, 0x60599E9E1B6270FEULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_get_harder_within_each_chapter_and_lead_on),
        cmocka_unit_test(the_measure_sees_a_step_back_and_a_trap),
        cmocka_unit_test(generated_rules_are_valid_unless_they_are_lost_at_the_start),
        cmocka_unit_test(the_daily_gets_harder_through_the_week_and_is_the_same_everywhere)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
