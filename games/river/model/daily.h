/* The daily puzzle. It always has a solution, and gets harder from Monday to Sunday. */
#ifndef GAMES_RIVER_MODEL_DAILY_H
#define GAMES_RIVER_MODEL_DAILY_H

#include "river/model/rules.h"

/* What a run plays. */
typedef struct river_setup {
    river_puzzle puzzle;
    river_play_rules play;
} river_setup;

/* With `daily = yes` the seed is a date, as in 20270131, and chooses the puzzle, the season and the
 * place. Any other number works too. Other rules do not depend on the seed. */
river_setup river_setup_of(const river_rules *rules, uint64_t seed);

#endif
