/* Tests the solver on priests and devils, against known answers and a simple search. */
#include "solving.h"

#include "support/check.h"

#include "river/model/judge.h"
#include "river/model/limits.h"
#include "river/model/plain.h"
#include "river/model/solver.h"

#include <playhouse/random.h>

#include <stdlib.h>

static river_puzzle puzzle_of(river_puzzle_rules rules)
{
    return river_puzzle_of(&(river_rules){rules});
}

static river_puzzle plain(int priests, int devils, int seats)
{
    return puzzle_of((river_puzzle_rules){priests, devils, seats, priests, devils});
}

TEST(gives_the_published_answers)
{
    assert_int_equal(solve(plain(3, 3, 2), "4"), 11);
    assert_int_equal(solve(plain(4, 4, 2), "0"), RIVER_NONE);
    /* OEIS A356480: n + n with the smallest boat that works. */
    static const int fewest[] = {1, 5, 11, 9, 11, 9, 11, 13, 15};
    for (int n = 1; n <= PH_COUNT(fewest); n++) {
        int seats = 1;
        while (solve(plain(n, n, seats), NULL) == RIVER_NONE)
            seats++;
        assert_int_equal(solve(plain(n, n, seats), NULL), fewest[n - 1]);
    }
    assert_int_equal(solve(plain(10000, 10000, 4), NULL), 2 * 10000 - 3);
}

/* ---- A reference that shares nothing with the solver. It follows all walks a crossing at a time,
 * tries every load, and counts modulo a prime. ---- */

#define PRIME 1000000007U

typedef struct walks {
    struct walk_end {
        struct {
            int at[3][4]; /* priests who row, other priests, and the same for devils */
            int boat;
        } state;
        uint64_t ways;
        int depth;
    } * ends;
    int count, capacity;
} walks;

static bool eaten(const int *of) { return of[0] + of[1] > 0 && of[2] + of[3] > of[0] + of[1]; }

static void reach(walks *w, struct walk_end end)
{
    for (int i = w->count - 1; i >= 0 && w->ends[i].depth >= end.depth - 2; i--)
        if (memcmp(&w->ends[i].state, &end.state, sizeof end.state) == 0) {
            if (w->ends[i].depth == end.depth)
                w->ends[i].ways = (w->ends[i].ways + end.ways) % PRIME;
            return;
        }
    PH_RESERVE(w->ends, w->capacity, w->count + 1);
    w->ends[w->count++] = end;
}

static void try_every_load(int seats, walks *w, struct walk_end end, int to)
{
    int from = end.state.boat;
    int radix[4], loads = 1;
    for (int kind = 0; kind < 4; kind++) {
        radix[kind] = 1 + ph_min_int(seats, end.state.at[from][kind]);
        loads *= radix[kind];
    }
    for (int code = 0; code < loads; code++) {
        struct walk_end next = {end.state, end.ways, end.depth + 1};
        int load[4];
        for (int kind = 0, rest = code; kind < 4; rest /= radix[kind++]) {
            load[kind] = rest % radix[kind];
            next.state.at[from][kind] -= load[kind];
            next.state.at[to][kind] += load[kind];
        }
        next.state.boat = to;
        if (load[0] + load[2] > 0 && load[0] + load[1] + load[2] + load[3] <= seats &&
            !eaten(load) && !eaten(next.state.at[from]) && !eaten(next.state.at[to]))
            reach(w, next);
    }
}

static struct walk_end brute_force(const river_puzzle_rules *rules)
{
    walks w = {0};
    struct walk_end found = {.depth = RIVER_NONE};
    int p = ph_min_int(rules->priests, rules->rowing_priests);
    int d = ph_min_int(rules->devils, rules->rowing_devils);
    struct walk_end start = {{{{p, rules->priests - p, d, rules->devils - d}}}, 1};
    if (!eaten(start.state.at[0]))
        reach(&w, start);
    for (int i = 0; i < w.count; i++) {
        struct walk_end end = w.ends[i];
        if (memcmp(end.state.at[1], start.state.at[0], sizeof start.state.at[0]) == 0) {
            found = end;
            break;
        }
        for (int to = 0; to < (rules->island ? 3 : 2); to++)
            if (to != end.state.boat && (rules->direct || to + end.state.boat != 1))
                try_every_load(rules->seats, &w, end, to);
    }
    free(w.ends);
    return found;
}

/* Returns how many digits the count has. */
static int agree_with_brute_force(river_puzzle_rules rules)
{
    struct walk_end expected = brute_force(&rules);
    river_puzzle puzzle = puzzle_of(rules);
    assert_int_equal(solve(puzzle, NULL), expected.depth);
    river_solution solution;
    river_solve(&puzzle, &solution, NULL);
    uint64_t remainder = 0;
    for (const char *digit = solution.count.chars; *digit; digit++)
        remainder = (remainder * 10 + (uint64_t)(*digit - '0')) % PRIME;
    assert_int_equal(remainder, expected.ways);
    int digits = solution.count.length;
    river_solution_free(&solution);
    return digits;
}

