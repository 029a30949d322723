/* Sound effects. A sound is a few tones that the mixer synthesises as it plays, or a WAV or Ogg
 * Vorbis file. For music, see music.h.
 *
 *     static const ph_sound coin = {.tones = {
 *         {PH_SQUARE, .hertz = 988, .seconds = 0.07F},
 *         {PH_SQUARE, .hertz = 1319, .seconds = 0.3F, .delay = 0.07F}}};
 *     static const ph_sound twang = {.file = "twang.wav", .assets = game_assets};
 *     ph_play_sound(scene, &coin);
 *
 *     ph_playing hum = ph_play_voice(scene, &engine, (ph_voice){.loop = true, .node = car});
 *     ph_set_sound_pitch(scene, hum, speed / 4);
 *     ph_stop_sound(scene, hum, 0.5F);
 *
 * A sound belongs to its scene. It waits while the scene is paused or covered by another scene, and
 * it stops when the scene ends. A game cannot ask what is playing, so sound never changes a run. */
#ifndef PLAYHOUSE_SOUND_H
#define PLAYHOUSE_SOUND_H

#include <playhouse/node.h>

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
    bool steady;     /* it does not fade; in a loop it goes on without a break */
} ph_tone;

enum { PH_MAX_TONES = 8 };

/* How a loop of tones changes randomly each time it repeats, so that it never sounds the same. */
typedef struct ph_variation {
    float min_seconds, max_seconds; /* from one start to the next; default: the sound's length */
    float semitones;                /* up or down by at most this */
    float volume;                   /* quieter by at most this fraction */
    float pan;                      /* left or right by at most this */
} ph_variation;

/* It must exist until it has played, so make it static. */
typedef struct ph_sound {
    ph_tone tones[PH_MAX_TONES];
    /* Ogg Vorbis, which is decoded as it plays; or uncompressed WAV, mono or stereo, of ten minutes
     * at most. The kit looks for it in `assets`, or on disk if that is NULL. */
    const char *file;
    const ph_asset *assets;
    ph_variation variation;
    const struct ph_sound *with; /* another sound to play at the same time; up to 8 in a chain */
} ph_sound;

/* Optional: reads the sound's file now, not when it is first heard, and says why if it cannot. */
bool ph_load_sound(const ph_sound *sound, ph_error *error);

/* Changes to a sound, for one time that it is played. */
typedef struct ph_voice {
    float semitones; /* up or down */
    float pan;       /* -1 left to 1 right */
    float volume;    /* default 1 */
    bool loop;       /* until it is stopped; a scene may have 32 loops */
    float fade_in;   /* seconds */
    /* A sound with a position, a node or a range has a place in the world. It is heard from that
     * side of the camera, and more quietly from far away. */
    ph_vec3 position; /* relative to the node, if there is one */
    ph_node node;     /* to follow; a loop stops when its node is removed */
    float range;      /* full volume up to this distance; default: as far as the camera's target */
} ph_voice;

/* A handle to a sound that is playing. Once the sound has ended, the handle does nothing. */
typedef struct ph_playing {
    uint32_t id;
} ph_playing;

ph_playing ph_play_sound(ph_scene *scene, const ph_sound *sound);
ph_playing ph_play_voice(ph_scene *scene, const ph_sound *sound, ph_voice voice);
/* Fades it out over `seconds`, which may be 0, and ends it. */
void ph_stop_sound(ph_scene *scene, ph_playing playing, float seconds);
/* Changes its volume over `seconds`. At 0 it is silent, but goes on. */
void ph_fade_sound(ph_scene *scene, ph_playing playing, float volume, float seconds);
void ph_set_sound_pitch(ph_scene *scene, ph_playing playing, float semitones);
/* Gives it a place in the world, or relative to its node. */
void ph_set_sound_position(ph_scene *scene, ph_playing playing, ph_vec3 position);

/* A background loop that needs no handle. It fades to this volume, and 0 stops it. You may call
 * this at every tick. */
void ph_set_ambience(ph_scene *scene, const ph_sound *sound, float volume);

/* Ready-made sounds. */
extern const ph_sound ph_sound_click, ph_sound_refuse, ph_sound_tick, ph_sound_go, ph_sound_shot,
    ph_sound_explosion, ph_sound_whoosh, ph_sound_hop, ph_sound_thud, ph_sound_splash,
    ph_sound_chime, ph_sound_win, ph_sound_lose, ph_sound_thunder;
/* Ready-made ambience. The storm is far thunder, now and then. */
extern const ph_sound ph_sound_wind, ph_sound_water, ph_sound_birds, ph_sound_crickets,
    ph_sound_rain, ph_sound_storm;

#endif
