/* The echo of a hall: four delay lines that feed each other (a feedback delay network). */
#ifndef PLAYHOUSE_AUDIO_REVERB_H
#define PLAYHOUSE_AUDIO_REVERB_H

#include "audio/fader.h"

enum { PH_REVERB_LINES = 4, PH_REVERB_FRAMES = 4096 };

/* Start from zeros. */
typedef struct ph_reverb {
    float lines[PH_REVERB_LINES][PH_REVERB_FRAMES];
    float diffusers[2][PH_REVERB_FRAMES];
    float damped[PH_REVERB_LINES];
    unsigned frame;
} ph_reverb;

/* Adds the echo of a mono block to a stereo one. */
void ph_reverb_add(ph_reverb *reverb, const float *input, float block[2][PH_MIX_BLOCK]);

#endif
