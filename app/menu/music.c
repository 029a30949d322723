/* The menu's tune, and the sounds of its valley. */
#include "menu/music.h"

/* A stroll in C major. In section C the flute rests, and the piano answers it. */
const ph_music menu_tune = {
    .tempo = 88,
    .form = "AABACB",
    .chords = {"C | Em | F | C | Dm7 | Am | F G | C", "Am | Em | F | C | F | Em Am | Dm7 | Gsus G",
               "C | G | Am | Em | F | C | Dm7 | G"},
    .parts = {{&ph_flute,
               {"e5 - - g5 e5 - d5 c5 | b4 - g4 b4 | a4 - c5 - f5 - - e5 | e5 - - . |"
                "d5 - - f5 a5 - g5 f5 | e5 - c5 a4 | a4 c5 b4 d5 | c5 - - .",
                "a5 - - g5 e5 - a5 - | g5 - e5 b4 | c5 f5 a5 c6 | g5 - - - - - . e5 |"
                "a5 - - g5 f5 - c5 - | b4 e5 c5 e5 | f5 - - e5 d5 - c5 - | d5 - - .",
                "."},
               .pan = 0.15F},
              {&ph_piano,
               {".", ".",
                "g4 c5 e5 - - d5 e5 - | d5 - b4 g4 | a4 c5 e5 - - d5 e5 - | g5 - e5 b4 |"
                "a4 c5 f5 - - g5 a5 - | g5 - e5 c5 | f5 - e5 d5 c5 - a4 - | b4 - d5 ."},
               .volume = 1.2F},
              {&ph_harp, {"1 5 8 3' 8 5 8 5", "1 5 8 5 3' 8 5 8", "1 5 8 5"}, 0.55F, -0.4F},
              {&ph_strings, {"* *", "* *", "."}, 0.25F},
              {&ph_chimes, {". | . | . | . . 3 5", "."}, 0.35F, 0.5F, .octave = 5},
              {&ph_bass, {"1 - - . 1 - - ."}, 0.9F, .octave = 2}}};

void menu_open_music(ph_scene *scene)
{
    ph_play_music(scene, &menu_tune);
    ph_set_ambience(scene, &ph_sound_wind, 0.6F);
    ph_set_ambience(scene, &ph_sound_water, 0.6F);
    ph_set_ambience(scene, &ph_sound_birds, 0.8F);
}
