/* Hit UFO, as a game for the kit. */
#ifndef GAMES_UFO_UFO_H
#define GAMES_UFO_UFO_H

#include <playhouse/game.h>

extern const ph_game ufo_game;

#endif
