/* The colliders of format 1, and how they move. Those replays hash the bits of these positions, so
 * no number and no order of operations here may change. */
#ifndef GAMES_RIVER_FORMAT1_WORLD_H
#define GAMES_RIVER_FORMAT1_WORLD_H

#include "river/model/match.h"

#include <playhouse/action.h>

/* Of a figure. */
#define RIVER_OLD_WIDTH 0.84F
#define RIVER_OLD_HEIGHT 1.6F

typedef struct river_old_world {
    const river_match *match;
    river_motion motion;
    float half_width, island_z;
    ph_node jetties[RIVER_LANDINGS], boat, figures[RIVER_MAX_FIGURES];
} river_old_world;

river_old_world river_old_open(ph_scene *scene, const river_match *match, river_motion motion);
bool river_old_busy(const river_old_world *world, const ph_scene *scene);
void river_old_send(const river_old_world *world, ph_scene *scene, int figure);
void river_old_row(const river_old_world *world, ph_scene *scene, river_place to,
                   ph_callback *landed, void *user);
/* Brings everyone to the match's present state. */
void river_old_catch_up(const river_old_world *world, ph_scene *scene, bool at_once);

#endif
