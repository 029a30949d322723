/* What a strike does, and the blows that blessings add to it. A blow never hits a priest. */
#ifndef GAMES_MARKS_STRIKES_H
#define GAMES_MARKS_STRIKES_H

#include "marks/enemies.h"

typedef struct marks_strikes {
    const marks_rules *const *rules; /* the battle's, which may change between waves */
    marks_keeper *keeper;
    ph_factory *echoes, *fires, *bursts;
    bool routed; /* an enemy has fallen whose fall ends the wave */
} marks_strikes;

void marks_strikes_load(ph_scene *scene, marks_strikes *self, const marks_rules *const *rules,
                        marks_keeper *keeper);
/* Lands a mark's strike, and returns how many priests it hit. An early one is smaller. */
int marks_strike(ph_scene *scene, marks_strikes *self, ph_vec3 point, bool early);
/* From now on, the shrine strikes enemies that come near. */
void marks_start_ward(ph_scene *scene, marks_strikes *self);

#endif
