/* Small things that figures carry, and the marks that point them out. */
#ifndef GAMES_RIVER_VIEW_ACCESSORIES_H
#define GAMES_RIVER_VIEW_ACCESSORIES_H

#include <playhouse/node.h>

/* Where not all can row, those who can hold a paddle and the others wear a life ring. */
extern const ph_prefab river_paddle, river_life_ring;
/* On a bridge, those who may carry the torch hold a stick. The torch has a "flame". */
extern const ph_prefab river_stick, river_torch;
/* An "arrow" over a figure's head with a halo at its feet; and a level ring of radius 1.
 * Both begin hidden. */
extern const ph_prefab river_marker, river_trouble_ring;

#endif
