/* Which figures threaten and guard each other, for showing the rules to the player. Every set here
 * holds figures, one bit each. */
#ifndef GAMES_RIVER_MODEL_THREATS_H
#define GAMES_RIVER_MODEL_THREATS_H

#include "river/model/match.h"

/* The figures with these roles, wherever they are. */
uint32_t river_figures_of(const river_match *match, river_roles roles);

typedef struct river_relations {
    uint32_t threatens, threatened_by;
    uint32_t guards, guarded_by;
    uint32_t stopped_by; /* the guards of those whom it threatens */
} river_relations;

/* By all of the rules, wherever the others are. */
river_relations river_relations_of(const river_match *match, int figure);

typedef struct river_involved {
    uint32_t attackers, victims; /* at the place of the verdict */
    uint32_t guards;             /* who could have stopped it, and are elsewhere */
} river_involved;

/* Who took part in the broken rule; nobody if the present verdict is of another kind. */
river_involved river_involved_now(const river_match *match);

#endif
