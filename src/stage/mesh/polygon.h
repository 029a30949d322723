/* Cuts a flat polygon, which may be concave, into triangles. */
#ifndef PLAYHOUSE_STAGE_MESH_POLYGON_H
#define PLAYHOUSE_STAGE_MESH_POLYGON_H

#include <playhouse/maths.h>

enum { PH_MOST_CORNERS = 1024 };

/* Points out of the front, and is twice as long as the polygon's area. */
ph_vec3 ph_polygon_area(const ph_vec3 *corners, int count);
/* Writes which three corners make each of count - 2 triangles. `count` is 3 to PH_MOST_CORNERS. */
void ph_polygon_cut(const ph_vec3 *corners, int count, uint32_t *triangles);

#endif
