/* The interface as triangles, which is all that the overlay sees of it. */
#ifndef PLAYHOUSE_UI_MESH_H
#define PLAYHOUSE_UI_MESH_H

#include "ui/atlas.h"

/* In pixels, of the screen and of the atlas. */
typedef struct ph_ui_vertex {
    float x, y, u, v;
    uint8_t color[4];
} ph_ui_vertex;

/* Without a GPU each of smoothing, reading the atlas, shading and blending costs time for every
 * pixel, so a triangle gets only those that it needs. The last two are of one colour. */
typedef enum ph_fill {
    PH_FILL_PICTURE,
    PH_FILL_STRETCHED,
    PH_FILL_ATLAS,
    PH_FILL_PLAIN,
    PH_FILL_OPAQUE
} ph_fill;

typedef struct ph_ui_batch {
    ph_fill fill;
    ph_rect clip; /* in whole pixels */
    int first, count;
    const struct ph_texture *picture; /* for PH_FILL_PICTURE, whose u and v are from 0 to 1 */
} ph_ui_batch;

typedef struct ph_ui_mesh {
    ph_vec2 size; /* in pixels */
    ph_ui_vertex *vertices;
    int vertex_count, vertex_capacity;
    ph_ui_batch *batches;
    int batch_count, batch_capacity;
    ph_atlas atlas;
} ph_ui_mesh;

/* That of the last visible pass. */
ph_ui_mesh *ph_ui_mesh_of(ph_ui *ui);

#endif
