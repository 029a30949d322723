/* Adds trees, rocks, grass and flowers to the batch, for PH_DRAW_PLANTS. */
#ifndef PLAYHOUSE_RENDER_WORLD_PLANTS_H
#define PLAYHOUSE_RENDER_WORLD_PLANTS_H

#include "render/drawing.h"

void ph_add_props(ph_drawing *d, const ph_view *view, const ph_prop *props, int count);

/* The small things that grow within sight of one view. Start from {0}. */
typedef struct ph_meadow {
    struct ph_tuft {
        ph_vec3 position;
        float size, turn;
        ph_color color;
        int kind;
    } * tufts;
    int count, capacity;
} ph_meadow;

/* Fills the drawing's view. A tuft stands in the same place whatever the view. */
void ph_meadow_sow(ph_meadow *meadow, const ph_drawing *d);
void ph_meadow_add(const ph_meadow *meadow, ph_drawing *d, const ph_view *view);
void ph_meadow_free(ph_meadow *meadow);

#endif
