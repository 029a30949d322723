/* Draws random puzzles, for the daily puzzle and for the search for levels. Each place has a cast
 * and an idea of its own. Replays of the daily depend on every number drawn here, so a change needs
 * a new rules key. */
#ifndef GAMES_RIVER_MODEL_GENERATE_H
#define GAMES_RIVER_MODEL_GENERATE_H

#include "river/model/rules.h"

#include <playhouse/random.h>

/* Rules, with room for their lists. They point into it, so do not copy it. */
typedef struct river_candidate {
    river_rules rules;
    river_kind_rules kinds[RIVER_MAX_KINDS];
    river_threat_rules harms[4], outnumbers[2];
    river_pairs_rules pairs;
} river_candidate;

/* Fills in [puzzle] and the lists, and leaves [play] as it is. The puzzle may have no solution. */
void river_generate(river_candidate *candidate, river_scenery place, ph_random *random);

#endif
