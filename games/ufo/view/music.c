/* Hit UFO's tunes and ambience. They use the white keys only, as the sound effects do. */
#include "ufo/view/music.h"

const ph_music ufo_tunes[UFO_MUSIC_COUNT] = {
    /* Bright and springy, in C major. */
    [UFO_MUSIC_LAKE] =
        {.tempo = 112,
         .form = "AABACB",
         .chords = {"C | G | Am | F | C | G | F G | C", "F | G | Em | Am | Dm | Em | F | G",
                    "Am | F | C | G | Am | F | Dm | G"},
         .parts = {{&ph_marimba,
                    {"g4 . c5 e5 . g5 e5 . | d5 . b4 d5 . g5 - . | e5 . c5 e5 . a5 g5 e5 |"
                     "f5 - c5 - a4 - . . | g4 . c5 e5 . g5 c6 . | b5 . g5 d5 . g5 - . |"
                     "a5 . f5 a5 g5 . d5 . | c5 - . .",
                     ".",
                     "a4 c5 e5 . e5 . d5 c5 | c5 - a4 . | g4 c5 e5 . e5 . f5 g5 | d5 - . . |"
                     "a4 c5 e5 . a5 . g5 e5 | f5 - c5 . | d5 . f5 . a5 . f5 . | g5 d5 b4 ."},
                    .volume = 1.7F},
                   {&ph_flute,
                    {".",
                     "a5 - - g5 f5 - c5 - | d5 - g5 b5 | g5 - - a5 g5 - e5 - | e5 - c5 . |"
                     "d5 - - e5 f5 - a5 - | g5 - e5 g5 | a5 - c6 a5 | b5 - g5 .",
                     "."},
                    0.85F,
                    0.2F},
                   {&ph_piano, {". * . *", "* - - * - - * -"}, 0.3F, -0.35F},
                   {&ph_bass, {"1 - . 1 1 - 5 ."}, .octave = 2},
                   {&ph_drums, {"k h . h k h . h"}, 0.7F, .layer = 1},
                   {&ph_drums, {". s . s | . s . s | . s . s | . . s . . s s s"}, 0.7F, .layer = 2},
                   {&ph_strings, {"* *"}, 0.25F, .octave = 4, .layer = 2},
                   {&ph_chimes, {"8 5 3 5 8 5 3' 5"}, 0.28F, 0.5F, .octave = 4, .layer = 3}}},

    /* A barn dance in G mixolydian. */
    [UFO_MUSIC_FARM] =
        {.tempo = 120,
         .form = "AABACB",
         .chords = {"G | G | C | G | G | Em | F C | G", "C | C | G | G | Am | Em | F | Dm",
                    "Em | C | G | Dm | Em | C | F | G"},
         .parts = {{&ph_reed,
                    {"g4 - b4 d5 g5 - d5 b4 | d5 e5 d5 b4 g4 - . . | c5 - e5 g5 e5 - c5 e5 |"
                     "d5 - b4 . | g4 - b4 d5 g5 - a5 b5 | g5 - e5 g5 e5 - b4 - |"
                     "c5 - f5 - e5 - c5 - | b4 g4 g4 .",
                     "e5 - g5 - g5 a5 g5 e5 | c5 - e5 . | d5 - g5 - g5 a5 g5 d5 | b4 - d5 . |"
                     "c5 - e5 - a5 - g5 e5 | g5 - e5 b4 | a4 - c5 - f5 - e5 f5 | d5 - a4 .",
                     "."},
                    0.8F,
                    0.15F},
                   {&ph_banjo,
                    {". 5 8 3' . 5 8 5", ". 5 8 3' . 5 8 5",
                     "e4 g4 b4 e5 b4 g4 b4 . | c5 g4 e4 g4 c5 d5 e5 . | d5 b4 g4 b4 d5 e5 d5 b4 |"
                     "a4 d5 f5 . | e5 b4 g4 b4 e5 g5 e5 . | e5 c5 g4 c5 e5 g5 e5 . |"
                     "f5 c5 a4 c5 f5 e5 d5 c5 | b4 d5 g4 ."},
                    0.8F,
                    -0.35F},
                   {&ph_bass, {"1 . 5 ."}, 1.1F, .octave = 2},
                   {&ph_piano, {". . * . . . * ."}, 0.3F, 0.4F},
                   {&ph_drums, {"k . h h k . h h"}, 0.7F, .layer = 1},
                   {&ph_drums, {". s . s | . . s . . . s s"}, 0.7F, .layer = 2},
                   {&ph_strings, {"* *"}, 0.22F, .layer = 2},
                   {&ph_flute, {"5 8 | 3' 8"}, 0.4F, 0.5F, .octave = 4, .layer = 3}}},

    /* A slow ride in D dorian, with a whistle and a far horn. */
    [UFO_MUSIC_CANYON] =
        {.tempo = 96,
         .form = "AABACB",
         .chords = {"Dm | G | Dm | C | Dm | F | C Am | Dm", "F | C | G | Dm | F | C | G | Am",
                    "Dm | Dm | C | C | G | G | Am | Am"},
         .parts = {{&ph_flute,
                    {"a4 d5 a5 - - - - - | b5 - - a5 g5 - d5 - | f5 - - e5 d5 - a4 - | c5 - e5 . |"
                     "a4 d5 a5 - - - - - | c6 - - a5 f5 - a5 - | g5 - e5 c5 | d5 - - .",
                     ".",
                     ". a5 f5 d5 | a5 - - . | . g5 e5 c5 | g5 - - . |"
                     ". d5 g5 a5 | b5 - - . | a5 - e5 c5 | e5 - - ."},
                    0.85F,
                    0.2F},
                   {&ph_horn,
                    {".",
                     "a4 - - - c5 - - a4 | g4 - e4 g4 | b4 - - - d5 - - b4 | a4 - - . |"
                     "a4 - c5 f5 | e5 - - d5 c5 - e5 - | d5 - b4 g4 | a4 - - .",
                     "."},
                    1,
                    -0.15F},
                   {&ph_harp, {"1 . 5 5 8 . 5 5"}, 0.7F, -0.4F},
                   {&ph_bass, {"1 - - 1 1 - 5 ."}, .octave = 2},
                   {&ph_drums, {"k . h h t . h h k . h h t . h h"}, 0.55F, .layer = 1},
                   {&ph_strings, {"* *"}, 0.3F, .layer = 2},
                   {&ph_drums, {". s . s"}, 0.6F, .layer = 2},
                   {&ph_banjo, {"8 8 5 8 3' 8 5 8"}, 0.4F, 0.5F, .octave = 4, .layer = 3}}},

    /* Restless, in A minor. */
    [UFO_MUSIC_STORM] =
        {.tempo = 126,
         .form = "AABACB",
         .chords = {"Am | Am | F | Em | Am | Dm | F G | Am", "Dm | Am | F | C | Dm | Am | F | Em",
                    "F | G | Am | Am | F | G | Esus | Em"},
         .parts =
             {{&ph_piano,
               {"e5 - - a5 - - e5 - | c5 - b4 c5 a4 - . . | c5 - - f5 - - a5 - | g5 - e5 b4 |"
                "e5 - - a5 - - c6 - | a5 - g5 a5 f5 - d5 - | c5 f5 d5 b4 | a4 - - .",
                ".",
                "a5 . f5 . c5 . f5 a5 | b5 . g5 . d5 . g5 b5 | c6 - - b5 a5 - e5 - | a5 - . . |"
                "a5 . f5 . c5 . f5 a5 | b5 . g5 . d5 . g5 b5 | b5 - a5 - | g5 - e5 ."},
               .volume = 1.2F},
              {&ph_reed,
               {".",
                "d5 - f5 a5 | e5 - - d5 c5 - e5 - | f5 - a5 c6 | g5 - - . |"
                "a5 - - g5 f5 - d5 - | e5 - c5 a4 | c5 - - d5 c5 - a4 - | b4 - - .",
                "."},
               0.8F,
               0.2F},
              {&ph_strings, {"* *"}, 0.27F},
              {&ph_bass, {"1 1 8 1 1 8 1 5"}, 0.85F, .octave = 2},
              {&ph_drums, {"k h k h k h k h"}, 0.6F, .layer = 1},
              {&ph_drums, {". s . s | . s . s | . s . s | . . s . t t s t"}, 0.7F, .layer = 2},
              {&ph_marimba, {"1 5 8 5 3' 5 8 5 1 5 8 5 3' 5 8 5"}, 0.5F, -0.5F, .layer = 2},
              {&ph_chimes, {"8 - - 5 - - 3 -"}, 0.3F, 0.5F, .octave = 4, .layer = 3}}},

    /* Fast and heavy, in E phrygian. */
    [UFO_MUSIC_BOSS] = {
        .tempo = 144,
        .form = "AABACB",
        .chords = {"Em | F | Em | Dm | Em | F | G F | Em", "Am | G | F | Em | Am | C | Dm | F",
                   "Em | Em | F | F | Dm | Dm | F | F"},
        .parts = {{&ph_horn,
                   {"e4 - - g4 - - b4 - | c5 - - a4 - - f4 - | e4 - - g4 - - b4 - | a4 - f4 d4 |"
                    "b4 - - e5 - - g5 - | f5 - - c5 - - a4 - | b4 d5 c5 a4 | b4 - - .",
                    "e5 - - - c5 - d5 e5 | d5 - b4 g4 | c5 - - - a4 - b4 c5 | b4 - g4 e4 |"
                    "a4 - c5 e5 | g5 - - - e5 - f5 g5 | a5 - f5 d5 | f5 - c5 .",
                    "."},
                   .volume = 0.95F},
                  {&ph_marimba, {"1 5 8 1 5 8 5 8", NULL, "8 5 3' 8 5' 3' 8 5"}, 0.7F, -0.45F},
                  {&ph_bass, {"1 1 . 1 1 . 1 8"}, 0.95F, .octave = 2},
                  {&ph_drums, {"k . t k . t k . | k . t k . t s s"}, 0.6F},
                  {&ph_strings, {"* *"}, 0.22F},
                  {&ph_drums, {"h h s+h h h h s+h h"}, 0.6F, 0.2F, .layer = 1},
                  {&ph_piano, {"* . . * . . * ."}, 0.25F, 0.4F, .octave = 4, .layer = 2},
                  {&ph_chimes, {"8 5"}, 0.3F, 0.5F, .octave = 4, .layer = 3}}}};

