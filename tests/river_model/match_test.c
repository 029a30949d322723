/* Tests the match, the score, the map and the run, with no scene. */
#include "support/check.h"

#include "river/model/map.h"
#include "river/model/run.h"
#include "river/model/score.h"
#include "river/model/solver.h"

#include <playhouse/random.h>

enum { PRIEST = 0, DEVIL = 3 };

static river_match open_rules(const river_rules *rules)
{
    river_puzzle puzzle = river_puzzle_of(rules);
    return river_match_open(&puzzle, rules->play.time_limit);
}

static river_match open_classic(int time_limit)
{
    river_rules rules = river_default_rules();
    rules.play.time_limit = time_limit;
    return open_rules(&rules);
}

static river_outcome cross(river_match *match, river_place to)
{
    river_crossing move = river_match_cross(match, to);
    river_state landed = river_match_state(match, river_now(match));
    river_verdict verdict = river_judge(&match->puzzle, &landed, &move);
    river_match_decide(match, &verdict);
    return verdict.outcome;
}

static river_outcome make_move(river_match *match, const river_crossing *move)
{
    uint32_t changes = river_match_changes(match, move->load);
    for (int landing = 1; landing >= 0; landing--)
        for (int i = 0; i < match->figure_count; i++)
            if (changes >> i & 1U && (river_now(match)->places[i] == RIVER_BOAT) == landing) {
                assert_int_equal(river_match_may_send(match, i), RIVER_ALLOWED);
                river_match_send(match, i);
                changes &= ~(1U << i);
            }
    assert_int_equal(river_match_may_cross(match, move->to), RIVER_ALLOWED);
    return cross(match, move->to);
}

static river_outcome follow_hint(river_match *match, const river_graph *graph)
{
    river_state now = river_match_state(match, river_now(match));
    river_crossing move;
    assert_true(river_hint(graph, &now, (river_crowd){0}, &move));
    return make_move(match, &move);
}

TEST(says_why_a_move_is_refused)
{
    river_rules rules = river_default_rules();
    rules.puzzle.rowing_devils = 0;
    river_match match = open_rules(&rules);
    assert_int_equal(river_match_may_cross(&match, RIVER_FAR), RIVER_BOAT_EMPTY);
    river_match_send(&match, DEVIL);
    assert_int_equal(river_match_may_cross(&match, RIVER_FAR), RIVER_NO_ROWER);
    river_match_send(&match, PRIEST);
    assert_int_equal(river_match_may_send(&match, PRIEST + 1), RIVER_BOAT_FULL);
    assert_int_equal(river_match_may_cross(&match, RIVER_NEAR), RIVER_BOAT_HERE);
    assert_int_equal(river_match_may_cross(&match, RIVER_ISLAND), RIVER_NO_WAY);
    assert_int_equal(cross(&match, RIVER_FAR), RIVER_OPEN);
    assert_int_equal(river_match_may_send(&match, PRIEST + 1), RIVER_BOAT_ELSEWHERE);
    assert_int_equal(river_now(&match)->steps, 3);
    river_match_close(&match);
}

TEST(undo_and_redo_pass_through_a_loss_and_a_restart)
{
    river_match match = open_classic(0);
    river_match_send(&match, PRIEST);
    river_match_mark_helped(&match);
    assert_int_equal(cross(&match, RIVER_FAR), RIVER_RULE_BROKEN);
    river_match_restart(&match);
    river_match_restart(&match);
    assert_false(river_attempt_now(&match)->helped);

    river_match_undo(&match);
    assert_int_equal(river_now(&match)->verdict.outcome, RIVER_RULE_BROKEN);
    river_match_undo(&match);
    river_match_undo(&match);
    assert_false(river_can_undo(&match));
    assert_true(river_attempt_now(&match)->helped);
    for (int i = 0; i < 3; i++)
        river_match_redo(&match);
    assert_false(river_can_redo(&match));
    assert_int_equal(river_now(&match)->steps, 0);
    river_match_close(&match);
}

TEST(history_has_no_limit_and_a_new_move_drops_the_redo)
{
    river_match match = open_classic(0);
    for (int i = 0; i < 100000; i++)
        river_match_send(&match, PRIEST);
    while (river_can_undo(&match))
        river_match_undo(&match);
    assert_int_equal(river_now(&match)->steps, 0);
    river_match_send(&match, DEVIL);
    assert_false(river_can_redo(&match));
    river_match_close(&match);
}

