/* The camera shows the whole crossing during play, and moves close for a verdict. */
#ifndef GAMES_RIVER_VIEW_CAMERA_H
#define GAMES_RIVER_VIEW_CAMERA_H

#include "river/view/state.h"

/* Moves the camera to the view's focus, or to the whole field if there is none. */
void river_view_aim(river_view *view, ph_scene *scene, float seconds);

#endif
