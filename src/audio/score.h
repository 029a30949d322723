/* Turns the text of a ph_music into a list of notes. */
#ifndef PLAYHOUSE_AUDIO_SCORE_H
#define PLAYHOUSE_AUDIO_SCORE_H

#include <playhouse/music.h>

/* The letters of the drums. A drum note's pitch is its place in this. */
#define PH_DRUM_LETTERS "ksht"

typedef struct ph_score_note {
    float start, length; /* in bars */
    int pitch;           /* as in MIDI: 60 is middle C, and 1 is a semitone */
    int part;
} ph_score_note;

typedef struct ph_score {
    ph_score_note *notes; /* in order of their starts; release them with free() */
    int count, capacity;
    int bars;
    float bar_seconds;
} ph_score;

/* On failure the error names the part, the section and the bar, and there is nothing to free. */
bool ph_score_read(const ph_music *music, ph_score *score, ph_error *error);

#endif
