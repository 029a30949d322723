/* The meshes of the props. Each stands on its origin and faces +z. */
#ifndef GAMES_RIVER_VIEW_PROPS_MESH_H
#define GAMES_RIVER_VIEW_PROPS_MESH_H

#include <playhouse/mesh.h>

extern const ph_mesh river_jetty, river_jetty_lamp, river_chapel, river_camp, river_mill,
    river_fence, river_reeds, river_sheep;
/* These take the node's colour. The fish swims along +x. */
extern const ph_mesh river_fruit_tree, river_bush, river_duck, river_fish;
/* These turn or stretch about their origins. */
extern const ph_mesh river_bell, river_flame, river_sails, river_sheep_head;

#endif
