/* Priests and Devils. */
#ifndef GAMES_RIVER_RIVER_H
#define GAMES_RIVER_RIVER_H

#include <playhouse/game.h>

/* Its modes are listed in model/chapters.h. */
extern const ph_game river_game;

/* Opens the scene in which the player sets up a puzzle, on top of `from`. Its Back button closes
 * it. The settings are kept in `from`, and in the data folder. */
void river_open_custom(ph_scene *from);

#endif
