/* Priests and Devils. */
#ifndef GAMES_RIVER_RIVER_H
#define GAMES_RIVER_RIVER_H

#include <playhouse/game.h>

/* Its modes are "classic", "timed", and then the levels, "level-01" onwards. */
extern const ph_game river_game;

/* A scene in which the player sets up a puzzle and plays it. Push it; its Back button pops it. */
extern const ph_controller river_custom_controller;

#endif
