/* The camera shows the whole crossing during play, and moves close for a verdict. */
#ifndef GAMES_RIVER_VIEW_CAMERA_H
#define GAMES_RIVER_VIEW_CAMERA_H

#include "river/view/state.h"

/* Moves the camera to the view's focus, or to the whole field if there is none. */
void river_view_aim(river_view *view, ph_scene *scene, float seconds);

/* Arranges the crowds for the view's frame: in the best-looking way in which each figure is a
 * finger's width from the next, or else as far apart as can be. Returns whether that moves anyone.
 */
bool river_view_arrange(river_view *view);

#endif
