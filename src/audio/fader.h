/* The volume, side and pitch of something that plays, and the smooth changes between them. */
#ifndef PLAYHOUSE_AUDIO_FADER_H
#define PLAYHOUSE_AUDIO_FADER_H

#include <playhouse/sound.h>

/* Pitch and loudness are worked out once for each block of this many frames. */
enum { PH_MIX_BLOCK = 64 };

/* How a sound should play. */
typedef struct ph_sound_control {
    float first_volume, volume, seconds; /* where a fade starts and ends, and its length */
    float gain;                          /* multiplies the volume, with no fade */
    float pan, semitones;
    bool loop;
    bool ending; /* it fades to silence, and ends */
} ph_sound_control;

typedef struct ph_fader {
    uint32_t owner, id;         /* see mixer.h */
    float volume, target, step; /* the volume moves by one step in each block */
    float gain, pan, pan_offset;
    float speed; /* 2 is an octave up */
    bool loop, ending;
    bool held, stopped;  /* both mute it quickly; if held it then waits, and if stopped it ends */
    float muted, muting; /* how far that has gone, from 0 to 1, and its step */
    float gains[2];      /* left and right, at the end of the last block */
} ph_fader;

ph_fader ph_fader_make(const ph_sound_control *control, float sample_rate);
void ph_fader_set(ph_fader *fader, const ph_sound_control *control, float sample_rate);
/* Moves on by one block. */
void ph_fader_step(ph_fader *fader);
/* Adds a block, times `level`, to pairs of samples. `right` is NULL for a mono sound. */
void ph_fader_mix(ph_fader *fader, const float *left, const float *right, float level,
                  float *samples);

static inline bool ph_fader_is_waiting(const ph_fader *fader)
{
    return fader->held && fader->muted == 1;
}

static inline bool ph_fader_is_over(const ph_fader *fader)
{
    return (fader->stopped && fader->muted == 1) || (fader->ending && fader->volume == 0);
}

#endif
