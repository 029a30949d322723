/* The state that all parts of the renderer share while a frame is drawn. */
#ifndef PLAYHOUSE_RENDER_DRAWING_H
#define PLAYHOUSE_RENDER_DRAWING_H

#include "render/batch.h"
#include "stage/terrain.h"

/* What a quality setting stands for. */
typedef struct ph_tier {
    bool live;         /* draws the world every frame, multisampled and moved by the wind */
    unsigned features; /* see ph_feature */
    int world_samples; /* if not live: along each side of a pixel, while the camera is still */
    int world_shadow_size, node_shadow_size;
    int mirror_size;       /* along the longer side of the water's reflection */
    float tufts;           /* of grass in a cell, times the square of its distance */
    float node_detail;     /* 1 keeps outlines true to half a pixel */
    float triangle_budget; /* triangles of nodes in a landscape, beyond which they lose detail */
    bool always_smooth;    /* draws nodes in patches even while the camera moves */
    int refined_tiles;     /* of the background, in one frame */
    int animation_turns;   /* frames to update the clouds and waves, while the camera is still */
    float vertex_edge;     /* a mesh with sides longer than this in the world is lit per pixel */
} ph_tier;

typedef struct ph_drawing {
    /* These last from frame to frame. */
    ph_gpu gpu;
    ph_models models;
    ph_instance_batch batch;
    ph_target background; /* the world without what moves; alpha is the fraction of sky or water */
    ph_target scratch;    /* for what is drawn, and then shrunk or blurred into place */

    const ph_frame *frame;
    const ph_tier *tier;
    const ph_terrain *terrain; /* NULL without a landscape */
    /* Where the frame is put together. On the desktop, it and the background are upside down, as a
     * window's memory is, and in a page they are upright: a software driver then only copies bytes
     * to show it. */
    const ph_target *canvas;
    ph_render_view view; /* of the canvas */
    GLuint world_depth;  /* of the landscape and the static nodes, before the rest is drawn */
    bool camera_moved;   /* since the last frame */
} ph_drawing;

/* The height of the ground or of the water over it. */
static inline float ph_surface_height(const ph_terrain *terrain, float x, float z)
{
    float height = ph_terrain_at(terrain, x, z).position.y;
    return terrain->landscape.water ? ph_max(height, terrain->landscape.water_level) : height;
}

#endif
