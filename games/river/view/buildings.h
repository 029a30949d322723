/* The buildings of the farm, the village, the castle, the gorge and the woods. */
#ifndef GAMES_RIVER_VIEW_BUILDINGS_H
#define GAMES_RIVER_VIEW_BUILDINGS_H

#include <playhouse/mesh.h>

/* Each stands on its origin, faces +z, and is a third of its size in the world. */
extern const ph_mesh river_barn, river_haystacks, river_cottage, river_cottages, river_barrels,
    river_castle, river_tower, river_pavilion, river_cabin, river_firs, river_boulders;
/* Parts of a bridge along z, one unit long and two wide, with the deck at y = 0. */
extern const ph_mesh river_bridge_span, river_bridge_end;

#endif
