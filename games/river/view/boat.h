/* The boat. It is pointed at both ends and lies along x, so it never has to turn. Its root floats
 * at y = 0 and is level whenever it is at rest: passengers are children of the root. */
#ifndef GAMES_RIVER_VIEW_BOAT_H
#define GAMES_RIVER_VIEW_BOAT_H

#include "river/view/layout.h"

#include <playhouse/action.h>

/* A boat of 2 to 6 seats, tagged "boat", bobbing. */
ph_node river_boat_spawn(ph_scene *scene, int seats, ph_vec3 position);

/* What stands in for the boat on a bridge: a place that holds those who will cross, with no hull.
 */
ph_node river_party_spawn(ph_scene *scene, int seats);

/* Rows there, in step with figures that become PH_ROWING now. It rolls, splashes and leaves a
 * wake. `landed` is optional. */
void river_boat_row(ph_scene *scene, ph_node boat, ph_vec3 to, float seconds, ph_callback *landed,
                    void *user);
/* Stops it where it is, level and with its oars in. */
void river_boat_halt(ph_scene *scene, ph_node boat);
/* Rocks the hull, as when someone lands in it; the root stays still. */
void river_boat_rock(ph_scene *scene, ph_node boat);

#endif
