/* Adds trees, rocks, grass and flowers to the batch, for PH_DRAW_PLANTS. */
#ifndef PLAYHOUSE_RENDER_WORLD_PLANTS_H
#define PLAYHOUSE_RENDER_WORLD_PLANTS_H

#include "render/drawing.h"

void ph_add_props(ph_drawing *d, const ph_render_view *view, const ph_prop *props, int count);

/* The small things that grow where one view can see them. Start from {0}. */
typedef struct ph_undergrowth {
    struct ph_tuft {
        ph_vec3 position;
        float size, turn;
        ph_color color;
        int kind;
    } * tufts;
    int count, capacity;
} ph_undergrowth;

/* Fills the drawing's view. A tuft stands in the same place whatever the view. */
void ph_undergrowth_scatter(ph_undergrowth *undergrowth, const ph_drawing *d);
void ph_undergrowth_add(const ph_undergrowth *undergrowth, ph_drawing *d,
                        const ph_render_view *view);
void ph_undergrowth_free(ph_undergrowth *undergrowth);

#endif
