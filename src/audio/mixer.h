/* Synthesises and mixes the sounds that are playing. The caller keeps two threads apart. */
#ifndef PLAYHOUSE_AUDIO_MIXER_H
#define PLAYHOUSE_AUDIO_MIXER_H

#include <playhouse/sound.h>

typedef struct ph_mixer ph_mixer;

ph_mixer *ph_mixer_create(int sample_rate);
void ph_mixer_destroy(ph_mixer *mixer);
void ph_mixer_play(ph_mixer *mixer, const ph_sound *sound, ph_voice voice);
void ph_mixer_set_volume(ph_mixer *mixer, float volume);
/* Writes `frames` pairs of left and right samples, from -1 to 1. */
void ph_mixer_render(ph_mixer *mixer, float *samples, int frames);

#endif
