/* Finds the next crossing of a best way, and a whole best way. */
#ifndef GAMES_RIVER_MODEL_SOLVER_H
#define GAMES_RIVER_MODEL_SOLVER_H

#include "river/model/count.h"

/* The next crossing of a best way from `state`; of several, the one that changes least of who is
 * `aboard`. False if there is none. */
bool river_hint(const river_graph *graph, const river_state *state, river_crowd aboard,
                river_crossing *move);

typedef struct river_solution {
    int crossings; /* RIVER_NONE if the puzzle cannot be solved */
    int cost;      /* the same, or the minutes of a timed puzzle */
    river_crossing *moves;
    ph_buffer count; /* of best solutions, in decimal */
} river_solution;

/* Fails only for a puzzle past the limits (limits.h). */
bool river_solve(const river_puzzle *puzzle, river_solution *solution, ph_error *error);
void river_solution_free(river_solution *solution);

#endif
