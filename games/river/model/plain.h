/* Plain puzzles: priests, devils, and the rule that the devils must not outnumber the priests.
 * These are what a rules file with no [kind] describes, and what `playhouse solve --priests` takes.
 * The priests are kind 0 and the devils kind 1, even if there are none of them. */
#ifndef GAMES_RIVER_MODEL_PLAIN_H
#define GAMES_RIVER_MODEL_PLAIN_H

#include "river/model/puzzle.h"

static inline int river_priests(const river_puzzle *puzzle, river_crowd crowd)
{
    return river_count(&crowd, river_roles_of_kind(puzzle, RIVER_PRIEST));
}

static inline int river_devils(const river_puzzle *puzzle, river_crowd crowd)
{
    return river_people(crowd) - river_priests(puzzle, crowd);
}

/* How many of the crowd are of this kind and can row. */
static inline int river_rowers(const river_puzzle *puzzle, river_crowd crowd, int kind)
{
    return river_count(&crowd, river_roles_of_kind(puzzle, kind) & river_rowing_roles(puzzle));
}

#endif
