/* The puzzles' tune, and the sounds of the river. */
#ifndef GAMES_RIVER_VIEW_MUSIC_H
#define GAMES_RIVER_VIEW_MUSIC_H

#include <playhouse/music.h>

extern const ph_music river_tune;

void river_open_music(ph_scene *scene);

#endif
