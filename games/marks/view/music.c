/* Attack Marks' tunes and ambience. They use the white keys only, as the sound effects do. */
#include "marks/view/music.h"

enum { BOSS_LAYER = 4 };

/* A march in A minor, which turns to C major in section B. */
const ph_music marks_day_tune = {
    .tempo = 104,
    .form = "AABACB",
    .chords = {"Am | G | Am | Em | F | C | Dm Em | Am", "C | G | Am | F | C | G | F | Em",
               "Dm | Am | G | Am | Dm | Am | F | Em"},
    .parts = {{&ph_reed,
               {"a4 - - b4 c5 - e5 - | d5 - - b4 g4 - b4 - | a4 - c5 e5 a5 - g5 a5 | e5 - - . |"
                "f5 - - g5 a5 - f5 - | g5 - - e5 c5 - e5 - | d5 - f5 d5 b4 - g4 - | a4 - - .",
                ".",
                "d5 - f5 e5 d5 - a4 - | c5 - e5 d5 c5 - a4 - | b4 - d5 g5 | e5 - - . |"
                "f5 - a5 g5 f5 - d5 - | e5 - a5 e5 | f5 - - e5 c5 - a4 - | b4 - - ."},
               0.8F,
               0.15F},
              {&ph_horn,
               {".",
                "g4 - c5 e5 | d5 - - c5 b4 - g4 - | a4 - c5 e5 | f5 - c5 . |"
                "e5 - - f5 g5 - e5 - | d5 - b4 d5 | c5 - - b4 a4 - c5 - | b4 - - .",
                "."},
               0.95F,
               -0.1F},
              {&ph_harp, {"1 5 8 5 3' 5 8 5"}, 0.55F, -0.4F},
              {&ph_bass, {"1 - . 1 1 - 5 ."}, .octave = 2},
              {&ph_drums, {"k . h h k . h . | k . h h k h s s"}, 0.6F, .layer = 1},
              {&ph_strings, {"* *"}, 0.3F, .layer = 2},
              {&ph_chimes, {"8 . 5 8 3' . 8 5"}, 0.3F, 0.5F, .octave = 4, .layer = 3},
              {&ph_drums, {"t . t t s . t . t . t t s . s s"}, 0.65F, .layer = BOSS_LAYER}}};

/* A watchful lullaby in three time, in D dorian. */
const ph_music marks_night_tune = {
    .tempo = 100,
    .beats = 3,
    .form = "AABACB",
    .chords = {"Dm | Am | Dm | Em | F | C | Am | Dm", "G | Dm | G | Am | F | Em | F | Am",
               "Dm | C | Dm | G | Dm | C | Am | Am"},
    .parts = {
        {&ph_chimes,
         {"d5 f5 a5 | e5 - c5 | d5 - f5 g5 a5 - | b5 - g5 |"
          "a5 - - g5 f5 - | g5 - e5 | e5 - - c5 a4 - | d5",
          ".", "a5 - f5 | g5 - e5 | f5 - - e5 d5 - | b4 - d5 | a5 - d6 | c6 - g5 | a5 e5 c5 | e5"},
         .volume = 1.2F},
        {&ph_flute,
         {".",
          "b4 - d5 | f5 - - e5 d5 - | g5 - d5 | e5 - . |"
          "f5 - a5 | g5 - - e5 b4 - | c5 - a4 | e5 - .",
          "."},
         0.8F,
         0.2F},
        {&ph_strings, {"*"}, 0.25F},
        {&ph_bass, {"1 - - . 5 ."}, 0.9F, .octave = 2},
        {&ph_harp, {"1 5 8 3' 8 5"}, 0.55F, -0.4F, .layer = 1},
        {&ph_drums, {"k . h h t h"}, 0.6F, .layer = 2},
        {&ph_horn, {"3 - 5 | 8"}, 0.5F, 0.4F, .layer = 3},
        {&ph_drums, {"t . t t s . t . s . t t"}, 0.65F, .layer = BOSS_LAYER}}};

typedef struct listener {
    const int *wave;
    bool night, boss;
} listener;

static void follow_battle(ph_scene *scene, void *data)
{
    const listener *self = data;
    int wave = self->wave ? *self->wave : 0;
    ph_play_music(scene, self->night ? &marks_night_tune : &marks_day_tune);
    ph_set_music_layer(scene, self->boss ? BOSS_LAYER : (wave >= 2) + (wave >= 4) + (wave >= 7));
    ph_set_ambience(scene, &ph_sound_wind, 0.7F);
    ph_set_ambience(scene, &ph_sound_birds, self->night || self->boss ? 0 : 0.7F);
    ph_set_ambience(scene, &ph_sound_crickets, self->night ? 1 : 0);
}

static const ph_service service = {sizeof(listener), .before_step = follow_battle};

void marks_open_music(ph_scene *scene, const int *wave)
{
    listener *self = ph_service_of(scene, &service);
    self->wave = wave;
    follow_battle(scene, self);
}

void marks_set_night_music(ph_scene *scene, bool night)
{
    listener *self = ph_service_of(scene, &service);
    self->night = night;
    follow_battle(scene, self);
}

void marks_set_boss_music(ph_scene *scene, bool boss)
{
    ((listener *)ph_service_of(scene, &service))->boss = boss;
}
