/* Recordings from WAV files. */
#ifndef PLAYHOUSE_AUDIO_WAV_H
#define PLAYHOUSE_AUDIO_WAV_H

#include <playhouse/sound.h>

typedef struct ph_clip {
    int frame_count, sample_rate;
    int16_t frames[][2]; /* left and right; a silent frame follows the last */
} ph_clip;

/* Release it with free(). NULL if the file cannot be used. */
ph_clip *ph_wav_read(const ph_asset *assets, const char *path, ph_error *error);
/* The sound's file, read once; NULL if it has none, or none that can be used. */
const ph_clip *ph_clip_of(const ph_sound *sound);

#endif
