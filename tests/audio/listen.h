/* Plays a scene's sounds into memory, as the display plays them into the speaker. */
#ifndef TESTS_AUDIO_LISTEN_H
#define TESTS_AUDIO_LISTEN_H

#include "support/check.h"

#include "audio/soundtrack.h"

#include <playhouse/settings.h>

#include <stdlib.h>

enum { LISTEN_RATE = 48000 };

/* What was heard over some time. */
typedef struct hearing {
    float sides[2]; /* RMS */
    float loudness; /* RMS of both */
    float peak;
    float jump;  /* the largest step between two samples, which shows a click */
    float hertz; /* by the left side's zero crossings */
} hearing;

typedef struct ears {
    ph_scene *scene;
    ph_mixer *mixer;
    uint32_t owner;
    bool paused;
    float last;
} ears;

static inline ears open_ears(void)
{
    return (ears){ph_scene_create(1), ph_mixer_create(LISTEN_RATE), 1};
}

static inline void close_ears(ears *self)
{
    ph_scene_destroy(self->scene);
    ph_mixer_destroy(self->mixer);
}

static inline void change_scene(ears *self)
{
    ph_scene_destroy(self->scene);
    self->scene = ph_scene_create(1);
    self->owner++;
}

static inline hearing listen_for(ears *self, float seconds)
{
    enum { FRAME = LISTEN_RATE / 100 };
    hearing heard = {0};
    double squares[2] = {0};
    int frames = (int)lroundf(seconds * 100);
    for (int frame = 0; frame < frames; frame++) {
        float samples[FRAME][2];
        ph_play_cues(self->mixer, self->scene, self->owner);
        ph_mixer_set_music(self->mixer, ph_soundtrack_of(self->scene),
                           ph_music_volume(&(ph_settings){0}), self->paused);
        ph_mixer_set_owners(self->mixer, &self->owner, 1, self->paused ? PH_NO_OWNER : self->owner);
        ph_mixer_render(self->mixer, samples[0], FRAME);
        for (int i = 0; i < FRAME; i++) {
            float left = samples[i][0];
            squares[0] += left * left;
            squares[1] += samples[i][1] * samples[i][1];
            heard.peak = ph_max(heard.peak, ph_max(fabsf(left), fabsf(samples[i][1])));
            heard.jump = ph_max(heard.jump, fabsf(left - self->last));
            heard.hertz += self->last < 0 && left >= 0 ? 1 / seconds : 0;
            self->last = left;
        }
    }
    for (int side = 0; side < 2; side++)
        heard.sides[side] = (float)sqrt(squares[side] / frames / FRAME);
    heard.loudness = (float)sqrt((squares[0] + squares[1]) / frames / FRAME / 2);
    return heard;
}

#endif