TEST(only_undoing_the_end_of_the_time_winds_the_clock_back)
{
    river_match match = open_classic(1);
    for (int tick = 1; tick < PH_TICK_RATE; tick++) {
        assert_false(river_match_count_down(&match));
        if (tick == 10 || tick == 20)
            river_match_send(&match, PRIEST);
    }
    river_match_undo(&match);
    assert_true(river_match_count_down(&match));
    river_match_decide(&match, &(river_verdict){RIVER_OUT_OF_TIME});
    river_match_undo(&match);
    assert_int_equal(river_ticks_left(&match), PH_TICK_RATE - 10);
    assert_true(river_attempt_now(&match)->helped);
    river_match_close(&match);
}

TEST(stars_fall_with_each_detour)
{
    static const int stars[] = {3, 2, 2, 1};
    for (int detours = 0; detours < PH_COUNT(stars); detours++) {
        river_match match = open_classic(0);
        river_graph graph = river_graph_explore(&match.puzzle);
        river_match_send(&match, DEVIL);
        for (int i = 0; i < 2 * detours; i++)
            cross(&match, i % 2 ? RIVER_NEAR : RIVER_FAR);
        while (follow_hint(&match, &graph) == RIVER_OPEN)
            assert_int_equal(river_stars(&match, graph.par), 0);
        assert_int_equal(river_stars(&match, graph.par), stars[detours]);
        river_match_mark_helped(&match);
        assert_int_equal(river_stars(&match, graph.par), 0);
        river_graph_free(&graph);
        river_match_close(&match);
    }
}

TEST(the_map_shows_the_classic_graph_whole_and_the_way_as_help)
{
    river_match match = open_classic(0);
    river_graph graph = river_graph_explore(&match.puzzle);
    for (int i = 0; i < 3; i++)
        follow_hint(&match, &graph);
    static river_map map;
    river_map_fill(&map, &graph, &match, RIVER_MAP_COLUMNS, RIVER_MAP_ROWS);
    assert_int_equal(map.node_count, 16);
    for (int i = 0; i < map.edge_count; i++)
        assert_false(map.edges[i].shortest || map.nodes[map.edges[i].to].shortest);
    assert_false(river_attempt_now(&match)->helped);

    river_match_show_way(&match);
    assert_true(river_attempt_now(&match)->helped);
    river_map_fill(&map, &graph, &match, RIVER_MAP_COLUMNS, RIVER_MAP_ROWS);
    int visited = 0, shortest = 0, travelled = 0;
    for (int i = 0; i < map.node_count; i++) {
        visited += map.nodes[i].visited;
        shortest += map.nodes[i].shortest;
    }
    for (int i = 0; i < map.edge_count; i++)
        travelled += map.edges[i].travelled;
    assert_int_equal(map.node_count, 16);
    assert_int_equal(map.edge_count, 17);
    assert_int_equal(shortest, 14);
    assert_int_equal(visited, 4);
    assert_int_equal(travelled, 3);
    river_graph_free(&graph);
    river_match_close(&match);
}

typedef struct draw {
    ph_random random;
    int seen;
    river_crossing move;
} draw;

static void draw_move(void *user, const river_crossing *move, int next)
{
    (void)next;
    draw *d = user;
    if (ph_random_int(&d->random, 0, d->seen++) == 0)
        d->move = *move;
}

TEST(the_map_of_a_large_graph_always_holds_the_player)
{
    river_rules rules = {{7, 5, 2, 3, 2, .island = true, .direct = true}};
    river_match match = open_rules(&rules);
    river_graph graph = river_graph_explore(&match.puzzle);
    draw d = {ph_random_seeded(5)};
    static river_map map;
    for (int i = 0; i < 150; i++) {
        river_state now = river_match_state(&match, river_now(&match));
        int id = river_graph_find(&graph, &now), present = RIVER_NONE;
        river_map_fill(&map, &graph, &match, 8, 4 + i % 4);
        for (int n = 0; n < map.node_count; n++)
            present = map.nodes[n].present ? map.nodes[n].id : present;
        assert_int_equal(present, id);
        d.seen = 0;
        river_graph_visit(&graph, id, draw_move, &d);
        make_move(&match, &d.move);
    }
    river_graph_free(&graph);
    river_match_close(&match);
}

