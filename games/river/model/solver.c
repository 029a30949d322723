/* Reads hints and whole solutions from the state graph. */
#include "river/model/solver.h"

#include "river/model/crossings.h"
#include "river/model/limits.h"

#include <stdlib.h>

typedef struct hint_search {
    const river_graph *graph;
    const river_state *state;
    river_crowd aboard;
    int to_go, changes;
    river_crossing *best;
} hint_search;

/* Chooses between crossings that are equally good. Replays of Solve depend on this order: the first
 * place, the fewest of the first kind, the most people, and then the most of each role in turn. */
static bool comes_before(const river_puzzle *puzzle, const river_crossing *a,
                         const river_crossing *b)
{
    river_roles first_kind = river_roles_of_kind(puzzle, 0);
    int order = (int)a->to - (int)b->to;
    if (order == 0)
        order = river_count(&a->load, first_kind) - river_count(&b->load, first_kind);
    if (order == 0)
        order = river_people(b->load) - river_people(a->load);
    for (int role = 0; order == 0 && role < puzzle->role_count; role++)
        order = b->load.of[role] - a->load.of[role];
    return order < 0;
}

static void try_crossing(void *user, const river_crossing *move)
{
    hint_search *search = user;
    const river_puzzle *puzzle = &search->graph->puzzle;
    int changes = 0;
    for (int role = 0; role < puzzle->role_count; role++)
        changes += abs(move->load.of[role] - search->aboard.of[role]);
    if (changes > search->changes ||
        (changes == search->changes && !comes_before(puzzle, move, search->best)))
        return;
    river_state next = river_after(*search->state, move);
    if (river_graph_to_go_from(search->graph, &next) + river_cost(puzzle, &move->load) ==
        search->to_go) {
        search->changes = changes;
        *search->best = *move;
    }
}

bool river_hint(const river_graph *graph, const river_state *state, river_crowd aboard,
                river_crossing *move)
{
    hint_search search = {graph,   state, aboard, river_graph_to_go_from(graph, state),
                          INT_MAX, move};
    if (search.to_go > 0)
        river_list_crossings(&graph->puzzle, state, search.to_go, try_crossing, &search);
    return search.changes < INT_MAX;
}

/* Two answers need no search, whatever the size: a start that is lost, and one trip for all. No way
 * is as cheap as that trip, since the slowest must cross. */
static bool solve_without_search(const river_puzzle *puzzle, river_solution *solution)
{
    river_crossing all = {puzzle->everyone, RIVER_NEAR, RIVER_FAR};
    if (river_broken_rule(puzzle, all.load) != RIVER_NONE || !river_can_sail(puzzle, all.load)) {
        solution->crossings = solution->cost = RIVER_NONE;
        ph_buffer_print(&solution->count, "0");
        return true;
    }
    if (!river_boat_bears(puzzle, river_people(all.load), river_weight(puzzle, all.load)) ||
        !river_linked(puzzle, all.from, all.to))
        return false;
    *solution = (river_solution){1, river_cost(puzzle, &all.load), ph_alloc(1, sizeof all)};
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
    river_state state = river_all_at(puzzle, RIVER_NEAR);
    river_crossing move;
    int count = 0, capacity = 0;
    while (river_hint(&graph, &state, (river_crowd){0}, &move)) {
        PH_RESERVE(solution->moves, capacity, count + 1);
        solution->moves[count++] = move;
        state = river_after(state, &move);
    }
    solution->cost = graph.par;
    solution->crossings = graph.par == RIVER_NONE ? RIVER_NONE : count;
    river_count_solutions(&graph, &solution->count);
    river_graph_free(&graph);
    return true;
}

void river_solution_free(river_solution *solution)
{
    free(solution->moves);
    ph_buffer_free(&solution->count);
}
