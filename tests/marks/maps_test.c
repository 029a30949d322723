/* Maps, traits, the later blessings and unlocks, played through moves. */
#include "marks/marks.h"
#include "marks/run.h"
#include "support/play.h"

#define HEAD "[mode]\ngame = marks\nname = t\n[marks]\nradius = 2\n[shrine]\nhealth = 99\n"
/* The lane runs straight down x = 0, from z = -12. */
#define GATE "[gate g]\n"
#define WAVE(enemy, pack) "[wave]\nenemies = " enemy "\npacks = 1\npack = " pack "\npriests = 0\n"

static const ph_schema *const schemas[] = {&marks_schema, NULL};
static ph_director *director;
static ph_scene *scene;
static marks_run *run;

/* Starts the game, and waits for the first pack. */
static void begin(const char *text, int blessing)
{
    ph_buffer errors = {0};
    ph_rules *rules = ph_rules_parse(schemas, "t", text, strlen(text), &errors);
    assert_non_null(rules);
    director = ph_director_create(&(ph_director_desc){.stepped = true});
    assert_true(ph_director_play(
        director, &(ph_play_desc){&marks_game, .rules = rules, .seeded = true}, NULL));
    ph_rules_free(rules);
    play(director, "press start");
    scene = ph_director_scene(director);
    run = ph_director_self(director);
    if (blessing >= 0) {
        run->battle.keeper.held.ranks[blessing] = 1;
        ph_publish(scene, &marks_rules_changed, run->battle.rules);
    }
    play(director, "wait 2.6");
}

static bool move(const char *name, float first, float second)
{
    return marks_run_move(scene, run, &(ph_move){name, {first, second}});
}

static const marks_attacker *first(void) { return marks_enemies_at(scene, 0); }

/* Marks the lane this far ahead of the first enemy, and waits for the strike. */
static void strike_ahead(float lead)
{
    assert_true(move("mark", 0, ph_position(scene, first()->node).z + lead));
    play(director, "wait 2.05");
}

/* Strikes at once, this far to the side of the first enemy. */
static void strike_beside(float offset)
{
    ph_vec3 at = ph_position(scene, first()->node);
    marks_strike(scene, &run->battle.strikes, ph_v3(at.x + offset, 0, at.z), false);
}

/* Ends the game, and returns how many were felled. */
static int finish(void)
{
    int felled = run->battle.keeper.felled;
    assert_null(ph_scene_error(scene));
    ph_director_destroy(director);
    return felled;
}

static void check_lanes(const marks_map *map)
{
    assert_true(map->gate_count >= 3);
    for (int i = 0; i < 2 * map->gate_count; i++) {
        const marks_lane *lane = &map->lanes[i / 2][i % 2];
        for (int p = 0; p < MARKS_LANE_POINTS; p++)
            assert_false(marks_is_blocked(map, lane->points[p]));
        assert_near(marks_shrine_distance(map, lane->points[MARKS_LANE_POINTS - 1]),
                    MARKS_SHRINE_RADIUS, 0.3);
    }
}

static bool crosses(const marks_map *map, int gate, marks_ground ground)
{
    for (int p = 0; p < MARKS_LANE_POINTS; p++)
        if (marks_ground_at(map, map->lanes[gate][0].points[p]) == ground)
            return true;
    return false;
}

static marks_map map_of(const char *mode, uint64_t seed)
{
    marks_map map;
    ph_rules *rules = ph_mode_rules(&marks_game, mode, NULL);
    assert_int_equal(marks_build_map(&map, rules->values, seed), -1);
    ph_rules_free(rules);
    check_lanes(&map);
    return map;
}

TEST(lanes_go_round_what_is_in_the_way)
{
    marks_map map = map_of("bridge", 0);
    assert_true(crosses(&map, 0, MARKS_BRIDGE) && crosses(&map, 2, MARKS_FORD));
    map = map_of("pass", 0);
    assert_true(map.lanes[1][0].points[32].x * map.lanes[1][1].points[32].x < -4);
    map = map_of("twin", 0);
    assert_true(map.lanes[0][0].points[63].x < 0 && map.lanes[3][0].points[63].x > 0);
    map = map_of("night", 0);
    for (uint64_t day = 20270101; day < 20270120; day++) {
        float home = map.shrines[0].x;
        map = map_of("daily", day);
        assert_true(map.shrines[0].x != home);
    }
}

