/* The shadows of nodes. They are drawn into a small map that is fitted around them. Nodes read
 * it as they are drawn. It is laid on the background by its depth, in just those cells of the
 * screen where shadows can fall. */
#ifndef PLAYHOUSE_RENDER_SHADOWS_H
#define PLAYHOUSE_RENDER_SHADOWS_H

#include "render/draw_list.h"

enum { PH_SHADOW_CELLS = 64 }; /* along each side of the screen */

/* Start from {0}. */
typedef struct ph_shadows {
    ph_target map;
    ph_render_view sun;
    uint64_t rows[PH_SHADOW_CELLS]; /* a bit for each cell that a shadow may touch */
} ph_shadows;

/* Draws the map, unless the frame has no use for it. */
void ph_shadows_prepare(ph_shadows *shadows, const ph_draw_list *list, ph_drawing *d);
/* Darkens the background on the canvas. */
void ph_shadows_draw(const ph_shadows *shadows, ph_drawing *d);

#endif
