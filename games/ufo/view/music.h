/* Hit UFO's tunes and ambience. More instruments join in as the streak grows. */
#ifndef GAMES_UFO_VIEW_MUSIC_H
#define GAMES_UFO_VIEW_MUSIC_H

#include "ufo/model/rules.h"

#include <playhouse/music.h>

typedef enum ufo_music {
    UFO_MUSIC_LAKE,
    UFO_MUSIC_FARM,
    UFO_MUSIC_CANYON,
    UFO_MUSIC_STORM,
    UFO_MUSIC_BOSS, /* keeps the ambience of the place */
    UFO_MUSIC_COUNT
} ufo_music;

extern const ph_music ufo_tunes[UFO_MUSIC_COUNT];

/* Starts the lake's music, unless another has been set. `streak` is read at every tick. */
void ufo_open_music(ph_scene *scene, const int *streak);
/* The tune of the field's ground. */
ufo_music ufo_music_of(const ufo_field *field);
/* You may call this at every tick. */
void ufo_set_music(ph_scene *scene, ufo_music music);

#endif
