/* Adds trees, rocks, grass and flowers to the batch, for PH_DRAW_PLANTS. */
#ifndef PLAYHOUSE_RENDER_WORLD_PLANTS_H
#define PLAYHOUSE_RENDER_WORLD_PLANTS_H

#include "render/drawing.h"

void ph_add_props(ph_drawing *d, const ph_render_view *view, const ph_prop *props, int count);

/* A cache of the small things that grow near the camera. Start from {0}. */
typedef struct ph_undergrowth {
    struct ph_tuft_cell *cells;
    /* Every cell's first, then every cell's second, and so on. Far cells have few, so most of this
     * memory is never touched. */
    struct ph_tuft *tufts;
} ph_undergrowth;

/* A tuft stands in the same place whatever the view. */
void ph_undergrowth_add(ph_undergrowth *undergrowth, ph_drawing *d, const ph_render_view *view);
void ph_undergrowth_free(ph_undergrowth *undergrowth);

#endif
