/* The ground and the water of the valley. */
#ifndef GAMES_RIVER_VIEW_TERRAIN_H
#define GAMES_RIVER_VIEW_TERRAIN_H

#include "river/view/layout.h"

#include <playhouse/landscape.h>

/* For ph_set_landscape. */
ph_landscape river_landscape(river_valley valley, const river_play_rules *rules);

#endif
