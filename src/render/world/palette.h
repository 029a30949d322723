/* The colours of a landscape's grass, leaves and stones, for its season and biome. */
#ifndef PLAYHOUSE_RENDER_WORLD_PALETTE_H
#define PLAYHOUSE_RENDER_WORLD_PALETTE_H

#include "stage/terrain.h"

typedef enum ph_palette_part {
    PH_PALETTE_GROUND,
    PH_PALETTE_BLADES,
    PH_PALETTE_BUSHES,
    PH_PALETTE_PINES, /* and cacti */
    PH_PALETTE_OAKS,  /* and palms */
    PH_PALETTE_POPLARS,
    PH_PALETTE_STONES,
    PH_PALETTE_PARTS
} ph_palette_part;

/* Each part has a range of colours, and `shade` picks one, from 0 to 1. */
ph_color ph_palette_color(const ph_landscape *landscape, ph_palette_part part, float shade);
ph_color ph_prop_color(const ph_landscape *landscape, const ph_prop *prop);
/* Of the grass, or of the sand or snow that lies in its place. */
ph_color ph_ground_color(const ph_landscape *landscape, ph_vec3 at);

#endif
