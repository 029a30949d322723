/* Stereo sound that is made block by block: a recording, or the synthesiser's music. */
#ifndef PLAYHOUSE_AUDIO_STREAM_H
#define PLAYHOUSE_AUDIO_STREAM_H

#include "audio/fader.h"

#include <playhouse/music.h>

/* The first member of each kind of stream. */
typedef struct ph_stream {
    /* Fills a zeroed block, left and right. False once it has ended. */
    bool (*render)(struct ph_stream *stream, float speed, float block[2][PH_MIX_BLOCK]);
    void (*close)(struct ph_stream *stream);
    int layer; /* see ph_set_music_layer */
} ph_stream;

/* The music that a scene has asked for. */
typedef struct ph_soundtrack {
    const ph_music *music;
    int layer;
    /* Reports the error and returns NULL if the music cannot be played. It is a pointer so that a
     * game with no music is linked without the synthesiser. NULL if the scene never asked. */
    ph_stream *(*open)(const ph_music *music, float sample_rate);
    const ph_music *checked; /* see ph_check_sounds */
} ph_soundtrack;

#endif
