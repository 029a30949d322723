#ifndef GAMES_RIVER_RIVER_H
#define GAMES_RIVER_RIVER_H

#include <playhouse/game.h>

extern const ph_game river_game;

#endif
