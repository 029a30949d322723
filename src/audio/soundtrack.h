/* Makes the mixer play what a scene has asked for. */
#ifndef PLAYHOUSE_AUDIO_SOUNDTRACK_H
#define PLAYHOUSE_AUDIO_SOUNDTRACK_H

#include "audio/mixer.h"

ph_soundtrack *ph_soundtrack_of(ph_scene *scene);
/* Starts the scene's new sounds, changes those that are playing, and forgets those that ended. */
void ph_play_cues(ph_mixer *mixer, ph_scene *scene, uint32_t owner);
/* For a run with no mixer: reads the scene's sounds and music, and reports any that are bad. */
void ph_check_sounds(ph_scene *scene);

#endif
