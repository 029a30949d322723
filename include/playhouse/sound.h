/* Sound effects. A sound is a few tones that the mixer synthesises as it plays, or a WAV file.
 *
 *     static const ph_sound coin = {.tones = {
 *         {PH_SQUARE, .hertz = 988, .seconds = 0.07F},
 *         {PH_SQUARE, .hertz = 1319, .seconds = 0.3F, .delay = 0.07F}}};
 *     static const ph_sound twang = {.file = "twang.wav", .assets = game_assets};
 *     ph_play_sound(scene, &coin);
 *
 * A sound belongs to its scene. It waits while the scene is paused or covered by another scene, and
 * it stops when the scene ends. */
#ifndef PLAYHOUSE_SOUND_H
#define PLAYHOUSE_SOUND_H

#include <playhouse/scene.h>

typedef enum ph_wave {
    PH_SINE,
    PH_TRIANGLE,
    PH_SQUARE,
    PH_SAW,
    PH_BELL,  /* struck metal */
    PH_NOISE, /* all pitches below `hertz`: a bang or a rumble */
    PH_AIR    /* noise around `hertz`: wind or spray */
} ph_wave;

/* One note, which rises quickly and fades out. Zero means the default. */
typedef struct ph_tone {
    ph_wave wave;
    float hertz;     /* the pitch; for noise, how bright it is; default 440 */
    float end_hertz; /* slides to this */
    float seconds;   /* its length; a tone of 0 seconds is not played */
    float delay;     /* after the start of the sound */
    float attack;    /* seconds to full volume; default 0.004 */
    float volume;    /* 0 to 1; default 0.5 */
} ph_tone;

enum { PH_MAX_TONES = 8 };

/* Must exist until it has played, so make it static. */
typedef struct ph_sound {
    ph_tone tones[PH_MAX_TONES];
    /* Mono or stereo, uncompressed, ten minutes at most; found as a mesh's file is (mesh.h). */
    const char *file;
    const ph_asset *assets;
} ph_sound;

/* Optional: reads the sound's file now, not when it is first heard, and says why if it cannot. */
bool ph_load_sound(const ph_sound *sound, ph_error *error);

/* Changes to a sound, for one time that it is played. */
typedef struct ph_voice {
    float semitones; /* up or down */
    float pan;       /* -1 left to 1 right */
    float volume;    /* default 1 */
} ph_voice;

void ph_play_sound(ph_scene *scene, const ph_sound *sound);
void ph_play_voice(ph_scene *scene, const ph_sound *sound, ph_voice voice);

/* Ready-made sounds. */
extern const ph_sound ph_sound_click, ph_sound_refuse, ph_sound_tick, ph_sound_go, ph_sound_shot,
    ph_sound_explosion, ph_sound_whoosh, ph_sound_hop, ph_sound_thud, ph_sound_splash,
    ph_sound_chime, ph_sound_win, ph_sound_lose;

#endif
