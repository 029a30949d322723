/* The match as it is seen: figures and a boat that move to where the model says they are. */
#ifndef GAMES_RIVER_VIEW_VIEW_H
#define GAMES_RIVER_VIEW_VIEW_H

#include "river/view/state.h"

/* Builds the scene for the match's present state. The view must not move in memory. */
void river_view_open(river_view *view, ph_scene *scene, const river_match *match,
                     const river_play_rules *rules);
/* Removes all that it spawned. */
void river_view_close(river_view *view, ph_scene *scene);
/* Fits the picture to the window. It costs nothing while the frame stays the same. */
void river_view_frame(river_view *view, ph_scene *scene, const river_frame *frame);

/* The figure that a node belongs to, or -1. */
int river_view_figure(const river_view *view, ph_node node);
bool river_view_busy(const river_view *view, const ph_scene *scene);

/* Points out the figures in the mask. */
void river_view_mark(river_view *view, ph_scene *scene, uint32_t figures);

/* Shows a figure at this point of the world, while the player drags it. Its root stays where it is,
 * and river_view_pose brings it back. */
void river_view_carry(river_view *view, ph_scene *scene, int figure, ph_vec3 feet);

/* ---- Motions. The model says how many ticks each may take. ---- */

/* The figure jumps or walks to where it now belongs. */
void river_view_send(river_view *view, ph_scene *scene, int figure, int ticks);
void river_view_row(river_view *view, ph_scene *scene, river_place to, int ticks);
/* Stops whatever is going on, and brings everyone to the present state: at once, with 0 ticks. */
void river_view_catch_up(river_view *view, ph_scene *scene, int ticks);
/* The boat has arrived, and the match has its verdict. */
void river_view_land(river_view *view, ph_scene *scene);

#endif
