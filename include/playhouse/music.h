/* Music: an Ogg Vorbis or WAV file, or notes that the synthesiser plays. It always loops.
 *
 *     static const ph_music theme = {.file = "theme.ogg", .assets = game_assets};
 *     static const ph_music tune = {
 *         .tempo = 100, .form = "AAB",
 *         .chords = {"C | Am | F | G", "F | C | Dm G | C"},
 *         .parts = {{&ph_flute, {"e5 - g5 . | a5 | a5 g5 f5 e5 | d5", "c5 | e5 | f5 d5 | c5"}},
 *                   {&ph_bass, {"1 . 5 ."}, .octave = 2},
 *                   {&ph_drums, {"k h s h"}, .layer = 1}}};
 *     ph_play_music(scene, &tune);
 *
 * A scene's music plays while that scene is on top, and waits in a pause. When the music changes,
 * the old cross-fades into the new. If the next scene asks for the same music, as after Restart, it
 * just goes on. A screen that asks for none keeps the music of the screen below it. */
#ifndef PLAYHOUSE_MUSIC_H
#define PLAYHOUSE_MUSIC_H

#include <playhouse/sound.h>

/* A sine wave whose phase is bent by a second one. This is called FM synthesis. */
typedef struct ph_instrument {
    float attack;     /* seconds to full volume; default 0.004 */
    float decay;      /* seconds in which a held note fades to a third; with 0 it does not fade */
    float release;    /* the same, once the note has ended; default 0.05 */
    float ratio;      /* the second wave's frequency divided by the note's; default 1 */
    float brightness; /* how much it bends, in radians; 0 is a pure tone, 3 is like a trumpet */
    float strike;     /* more brightness at the start of a note */
    float vibrato;    /* in semitones; it grows in as a note is held */
    float chorus;     /* semitones between two copies of the note, on the left and right */
    float reverb;     /* 0 to 1 */
} ph_instrument;

extern const ph_instrument ph_flute, ph_reed, ph_horn, ph_piano, ph_harp, ph_banjo, ph_marimba,
    ph_chimes, ph_strings, ph_bass, ph_drums;

enum { PH_MAX_SECTIONS = 4, PH_MAX_MUSIC_PARTS = 8 };

/* What one instrument plays. Bars are separated by |, and all the words in a bar have the same
 * length:
 *
 *     c4 f#5 bb3   a note and its octave; c4 is middle C
 *     1 3 5 7 8    that note of the chord; 3' is an octave higher
 *     *            the whole chord
 *     k s h t      kick, snare, hi-hat and tom: the only notes of ph_drums
 *     c4+e4  k+h   together
 *     -            makes the note before it longer
 *     .            a rest */
typedef struct ph_music_part {
    const ph_instrument *instrument;
    /* For sections A to D. Bars repeat until the section ends. NULL means the same as for A. */
    const char *notes[PH_MAX_SECTIONS];
    float volume; /* default 1 */
    float pan;    /* -1 left to 1 right */
    int octave;   /* chords start between this octave's E and the next; default 3 */
    int layer;    /* it plays from this layer up; see ph_set_music_layer */
} ph_music_part;

/* Must exist for as long as it plays, so make it static. */
typedef struct ph_music {
    float tempo;      /* beats a minute, 20 to 400; default 100 */
    int beats;        /* in a bar, up to 16; default 4 */
    const char *form; /* the order of the sections, such as "AABA"; default "A" */
    /* For each section, in bars as above: C, F#m, Bb7, Am7, Fmaj7, Gsus or Bdim. They give the
     * section its length. A section with no chords is as long as its longest part. */
    const char *chords[PH_MAX_SECTIONS];
    ph_music_part parts[PH_MAX_MUSIC_PARTS];
    float volume; /* default 1 */
    /* A file to play instead of the notes; see ph_sound.file. */
    const char *file;
    const ph_asset *assets;
} ph_music;

/* NULL is silence. You may call this at every tick. */
void ph_play_music(ph_scene *scene, const ph_music *music);
/* The parts up to this layer play, from the next bar on. A scene starts at layer 0. */
void ph_set_music_layer(ph_scene *scene, int layer);
/* Optional: reads the file or the notes now, and says why if it cannot. Otherwise an error goes to
 * standard error when the music should start. */
bool ph_load_music(const ph_music *music, ph_error *error);

#endif