TEST(each_attempt_has_its_own_number_and_clock)
{
    river_match match = open_classic(0);
    for (int attempt = 0; attempt < 3; attempt++) {
        assert_int_equal(river_attempt_now(&match)->number, attempt);
        assert_int_equal(river_attempt_now(&match)->ticks, 0);
        river_match_send(&match, PRIEST);
        for (int tick = 0; tick <= attempt; tick++)
            river_match_tick(&match);
        river_match_restart(&match);
    }
    river_match_undo(&match);
    assert_int_equal(river_attempt_now(&match)->number, 2);
    assert_int_equal(river_attempt_now(&match)->ticks, 3);
    river_match_restart(&match);
    assert_int_equal(river_attempt_now(&match)->number, 4);
    river_match_close(&match);
}

TEST(a_score_gives_back_its_crossings)
{
    river_puzzle banks = {0}, island = {.island = true};
    for (int par = 3; par <= 43; par += 2)
        for (int crossings = par; crossings <= par + ph_max_int(4, par / 2); crossings++) {
            int score = river_score(par, crossings);
            assert_int_equal(river_crossings_for_score(&island, par, score), crossings);
            if (crossings % 2)
                assert_int_equal(river_crossings_for_score(&banks, par, score), crossings);
        }
}

TEST(the_boat_waits_for_the_last_to_board_and_checks_its_load_again)
{
    river_rules rules = river_default_rules();
    river_run run = river_run_open(&rules, 0);
    river_refusal refusal;
    assert_false(river_run_go(&run, RIVER_FAR, 0));
    assert_true(river_run_send(&run, DEVIL));
    assert_true(river_run_go(&run, RIVER_FAR, river_run_settling_ticks(&run)));
    river_match_tick(&run.match);
    assert_true(river_run_send(&run, DEVIL));
    for (int tick = 0; tick < run.step_ticks; tick++) {
        assert_false(river_run_end_wait(&run, &refusal));
        river_match_tick(&run.match);
    }
    assert_true(river_run_end_wait(&run, &refusal));
    assert_int_equal(refusal, RIVER_BOAT_EMPTY);
    assert_int_equal(run.activity.voyage, RIVER_DOCKED);
    river_run_close(&run);
}

static void refused(const char *lines, const char *error)
{
    ph_buffer text = {0}, errors = {0};
    ph_buffer_print(&text, "[mode]\ngame = river\nname = mine\n%s", lines);
    const ph_schema *const schemas[] = {&river_schema, NULL};
    assert_null(ph_rules_parse(schemas, "mine.ini", text.chars, (size_t)text.length, &errors));
    assert_contains(errors.chars, error);
    ph_buffer_free(&text);
    ph_buffer_free(&errors);
}

TEST(rules_that_cannot_be_played_are_errors)
{
    refused("[puzzle]\ndevils = 4", "mine.ini:5: unsolvable: 4 devils outnumber 3 priests");
    refused("[puzzle]\npriests = 0\ndevils = 0", "nobody to carry");
    refused("[puzzle]\nrowing_priests = 0\nrowing_devils = 0", "nobody can row");
    refused("[puzzle]\ndirect = no", "needs island");
    refused("[puzzle]\npriests = 13", "12");
    refused("[play]\nnext = level-99", "no built-in mode");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(says_why_a_move_is_refused),
        cmocka_unit_test(undo_and_redo_pass_through_a_loss_and_a_restart),
        cmocka_unit_test(history_has_no_limit_and_a_new_move_drops_the_redo),
        cmocka_unit_test(only_undoing_the_end_of_the_time_winds_the_clock_back),
        cmocka_unit_test(stars_fall_with_each_detour),
        cmocka_unit_test(the_map_shows_the_classic_graph_whole_and_the_way_as_help),
        cmocka_unit_test(the_map_of_a_large_graph_always_holds_the_player),
        cmocka_unit_test(each_attempt_has_its_own_number_and_clock),
        cmocka_unit_test(a_score_gives_back_its_crossings),
        cmocka_unit_test(the_boat_waits_for_the_last_to_board_and_checks_its_load_again),
        cmocka_unit_test(rules_that_cannot_be_played_are_errors)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
