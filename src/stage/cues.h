/* The sounds that a scene has asked for. The mixer follows this list, and the game never reads it.
 */
#ifndef PLAYHOUSE_STAGE_CUES_H
#define PLAYHOUSE_STAGE_CUES_H

#include <playhouse/sound.h>

typedef struct ph_cue {
    const ph_sound *sound;
    ph_voice voice; /* with the latest volume, pitch and position */
    uint32_t id;
    float seconds;      /* that the latest change of volume takes */
    float first_volume; /* the one that it starts from */
    ph_vec3 place;      /* in the world, when its node was last seen */
    bool placed, ambience;
    bool started; /* the mixer has it */
    bool ending;
} ph_cue;

/* Of the sounds that have not started, only the latest PH_MAX_CUES are kept, and all loops. */
enum { PH_MAX_CUES = 32, PH_MAX_LOOPS = 32 };

typedef struct ph_cues {
    ph_cue list[128]; /* the oldest first */
    int count;
    uint32_t last_id;
} ph_cues;

/* The scene's cues, after moving them with their nodes. */
ph_cues *ph_scene_cues(ph_scene *scene);
void ph_cues_remove(ph_cues *cues, int index);
/* Takes away the oldest sound that has not started and is no loop. */
bool ph_scene_next_cue(ph_scene *scene, ph_cue *cue);

#endif
