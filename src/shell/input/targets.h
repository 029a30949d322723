/* What can be clicked in the latest frame: its buttons, and the things that the game reports. */
#ifndef PLAYHOUSE_SHELL_INPUT_TARGETS_H
#define PLAYHOUSE_SHELL_INPUT_TARGETS_H

#include "shell/director/director.h"

/* A point where a click reaches the node, or else its middle. False if it is behind the camera. */
bool ph_locate_thing(ph_scene *scene, ph_node node, ph_vec2 *found);
/* Gives `from` if no thing can be clicked. */
ph_vec2 ph_nearest_thing(ph_director *director, ph_vec2 from);
/* The thing or button nearest to `from` in the direction `way`, or in any direction if that is
 * zero. Gives `from` if there is none within `distance`. */
ph_vec2 ph_nearest_target(ph_director *director, ph_vec2 from, ph_vec2 way, float distance);

#endif
