/* Finds the next crossing of a shortest way, a whole shortest way, and how many there are. */
#ifndef GAMES_RIVER_MODEL_SOLVER_H
#define GAMES_RIVER_MODEL_SOLVER_H

#include "river/model/graph.h"

#include <playhouse/base.h>

/* The next crossing of a shortest way from `state`; of several, the one that changes least of who
 * is `aboard`. False if there is none. */
bool river_hint(const river_graph *graph, const river_state *state, river_crowd aboard,
                river_crossing *move);

/* Adds the number of shortest solutions, in decimal and exact however long it is. */
void river_count_solutions(const river_graph *graph, ph_buffer *digits);

typedef struct river_solution {
    int crossings; /* RIVER_NONE if the puzzle cannot be solved */
    river_crossing *moves;
    ph_buffer count; /* of shortest solutions, in decimal */
} river_solution;

/* Fails only for a puzzle past the limits (limits.h). */
bool river_solve(const river_puzzle *puzzle, river_solution *solution, ph_error *error);
void river_solution_free(river_solution *solution);

#endif
