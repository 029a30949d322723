/* The searches that a class steps through, against the solver and the lesson's numbers. */
#include "support/check.h"

#include "river/model/chapters.h"
#include "river/model/rules.h"
#include "river/model/search.h"
#include "river/river.h"

static river_graph graph_of(const char *mode)
{
    ph_rules *rules = ph_mode_rules(&river_game, mode, NULL);
    river_puzzle puzzle = river_puzzle_of(rules->values);
    ph_rules_free(rules);
    return river_graph_explore(&puzzle);
}

typedef struct outcome {
    int steps, cost;
} outcome;

static outcome run_to_the_end(const river_graph *graph, river_strategy strategy)
{
    river_search search = river_search_begin(graph, strategy);
    while (river_search_step(&search)) {
        int frontier = 0;
        for (int i = 0; i < search.count; i++)
            frontier += search.found[i].step == 0;
        assert_int_equal(search.frontier, frontier);
    }
    outcome result = {search.steps, search.solved ? search.found[search.taken].cost : RIVER_NONE};
    river_search_free(&search);
    return result;
}

TEST(every_search_finds_a_way_and_a_star_a_best_one)
{
    for (const char *const *level = river_chapters[0].levels; *level; level++) {
        river_graph graph = graph_of(*level);
        for (int id = 0; id < graph.count; id++) {
            river_state at = river_graph_state(&graph, id);
            assert_true(river_estimate(&graph.puzzle, &at) <= river_graph_to_go(&graph, id));
        }
        if (graph.count < 1000) {
            assert_int_equal(run_to_the_end(&graph, RIVER_A_STAR).cost, graph.par);
            assert_true(run_to_the_end(&graph, RIVER_DEPTH_FIRST).cost >= graph.par);
            int cost = run_to_the_end(&graph, RIVER_BREADTH_FIRST).cost;
            assert_true(river_is_timed(&graph.puzzle) ? cost >= graph.par : cost == graph.par);
        }
        river_graph_free(&graph);
    }
}

TEST(with_no_solution_every_state_is_taken)
{
    river_rules rules = river_default_rules();
    rules.puzzle.priests = rules.puzzle.devils = 4;
    river_puzzle puzzle = river_puzzle_of(&rules);
    river_graph graph = river_graph_explore(&puzzle);
    for (river_strategy strategy = 0; strategy < RIVER_STRATEGIES; strategy++) {
        outcome result = run_to_the_end(&graph, strategy);
        assert_int_equal(result.steps, 11);
        assert_int_equal(result.cost, RIVER_NONE);
    }
    river_graph_free(&graph);
}

/* The table in docs/teaching.md. */
TEST(the_lesson_is_right)
{
    static const struct {
        const char *mode;
        int states;
        outcome outcomes[RIVER_STRATEGIES];
    } rows[] = {{"wolf-goat-cabbage", 10, {{10, 7}, {9, 7}, {9, 7}}},
                {"classic", 16, {{15, 11}, {12, 11}, {13, 11}}},
                {"level-15", 306, {{297, 15}, {189, 51}, {48, 15}}},
                {"pairs-4-island", 2625, {{2592, 16}, {912, 461}, {421, 16}}},
                {"bridge-and-torch", 30, {{26, 50}, {9, 23}, {10, 17}}}};
    for (int i = 0; i < PH_COUNT(rows); i++) {
        river_graph graph = graph_of(rows[i].mode);
        assert_int_equal(graph.count, rows[i].states);
        for (river_strategy strategy = 0; strategy < RIVER_STRATEGIES; strategy++) {
            outcome result = run_to_the_end(&graph, strategy);
            assert_int_equal(result.steps, rows[i].outcomes[strategy].steps);
            assert_int_equal(result.cost, rows[i].outcomes[strategy].cost);
        }
        river_graph_free(&graph);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_search_finds_a_way_and_a_star_a_best_one),
        cmocka_unit_test(with_no_solution_every_state_is_taken),
        cmocka_unit_test(the_lesson_is_right)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
