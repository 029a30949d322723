/* What stands on a map: trees, houses, farms, bridges and the portals at the gates. */
#ifndef GAMES_MARKS_VIEW_SCENERY_H
#define GAMES_MARKS_VIEW_SCENERY_H

#include "marks/model/map.h"

#include <playhouse/node.h>

/* Spawns all but the portals below `root`. */
void marks_show_scenery(ph_scene *scene, ph_node root, const marks_map *map);
/* A portal, which starts shut, on the ground at `point`. */
ph_node marks_add_portal(ph_scene *scene, ph_node root, ph_vec3 point, ph_vec3 facing);
void marks_open_portal(ph_scene *scene, ph_node portal, bool open);
/* A portal with no arch, which opens for one pack and is gone. */
void marks_show_rift(ph_scene *scene, ph_vec3 point, float width);

#endif
