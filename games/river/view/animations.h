/* How the figures behave: at rest, after a win and after a loss. */
#ifndef GAMES_RIVER_VIEW_ANIMATIONS_H
#define GAMES_RIVER_VIEW_ANIMATIONS_H

#include "river/view/state.h"

/* Sets a figure's mood, direction and size to suit the present state. */
void river_view_pose(river_view *view, ph_scene *scene, int figure);
/* The same for all who are at rest. */
void river_view_pose_all(river_view *view, ph_scene *scene);
/* The same with no turn shown, for when the camera has changed sides. */
void river_view_face_player(river_view *view, ph_scene *scene);
/* Animates the present verdict, in place of any other. */
void river_view_show_verdict(river_view *view, ph_scene *scene);
/* Makes someone hop or look about. `user` is the view. */
void river_view_fidget(ph_scene *scene, ph_node node, void *user);

#endif
