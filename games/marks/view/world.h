/* Builds the scene that the player sees, and shows each event of the run in it. */
#ifndef GAMES_MARKS_VIEW_WORLD_H
#define GAMES_MARKS_VIEW_WORLD_H

#include "marks/view/hud.h"

typedef struct marks_world {
    const marks_run *run;
    ph_node shrine, preview;
    marks_notice notice;
} marks_world;

/* Call before marks_run_load, so that no event is missed. */
void marks_show_world(ph_scene *scene, marks_world *world, const marks_run *run);
/* The ring under the pointer. NULL hides it. */
void marks_show_aim(ph_scene *scene, const marks_world *world, const ph_vec3 *point, bool in_stock);

#endif