TEST(a_gate_that_is_shut_in_is_refused)
{
    const char *text =
        HEAD GATE "[feature]\nkind = water\nz = 0\nlength = 80\n[enemy a]\n" WAVE("a", "1");
    ph_buffer errors = {0};
    assert_null(ph_rules_parse(schemas, "t", text, strlen(text), &errors));
    assert_non_null(strstr(errors.chars, "no way from this gate"));
    ph_buffer_free(&errors);
}

TEST(a_dodger_escapes_one_strike_and_then_stands_dazed)
{
    begin(HEAD GATE "[enemy a]\ntrait = dodges\n" WAVE("a", "1"), -1);
    play(director, "wait 2");
    strike_ahead(3);
    assert_true(first()->dazed);
    ph_vec3 at = ph_position(scene, first()->node);
    move("mark", at.x, at.z);
    play(director, "wait 2.05");
    assert_int_equal(finish(), 1);
}

TEST(a_shield_stops_only_a_strike_in_front)
{
    for (int behind = 0; behind < 2; behind++) {
        begin(HEAD GATE "[enemy a]\ntrait = shields\n" WAVE("a", "1"), -1);
        play(director, "wait 2");
        strike_ahead(behind ? 2 : 4);
        assert_int_equal(finish(), behind);
    }
}

TEST(a_burrower_is_safe_only_under_the_ground)
{
    for (int late = 0; late < 2; late++) {
        begin(HEAD GATE "[enemy a]\ntrait = burrows\n" WAVE("a", "1"), -1);
        play(director, "wait %g", late ? 4.5 : 2);
        strike_ahead(3);
        assert_int_equal(finish(), late);
    }
}

TEST(a_healer_gives_each_follower_one_more_health)
{
    begin(HEAD GATE "[enemy a]\ntrait = heals\nfollowers = b\n[enemy b]\n" WAVE("a", "2"), -1);
    play(director, "wait 8");
    for (int i = 0; i < 3; i++)
        assert_int_equal(marks_enemies_at(scene, i)->health, i == 0 ? 1 : 2);
    finish();
}

TEST(a_lord_changes_phase_and_its_fall_ends_the_wave)
{
    begin(HEAD GATE "[enemy a]\nbecomes = b\n[enemy b]\nrouts = yes\n[enemy c]\nspeed = 0.4\n" WAVE(
              "c", "5") "leader = a\n",
          -1);
    strike_ahead(3);
    assert_string_equal(first()->kind->name, "b");
    strike_ahead(3);
    play(director, "wait 3");
    assert_phase(director, "won");
    assert_int_equal(finish(), 1);
}

TEST(blessings_fell_what_a_plain_strike_misses)
{
    static const struct {
        marks_blessing blessing;
        float lead;
    } cases[] = {{MARKS_CHAIN, 6.5F}, {MARKS_EMBERS, 6}, {MARKS_VORTEX, 5.6F}};
    for (int i = 0; i < 2 * PH_COUNT(cases); i++) {
        begin(HEAD GATE "[enemy a]\n" WAVE("a", "1"), i % 2 ? (int)cases[i / 2].blessing : -1);
        play(director, "wait 2");
        strike_ahead(cases[i / 2].lead);
        play(director, "wait 2.1");
        assert_int_equal(finish(), i % 2);
    }
}

TEST(frost_halves_the_speed_of_an_enemy_that_the_strike_misses)
{
    for (int held = 0; held < 2; held++) {
        begin(HEAD GATE "[enemy a]\n" WAVE("a", "1"), held ? MARKS_FROST : -1);
        play(director, "wait 3");
        strike_beside(3);
        play(director, "wait 1");
        ph_vec3 before = ph_position(scene, first()->node);
        play(director, "wait 2");
        assert_near(ph_distance(before, ph_position(scene, first()->node)), held ? 1.5 : 3, 0.1);
        finish();
    }
}

TEST(focus_wounds_more_deeply_only_at_the_centre)
{
    for (int central = 0; central < 2; central++) {
        begin(HEAD GATE "[enemy a]\nhealth = 9\n" WAVE("a", "1"), MARKS_FOCUS);
        strike_beside(central ? 0 : 1.8F);
        assert_int_equal(first()->health, central ? 6 : 8);
        finish();
    }
}

TEST(burst_fells_the_neighbour_of_a_felled_enemy)
{
    for (int held = 0; held < 2; held++) {
        begin(HEAD GATE "[enemy a]\nspeed = 0.4\n" WAVE("a", "2"), -1);
        run->battle.keeper.held.ranks[MARKS_BURST] = 2 * held;
        play(director, "wait 10");
        ph_vec3 at = ph_position(scene, first()->node);
        ph_vec3 away = ph_sub(at, ph_position(scene, marks_enemies_at(scene, 1)->node));
        ph_vec3 point = ph_add(at, ph_times(ph_normalize(away), 2));
        marks_strike(scene, &run->battle.strikes, point, false);
        assert_int_equal(run->battle.keeper.felled, 1);
        play(director, "wait 0.5");
        assert_int_equal(finish(), 1 + held);
    }
}

