/* One tone while it plays: an oscillator or filtered noise, with a volume envelope. */
#ifndef PLAYHOUSE_AUDIO_NOTE_H
#define PLAYHOUSE_AUDIO_NOTE_H

#include "audio/fader.h"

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
    float volume;
    bool steady;
    int age, attack, length;   /* in blocks; age is negative during a delay */
    uint32_t phase;            /* or the state of the noise */
    float band, low, softened; /* the noise filter's memory */
    ph_fader fader;
} ph_note;

/* `tone` has its defaults filled in, is not a bell, and already has the fader's pitch. */
ph_note ph_note_make(const ph_cycles *cycles, ph_tone tone, const ph_fader *fader,
                     float sample_rate, uint32_t seed);
/* About how loud it is, or will be. The mixer drops the quietest note first. */
float ph_note_weight(const ph_note *note);
/* Adds a block of left and right samples; false once the note is over. */
bool ph_note_render(ph_note *note, float *samples);

/* The next sample, from -1 to 1, of a linear congruential generator. */
static inline float ph_white_noise(uint32_t *state)
{
    *state = *state * 1664525U + 1013904223U;
    return (float)(*state >> 8U) * 0x1p-23F - 1;
}

#endif
