/* The checks on a rules file that involve several keys. */
#ifndef GAMES_RIVER_MODEL_CHECK_H
#define GAMES_RIVER_MODEL_CHECK_H

#include "river/model/rules.h"

/* A puzzle with no solution passes, unless it is lost before its first move. The start screen says
 * that it has none, and it can be played to a loss. */
void river_check(const void *values, ph_faults *faults);

#endif
