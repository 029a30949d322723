/* Attack Marks' tunes and ambience. More instruments join in as the waves go by. */
#ifndef GAMES_MARKS_VIEW_MUSIC_H
#define GAMES_MARKS_VIEW_MUSIC_H

#include <playhouse/music.h>

extern const ph_music marks_day_tune, marks_night_tune;

/* Starts the music. `wave` counts from 1, and is read at every tick. */
void marks_open_music(ph_scene *scene, const int *wave);
/* You may call these at every tick. */
void marks_set_night_music(ph_scene *scene, bool night);
/* A lord on the field brings in every instrument, and the war drums. */
void marks_set_boss_music(ph_scene *scene, bool boss);

#endif
