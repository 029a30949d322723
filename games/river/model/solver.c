/* Reads hints and whole solutions from the state graph. */
#include "river/model/solver.h"

#include "river/model/limits.h"

#include <stdlib.h>

typedef struct hint_search {
    const river_graph *graph;
    river_crowd aboard;
    int to_go, changes;
    river_crossing *best;
} hint_search;

static void try_crossing(void *user, const river_crossing *move, int next)
{
    hint_search *search = user;
    int changes = 0;
    for (int kind = 0; kind < RIVER_KINDS; kind++)
        changes += abs(move->load.of[kind] - search->aboard.of[kind]);
    if (changes < search->changes && river_graph_to_go(search->graph, next) < search->to_go) {
        search->changes = changes;
        *search->best = *move;
    }
}

bool river_hint(const river_graph *graph, const river_state *state, river_crowd aboard,
                river_crossing *move)
{
    int id = river_graph_find(graph, state);
    if (id == RIVER_NONE)
        return false;
    hint_search search = {graph, aboard, river_graph_to_go(graph, id), INT_MAX, move};
    river_graph_visit(graph, id, try_crossing, &search);
    return search.changes < INT_MAX;
}

/* Two answers need no search, whatever the size: a start that is lost, and one trip for all. */
static bool solve_without_search(const river_puzzle *puzzle, river_solution *solution)
{
    river_crossing all = {puzzle->everyone, RIVER_NEAR, RIVER_FAR};
    if (river_outnumbered(all.load) || !river_can_sail(all.load)) {
        solution->crossings = RIVER_NONE;
        ph_buffer_print(&solution->count, "0");
        return true;
    }
    if (river_people(all.load) > puzzle->seats || !river_linked(puzzle, all.from, all.to))
        return false;
    solution->crossings = 1;
    solution->moves = ph_alloc(1, sizeof all);
    solution->moves[0] = all;
    ph_buffer_print(&solution->count, "1");
    return true;
}

bool river_solve(const river_puzzle *puzzle, river_solution *solution, ph_error *error)
{
    *solution = (river_solution){0};
    if (solve_without_search(puzzle, solution))
        return true;
    if (!river_within_limits(puzzle, error))
        return false;

    river_graph graph = river_graph_explore(puzzle);
    solution->crossings = graph.par;
    solution->moves = ph_alloc((size_t)river_max(graph.par, 0), sizeof *solution->moves);
    river_state state = river_all_at(puzzle, RIVER_NEAR);
    for (int i = 0; i < graph.par; i++) {
        river_hint(&graph, &state, (river_crowd){0}, &solution->moves[i]);
        state = river_after(state, &solution->moves[i]);
    }
    river_count_solutions(&graph, &solution->count);
    river_graph_free(&graph);
    return true;
}

void river_solution_free(river_solution *solution)
{
    free(solution->moves);
    ph_buffer_free(&solution->count);
}
