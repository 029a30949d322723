/* What a scene's walk maps and its walkers need to know of each other. */
#ifndef PLAYHOUSE_STAGE_PATHS_PATHS_H
#define PLAYHOUSE_STAGE_PATHS_PATHS_H

#include "core/walk_map.h"
#include "stage/stage.h"

#include <playhouse/walk.h>

/* The floor's height; 0 on a map that is not a scene's. */
float ph_walk_floor(const ph_walk_map *map, ph_vec3 point);
/* From now on the node, and all below it, is no obstacle. */
void ph_walk_ignore(ph_scene *scene, ph_node node);

#endif
