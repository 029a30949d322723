/* Lists the safe crossings from a state. */
#ifndef GAMES_RIVER_MODEL_CROSSINGS_H
#define GAMES_RIVER_MODEL_CROSSINGS_H

#include "river/model/puzzle.h"

typedef void river_crossing_visitor(void *user, const river_crossing *move);

/* Calls `visit` for each crossing that the boat can make at a cost of at most `max_cost`, and that
 * breaks no rule: at the place it leaves, under way, or where it lands. */
void river_list_crossings(const river_puzzle *puzzle, const river_state *state, int max_cost,
                          river_crossing_visitor *visit, void *user);

#endif
