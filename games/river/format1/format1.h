/* Plays this game's replays of format 1, and turns them into moves; see playhouse/format1.h. */
#ifndef GAMES_RIVER_FORMAT1_FORMAT1_H
#define GAMES_RIVER_FORMAT1_FORMAT1_H

#include <playhouse/game.h>

extern const ph_game river_format1;

#endif
