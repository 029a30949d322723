/* The meshes of the boat. */
#ifndef GAMES_RIVER_VIEW_BOAT_MESH_H
#define GAMES_RIVER_VIEW_BOAT_MESH_H

#include <playhouse/mesh.h>

/* Its height above the water, in the middle of the boat. */
#define RIVER_RIM 0.52F

const ph_mesh *river_hull(int seats);
/* It pivots on its origin, and reaches out along +z. */
extern const ph_mesh river_oar;

#endif
