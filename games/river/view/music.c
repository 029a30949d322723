/* The puzzles' tune, and the sounds of the river. */
#include "river/view/music.h"

/* A slow boat song in three time, with no drums, and long rests to think in. */
const ph_music river_tune = {
    .tempo = 78,
    .beats = 3,
    .form = "ABACDBAD",
    .chords = {"Fmaj7 | Cmaj7 | Dm7 | Am | Fmaj7 | Em7 | Dm7 G | C",
               "Am | Em | F | C | Dm | Am | F | Gsus", "Dm7 | G | Em7 | Am | Dm7 | Em7 | Fmaj7 | G",
               "Am7 | Fmaj7 | C | Gsus | Am7 | Fmaj7 | Dm7 | C"},
    .parts = {{&ph_piano,
               {"a4 c5 e5 | g5 - - e5 c5 - | f5 - - e5 d5 - | c5 - . |"
                "a4 c5 f5 | g5 - b4 | d5 - c5 b4 - d5 | c5",
                ".",
                "f5 a5 c6 | b5 - g5 | e5 g5 b5 | a5 - e5 |"
                "f5 - - e5 d5 - | g5 - - e5 b4 - | a4 c5 e5 | d5",
                "."},
               .volume = 1.2F},
              {&ph_flute,
               {".",
                "e5 - a5 | g5 - e5 | f5 - - g5 a5 - | e5 - . |"
                "d5 - f5 | e5 - - d5 c5 - | a4 - c5 | d5 - .",
                ".", "."},
               0.8F,
               0.25F},
              {&ph_chimes, {".", ".", ".", ". 5 8 | . 3 . | . 5 3 | ."}, 0.4F, 0.4F, .octave = 4},
              {&ph_harp, {"1 5 8 3' 8 5", "1 5 8 5 3' 5", "1 5 7 3' 7 5", "1 5 3'"}, 0.55F, -0.35F},
              {&ph_strings, {".", "*", "*", "*"}, 0.22F},
              {&ph_bass, {"1 | 1 | 1 | 1 | 1 | 1 | 1 1 | 1"}, 0.8F, .octave = 2}}};

void river_open_music(ph_scene *scene)
{
    ph_play_music(scene, &river_tune);
    ph_set_ambience(scene, &ph_sound_water, 1);
    ph_set_ambience(scene, &ph_sound_wind, 0.4F);
    ph_set_ambience(scene, &ph_sound_birds, 0.6F);
}
