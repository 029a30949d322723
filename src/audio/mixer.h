/* Synthesises and mixes the sounds that are playing. It has no lock: the caller must hold one. */
#ifndef PLAYHOUSE_AUDIO_MIXER_H
#define PLAYHOUSE_AUDIO_MIXER_H

#include "audio/fader.h"
#include "audio/stream.h"

typedef struct ph_mixer ph_mixer;

ph_mixer *ph_mixer_create(int sample_rate);
void ph_mixer_destroy(ph_mixer *mixer);
/* Each sound has an owner: a number that stands for the scene that played it. A sound with
 * PH_NO_OWNER, such as a button's click, always plays to its end. */
enum { PH_NO_OWNER = 0 };
void ph_mixer_play(ph_mixer *mixer, const ph_sound *sound, ph_voice voice, uint32_t owner);
/* The same, for a sound that ph_mixer_change can find by its owner and id. */
void ph_mixer_start(ph_mixer *mixer, const ph_sound *sound, const ph_sound_control *control,
                    uint32_t owner, uint32_t id);
/* False if the sound has ended. */
bool ph_mixer_change(ph_mixer *mixer, uint32_t owner, uint32_t id, const ph_sound_control *control);
/* Cross-fades to this music, unless it is already playing. */
void ph_mixer_set_music(ph_mixer *mixer, const ph_soundtrack *wanted, float volume, bool paused);
/* Says which owners exist, and which of them is playing (PH_NO_OWNER in a pause). The sounds of the
 * others in the list wait where they are. The sounds of an owner that is not in the list end. */
void ph_mixer_set_owners(ph_mixer *mixer, const uint32_t *owners, int count, uint32_t playing);
void ph_mixer_set_volume(ph_mixer *mixer, float volume);
/* Writes `frames` pairs of left and right samples, from -1 to 1. */
void ph_mixer_render(ph_mixer *mixer, float *samples, int frames);

#endif
