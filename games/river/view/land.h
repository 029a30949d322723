/* The river's valley, and what stands in it. */
#ifndef GAMES_RIVER_VIEW_LAND_H
#define GAMES_RIVER_VIEW_LAND_H

#include "river/view/layout.h"

#include <playhouse/landscape.h>
#include <playhouse/node.h>

/* The ground and the water alone, for ph_set_landscape. */
ph_landscape river_landscape(river_reach reach, ph_daylight daylight);

typedef struct river_props {
    ph_node root;                    /* of them all */
    ph_node jetties[RIVER_LANDINGS]; /* each is tagged "jetty" */
    ph_node chapel, bell, camp;
} river_props;

/* Jetties, a camp on the near bank, a chapel on the far one, reeds and ducks. */
river_props river_spawn_props(ph_scene *scene, const river_layout *layout);
/* Puts the camp and the chapel where a window of that shape sees them, behind the figures. */
void river_place_buildings(ph_scene *scene, const river_props *props, const river_layout *layout,
                           bool upright);

#endif