/* How loud each sound is in each place. */
static const struct {
    const ph_sound *sound;
    float volumes[UFO_MUSIC_BOSS];
} ambience[] = {{&ph_sound_wind, {0.5F, 0.7F, 1.3F, 1.2F}},
                {&ph_sound_water, {0.8F, 0, 0, 0}},
                {&ph_sound_birds, {1, 0.7F, 0, 0}},
                {&ph_sound_crickets, {0, 0, 0.5F, 0}},
                {&ph_sound_rain, {0, 0, 0, 1}},
                {&ph_sound_storm, {0, 0, 0, 1}}};

typedef struct listener {
    const int *streak;
    bool chosen; /* ufo_set_music has been called */
} listener;

static void follow_streak(ph_scene *scene, void *data)
{
    const listener *self = data;
    int streak = self->streak ? *self->streak : 0;
    ph_set_music_layer(scene, (streak >= 3) + (streak >= 8) + (streak >= 15));
}

static const ph_service service = {sizeof(listener), .before_step = follow_streak};

void ufo_open_music(ph_scene *scene, const int *streak)
{
    listener *self = ph_service_of(scene, &service);
    self->streak = streak;
    if (!self->chosen)
        ufo_set_music(scene, UFO_MUSIC_LAKE);
}

ufo_music ufo_music_of(const ufo_field *field)
{
    static const ufo_music tunes[] = {[UFO_FARM] = UFO_MUSIC_FARM,
                                      [UFO_CANYON] = UFO_MUSIC_CANYON,
                                      [UFO_DESERT] = UFO_MUSIC_CANYON,
                                      [UFO_TOWN] = UFO_MUSIC_STORM};
    return tunes[field->ground];
}

void ufo_set_music(ph_scene *scene, ufo_music music)
{
    ((listener *)ph_service_of(scene, &service))->chosen = true;
    ph_play_music(scene, &ufo_tunes[music]);
    for (int i = 0; music != UFO_MUSIC_BOSS && i < PH_COUNT(ambience); i++)
        ph_set_ambience(scene, ambience[i].sound, ambience[i].volumes[music]);
}
