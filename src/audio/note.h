/* One tone or recording while it plays: an oscillator or a clip, with a volume envelope. */
#ifndef PLAYHOUSE_AUDIO_NOTE_H
#define PLAYHOUSE_AUDIO_NOTE_H

#include "audio/wav.h"

/* Pitch and loudness are worked out once for each block of this many frames. */
enum { PH_MIX_BLOCK = 64 };

enum { PH_CYCLE_BITS = 10, PH_CYCLE = 1 << PH_CYCLE_BITS, PH_CYCLE_LEVELS = 6 };

/* One cycle of each wave. Level n has only its first 2^n harmonics, so a high note can use
 * a level with no harmonics above half the sample rate, which would cause aliasing. */
typedef struct ph_cycles {
    float of[PH_SAW + 1][PH_CYCLE_LEVELS][PH_CYCLE + 1];
} ph_cycles;

void ph_cycles_fill(ph_cycles *cycles);

typedef struct ph_note {
    ph_wave wave;
    const float *cycle;
    float pitch, slide; /* cycles a frame, and its factor for each block */
    float left, right;
    float level;             /* the envelope, at the end of the last block */
    int age, attack, length; /* in blocks; age is negative during a delay */
    uint32_t owner;          /* see mixer.h */
    bool held, stopped;      /* both fade it out; a held note then waits, and a stopped one ends */
    int faded;               /* how many blocks into that fade it is */
    uint32_t phase;          /* or the state of the noise */
    float band, low, softened; /* the noise filter's memory */
    const ph_clip *clip;
    double played, pace; /* frames of the clip: so far, and for each frame that is mixed */
} ph_note;

/* `tone` has its defaults filled in and is not a bell. */
ph_note ph_note_make(const ph_cycles *cycles, ph_tone tone, float pan, float sample_rate,
                     uint32_t seed);
/* `speed` is 1 for the pitch at which it was recorded. */
ph_note ph_note_of_clip(const ph_clip *clip, float speed, ph_voice voice, float sample_rate);
/* About how loud it is, or will be. The mixer drops the quietest note first. */
float ph_note_weight(const ph_note *note);
/* Adds a block of left and right samples; false once the note is over. */
bool ph_note_render(ph_note *note, float *samples);

#endif
