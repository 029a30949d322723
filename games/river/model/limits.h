/* How large a puzzle the solver takes. The size is estimated without a search, so a puzzle that is
 * too large is refused at once. */
#ifndef GAMES_RIVER_MODEL_LIMITS_H
#define GAMES_RIVER_MODEL_LIMITS_H

#include "river/model/puzzle.h"

#include <playhouse/base.h>

/* For a plain puzzle (plain.h). */
enum {
    RIVER_MAX_OF_A_KIND = 1000000, /* priests, or devils */
    RIVER_MAX_STATES = 4000000,    /* safe ones, which bounds the memory */
    RIVER_MAX_WORK = 300000000     /* in crossings tried, which bounds the time */
};

/* For any other. These count every way to place the figures and load the boat, safe or not. */
enum { RIVER_MAX_PLACINGS = 200000, RIVER_MAX_LOADS = 10000000 };

bool river_within_limits(const river_puzzle *puzzle, ph_error *error);

#endif
