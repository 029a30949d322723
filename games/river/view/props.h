/* What stands in the valley: jetties, buildings, plants and animals. */
#ifndef GAMES_RIVER_VIEW_PROPS_H
#define GAMES_RIVER_VIEW_PROPS_H

#include "river/view/layout.h"

#include <playhouse/node.h>

enum { RIVER_ORNAMENTS = 12 };

typedef struct river_props {
    ph_node root;                    /* the parent of them all */
    ph_node jetties[RIVER_LANDINGS]; /* each is tagged "jetty" */
    ph_node ornaments[RIVER_ORNAMENTS], bell;
} river_props;

/* Jetties or a bridge, the buildings of the rules' place, and the life around them. */
river_props river_spawn_props(ph_scene *scene, const river_layout *layout,
                              const river_play_rules *rules);
/* Puts the ornaments where a window of that shape shows them best. No click hits them. */
void river_arrange_props(ph_scene *scene, const river_props *props, const river_layout *layout);

#endif
