/* Plays the solver's way, one crossing at a time. */
#include "solving.h"

#include "support/check.h"

#include "river/model/judge.h"
#include "river/model/solver.h"

int solve(river_puzzle puzzle, const char *solutions)
{
    river_solution solution;
    assert_true(river_solve(&puzzle, &solution, NULL));
    if (solutions)
        assert_string_equal(solution.count.chars, solutions);
    river_state now = river_all_at(&puzzle, RIVER_NEAR);
    int cost = 0;
    for (int i = 0; i < solution.crossings; i++) {
        const river_crossing *move = &solution.moves[i];
        assert_true(move->from == now.boat && river_linked(&puzzle, move->from, move->to));
        assert_true(river_can_sail(&puzzle, move->load));
        assert_true(
            river_boat_bears(&puzzle, river_people(move->load), river_weight(&puzzle, move->load)));
        now = river_after(now, move);
        cost += river_cost(&puzzle, &move->load);
        for (int role = 0; role < puzzle.role_count; role++)
            assert_true(now.at[move->from].of[role] >= 0);
        assert_int_equal(river_judge(&puzzle, &now, move).outcome,
                         i + 1 == solution.crossings ? RIVER_WON : RIVER_OPEN);
    }
    assert_int_equal(solution.cost, cost ? cost : RIVER_NONE);
    river_solution_free(&solution);
    return solution.cost;
}
