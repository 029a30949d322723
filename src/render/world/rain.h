/* Draws rain and snow. */
#ifndef PLAYHOUSE_RENDER_WORLD_RAIN_H
#define PLAYHOUSE_RENDER_WORLD_RAIN_H

#include "render/drawing.h"

/* Adds quads for PH_DRAW_PARTICLES, if anything falls in the landscape's weather. */
void ph_add_rain(ph_drawing *d);

#endif