static river_puzzle_rules random_rules(ph_random *random)
{
    river_puzzle_rules rules = {.island = ph_random_chance(random, 0.4F)};
    rules.direct = !rules.island || ph_random_chance(random, 0.5F);
    rules.seats = ph_random_int(random, 1, 5);
    rules.priests = ph_random_int(random, 0, rules.island ? 4 : 8);
    rules.devils = ph_random_int(random, rules.priests == 0, rules.priests ? rules.priests + 1 : 5);
    rules.rowing_priests = ph_random_int(random, 0, 2 * rules.priests);
    rules.rowing_devils = ph_random_int(random, 0, 2 * rules.devils);
    return rules;
}

TEST(agrees_with_brute_force_on_small_puzzles)
{
    ph_random random = ph_random_seeded(3);
    for (int i = 0; i < 400; i++)
        agree_with_brute_force(random_rules(&random));
}

TEST(counts_past_any_machine_word)
{
    assert_true(
        agree_with_brute_force((river_puzzle_rules){150, 140, 4, 150, 140, .direct = true}) > 40);
    assert_true(agree_with_brute_force((river_puzzle_rules){300, 2, 2, 300, 2, .direct = true}) >
                40);
}

TEST(a_hint_from_any_state_is_one_crossing_nearer)
{
    ph_random random = ph_random_seeded(4);
    for (int i = 0; i < 80; i++) {
        river_puzzle puzzle = puzzle_of(random_rules(&random));
        river_graph graph = river_graph_explore(&puzzle);
        for (int id = 0; id < graph.count; id++) {
            river_state here = river_graph_state(&graph, id);
            river_crossing move;
            int to_go = river_graph_to_go(&graph, id);
            assert_int_equal(to_go == RIVER_NONE, graph.par == RIVER_NONE);
            assert_int_equal(river_hint(&graph, &here, (river_crowd){0}, &move), to_go > 0);
            if (to_go <= 0)
                continue;
            river_state next = river_after(here, &move);
            assert_int_equal(river_judge(&puzzle, &next, &move).outcome,
                             to_go == 1 ? RIVER_WON : RIVER_OPEN);
            assert_int_equal(river_graph_to_go(&graph, river_graph_find(&graph, &next)), to_go - 1);
        }
        river_graph_free(&graph);
    }
}

TEST(a_hint_keeps_a_good_load_that_is_aboard)
{
    river_puzzle puzzle = plain(3, 3, 2);
    river_graph graph = river_graph_explore(&puzzle);
    river_state start = river_all_at(&puzzle, RIVER_NEAR);
    river_crossing move;
    assert_true(river_hint(&graph, &start, (river_crowd){{1, 0}}, &move));
    assert_int_equal(river_priests(&puzzle, move.load), 1);
    assert_int_equal(river_devils(&puzzle, move.load), 1);
    river_graph_free(&graph);
}

TEST(the_rule_holds_in_the_boat_under_way)
{
    river_puzzle puzzle = plain(4, 3, 3);
    river_state before = {{{{3, 3}}, {{1, 0}}}};
    river_crossing move = {{{1, 2}}, RIVER_NEAR, RIVER_FAR};
    river_state after = river_after(before, &move);
    assert_int_equal(river_broken_rule(&puzzle, after.at[RIVER_NEAR]), RIVER_NONE);
    assert_int_equal(river_broken_rule(&puzzle, after.at[RIVER_FAR]), RIVER_NONE);
    assert_true(river_people(move.load) <= puzzle.seats);
    river_verdict verdict = river_judge(&puzzle, &after, &move);
    assert_int_equal(verdict.outcome, RIVER_RULE_BROKEN);
    assert_int_equal(verdict.place, RIVER_BOAT);
}

TEST(refuses_what_is_too_large_unless_the_answer_is_plain)
{
    river_puzzle lopsided = plain(100000, 50000, 4), roomy = plain(100000, 100000, 50000);
    river_solution solution;
    ph_error error;
    assert_false(river_solve(&lopsided, &solution, &error));
    assert_contains(error.message, "the limit is");
    assert_false(river_solve(&roomy, &solution, &error));
    assert_contains(error.message, "crossings to try");
    assert_int_equal(solve(plain(1000000, 500000, 1500000), "1"), 1);
    assert_int_equal(solve(plain(500000, 1000000, 4), "0"), RIVER_NONE);
}

TEST(every_playable_size_is_within_the_limits)
{
    for (int devils = 0; devils <= 12; devils++) {
        river_puzzle puzzle =
            puzzle_of((river_puzzle_rules){12, devils, 6, 6, devils / 2, true, true});
        assert_true(river_within_limits(&puzzle, NULL));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_published_answers),
        cmocka_unit_test(agrees_with_brute_force_on_small_puzzles),
        cmocka_unit_test(counts_past_any_machine_word),
        cmocka_unit_test(a_hint_from_any_state_is_one_crossing_nearer),
        cmocka_unit_test(a_hint_keeps_a_good_load_that_is_aboard),
        cmocka_unit_test(the_rule_holds_in_the_boat_under_way),
        cmocka_unit_test(refuses_what_is_too_large_unless_the_answer_is_plain),
        cmocka_unit_test(every_playable_size_is_within_the_limits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
