/* The interface as triangles, which is all that the overlay sees of it. */
#ifndef PLAYHOUSE_UI_PICTURE_H
#define PLAYHOUSE_UI_PICTURE_H

#include "ui/atlas.h"

/* In pixels, of the screen and of the atlas. */
typedef struct ph_ui_vertex {
    float x, y, u, v;
    uint8_t color[4];
} ph_ui_vertex;

/* Without a GPU each of smoothing, reading the atlas, shading and blending costs time for every
 * pixel, so a triangle gets only those that it needs. The last two are of one colour. */
typedef enum ph_fill { PH_FILL_STRETCHED, PH_FILL_STAMPED, PH_FILL_PLAIN, PH_FILL_OPAQUE } ph_fill;

typedef struct ph_batch {
    ph_fill fill;
    ph_rect clip; /* in whole pixels */
    int first, count;
} ph_batch;

typedef struct ph_picture {
    ph_vec2 size; /* in pixels */
    ph_ui_vertex *vertices;
    int vertex_count, vertex_capacity;
    ph_batch *batches;
    int batch_count, batch_capacity;
    ph_atlas atlas;
} ph_picture;

/* That of the last visible pass. */
ph_picture *ph_ui_picture(ph_ui *ui);

#endif
