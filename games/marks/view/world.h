/* Builds the scene that the player sees, and shows each event of the run in it. */
#ifndef GAMES_MARKS_VIEW_WORLD_H
#define GAMES_MARKS_VIEW_WORLD_H

#include "marks/view/hud.h"

typedef struct marks_world {
    const marks_run *run;
    marks_map map;
    ph_node root, preview, shrines[MARKS_MOST_SHRINES], portals[MARKS_MOST_GATES];
    marks_notice notice;
    /* Points that are still to be shown. Those earned close together make one number. */
    struct marks_sum {
        ph_vec3 point;
        int earned, felled;
        ph_running timer;
    } sum;
} marks_world;

/* Call before marks_run_load, so that no event is missed. */
void marks_show_world(ph_scene *scene, marks_world *world, const marks_run *run);
/* Only the map of these rules, in place of any that `world` showed. Its portals are shut. */
void marks_show_map(ph_scene *scene, marks_world *world, const marks_rules *rules, uint64_t seed);
void marks_draw_rims(ph_scene *scene, ph_ui *ui, const marks_run *run);
/* The ring under the pointer. NULL hides it. */
void marks_show_aim(ph_scene *scene, const marks_world *world, const ph_vec3 *point, bool in_stock);

#endif
