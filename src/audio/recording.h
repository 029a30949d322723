/* Sound files, and streams that play them. */
#ifndef PLAYHOUSE_AUDIO_RECORDING_H
#define PLAYHOUSE_AUDIO_RECORDING_H

#include "audio/stream.h"

/* The most sounds in a chain of ph_sound.with. */
enum { PH_LONGEST_CHAIN = 8 };

typedef struct ph_decoder {
    /* NULL, with the cause, if the bytes cannot be used. They must last until it is closed. */
    void *(*open)(const void *bytes, int size, int *sample_rate, const char **cause);
    /* Returns how many frames it wrote; 0 at the end. */
    int (*read)(void *state, int16_t (*frames)[2], int capacity);
    void (*rewind)(void *state);
    void (*close)(void *state);
} ph_decoder;

typedef struct ph_recording {
    int frame_count, sample_rate;
    const ph_decoder *decoder; /* if not NULL, `frames` holds the file, still compressed */
    int file_size;
    int16_t frames[][2]; /* left and right */
} ph_recording;

/* Release it with free(). NULL if the file cannot be used. */
ph_recording *ph_recording_read(const ph_asset *assets, const char *path, ph_error *error);
/* The same, read once and kept; see ph_file_once. NULL if `path` is NULL. */
const ph_recording *ph_recording_of(const ph_asset *assets, const char *path, ph_error *error);
ph_stream *ph_recording_open(const ph_recording *recording, bool loop, float sample_rate);

/* wav.c: returns why it could not, or NULL. */
const char *ph_wav_decode(const ph_buffer *file, ph_recording **recording);

/* vorbis.c. In a page, a weak symbol is NULL unless playhouse_embed() asked the linker for it. */
#ifdef __EMSCRIPTEN__
__attribute__((weak))
#endif
extern const ph_decoder ph_vorbis;

#endif
