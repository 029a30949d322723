/* The river's valley, and what stands in it. */
#ifndef GAMES_RIVER_VIEW_LAND_H
#define GAMES_RIVER_VIEW_LAND_H

#include "river/view/layout.h"

#include <playhouse/landscape.h>
#include <playhouse/node.h>

/* The ground and the water alone, for ph_set_landscape. */
ph_landscape river_landscape(river_reach reach, ph_daylight daylight);

enum { RIVER_ORNAMENTS = 12 };

typedef struct river_props {
    ph_node root;                    /* of them all */
    ph_node jetties[RIVER_LANDINGS]; /* each is tagged "jetty" */
    ph_node ornaments[RIVER_ORNAMENTS], bell;
} river_props;

/* Jetties, a camp on the near bank, a chapel on the far one, and the life around them. */
river_props river_spawn_props(ph_scene *scene, const river_layout *layout);
/* Puts the ornaments, which no click hits, where a window of that shape sees them best. */
void river_arrange_props(ph_scene *scene, const river_props *props, const river_layout *layout,
                         bool upright);

#endif