TEST(haste_makes_a_mark_strike_a_fifth_sooner)
{
    begin(HEAD GATE "[enemy a]\n" WAVE("a", "1"), MARKS_HASTE);
    move("mark", 0, 0);
    play(director, "wait 1.55");
    assert_int_equal(run->battle.keeper.strikes, 0);
    play(director, "wait 0.1");
    assert_int_equal(run->battle.keeper.strikes, 1);
    finish();
}

TEST(mercy_mends_the_shrine_when_a_strike_fells_five)
{
    static const char *const packs[] = {HEAD GATE "[enemy a]\n" WAVE("a", "4"),
                                        HEAD GATE "[enemy a]\n" WAVE("a", "5")};
    for (int five = 0; five < 2; five++) {
        begin(packs[five], MARKS_MERCY);
        marks_keep_damage(&run->battle.keeper, 9);
        strike_beside(0);
        assert_int_equal(run->battle.keeper.health, 90 + five);
        assert_int_equal(finish(), 4 + five);
    }
}

TEST(a_mark_that_strikes_early_strikes_once_and_stays_out)
{
    begin(HEAD GATE "[enemy a]\nhealth = 9\nspeed = 0.4\n" WAVE("a", "1"), MARKS_TRIGGER);
    move("mark", 0, -12);
    move("mark", 0, -12);
    assert_int_equal(first()->health, 8);
    assert_int_equal(ph_factory_live(run->marks), 1);
    play(director, "wait 2.1");
    assert_int_equal(first()->health, 8);
    finish();
}

TEST(stars_unlock_handicaps_until_the_first_strike)
{
    begin(HEAD GATE "[blessings]\npool = earned\n[enemy a]\n" WAVE("a", "1"), MARKS_SPARE);
    assert_int_equal(run->stock.count, 4);
    assert_false(move("handicap", MARKS_NARROW, 0));
    assert_true(move("unlock", 9, 0));
    assert_false(move("unlock", 9, 0) || move("handicap", MARKS_MIGHT, 0) ||
                 move("handicap", 99, 0));
    assert_true(move("handicap", MARKS_NARROW, 0));
    assert_near(marks_run_reach(run), 1.7, 0.001);
    strike_ahead(12);
    assert_false(move("handicap", MARKS_NARROW, 0));
    finish();
}

TEST(only_what_is_unlocked_is_offered)
{
    ph_random random = ph_random_seeded(1);
    for (int stars = 0; stars <= 12; stars++) {
        bool seen[MARKS_BLESSING_COUNT] = {0};
        for (int i = 0; i < 200; i++)
            seen[marks_draw_offer(&(marks_blessings){0}, stars, &random).items[0]] = true;
        for (int b = 0; b < MARKS_BLESSING_COUNT; b++)
            assert_int_equal(seen[b],
                             !marks_is_handicap(b) && marks_blessing_table[b].stars <= stars);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lanes_go_round_what_is_in_the_way),
        cmocka_unit_test(a_gate_that_is_shut_in_is_refused),
        cmocka_unit_test(a_dodger_escapes_one_strike_and_then_stands_dazed),
        cmocka_unit_test(a_shield_stops_only_a_strike_in_front),
        cmocka_unit_test(a_burrower_is_safe_only_under_the_ground),
        cmocka_unit_test(a_healer_gives_each_follower_one_more_health),
        cmocka_unit_test(a_lord_changes_phase_and_its_fall_ends_the_wave),
        cmocka_unit_test(blessings_fell_what_a_plain_strike_misses),
        cmocka_unit_test(frost_halves_the_speed_of_an_enemy_that_the_strike_misses),
        cmocka_unit_test(focus_wounds_more_deeply_only_at_the_centre),
        cmocka_unit_test(burst_fells_the_neighbour_of_a_felled_enemy),
        cmocka_unit_test(haste_makes_a_mark_strike_a_fifth_sooner),
        cmocka_unit_test(mercy_mends_the_shrine_when_a_strike_fells_five),
        cmocka_unit_test(a_mark_that_strikes_early_strikes_once_and_stays_out),
        cmocka_unit_test(stars_unlock_handicaps_until_the_first_strike),
        cmocka_unit_test(only_what_is_unlocked_is_offered)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
