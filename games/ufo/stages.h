/* The stages of Invasion and the drills, in order, for a menu.
 *
 * An act's strings are ufo.act.PLACE.title, and a stage's are ufo.MODE.title and ufo.MODE.about. */
#ifndef GAMES_UFO_STAGES_H
#define GAMES_UFO_STAGES_H

#include <stdbool.h>

enum { UFO_ACTS = 4, UFO_STAGES_IN_ACT = 5, UFO_STAGES = UFO_ACTS * UFO_STAGES_IN_ACT };

#define UFO_STAGE_MODES                                                                           \
    "invasion-01", "invasion-02", "invasion-03", "invasion-04", "invasion-05", "invasion-06",     \
        "invasion-07", "invasion-08", "invasion-09", "invasion-10", "invasion-11", "invasion-12", \
        "invasion-13", "invasion-14", "invasion-15", "invasion-16", "invasion-17", "invasion-18", \
        "invasion-19", "invasion-20"
/* A drill's 1, 2 and 3 stars are its bronze, silver and gold. */
#define UFO_DRILL_MODES "flick", "track", "precision"

typedef struct ufo_stage {
    const char *mode;
    const char *place; /* "lake", "farm", "canyon" or "town" */
    int act;           /* from 0 */
    bool boss;         /* the last of its act, with a mothership */
} ufo_stage;

/* `index` is from 0, and below UFO_STAGES. */
ufo_stage ufo_stage_at(int index);
/* The index of a mode's stage, or -1 for any other mode and for NULL. */
int ufo_stage_index(const char *mode);

#endif
