/* The game that plays Hit UFO's replays of format 1; see playhouse/format1.h. */
#ifndef GAMES_UFO_FORMAT1_FORMAT1_H
#define GAMES_UFO_FORMAT1_FORMAT1_H

#include <playhouse/game.h>

extern const ph_game ufo_format1;

#endif
