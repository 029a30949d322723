/* The ground as the GPU holds it: the landscape's square, and hills and mountains around it. */
#ifndef PLAYHOUSE_RENDER_WORLD_TERRAIN_MESH_H
#define PLAYHOUSE_RENDER_WORLD_TERRAIN_MESH_H

#include "render/drawing.h"

/* Plain ground is all grass or all earth, which is cheaper to draw. A triangle on the shore is both
 * mixed and wet. */
typedef enum ph_ground_kind { PH_MIXED, PH_PLAIN, PH_WET, PH_GROUND_KINDS } ph_ground_kind;

/* Start from {0}. */
typedef struct ph_terrain_mesh {
    ph_geometry geometry; /* u is bareness, and v lowers the snow line */
    /* Runs of triangles that are culled together. */
    struct ph_terrain_chunk {
        ph_bound bound;
        ph_vec3 reach;    /* half the size of its box */
        int first, count; /* indices */
        ph_ground_kind kind;
    } * chunks;
    int chunk_count, chunk_capacity;
    bool wet;
    ph_prop *trees; /* beyond the square, where no ray goes */
    int tree_count, tree_capacity;
} ph_terrain_mesh;

void ph_terrain_mesh_make(ph_terrain_mesh *ground, const ph_terrain *terrain);
void ph_terrain_mesh_free(ph_terrain_mesh *ground);
/* Draws the kind of ground that the shader is for. */
void ph_terrain_mesh_draw(ph_terrain_mesh *ground, ph_gpu *gpu, const ph_render_view *view,
                          ph_shader shader, ph_blend_mode blend_mode);
/* The part of the view that water may cover; it has no width if there is none. */
ph_area ph_terrain_mesh_wet_area(const ph_terrain_mesh *ground, const ph_render_view *view);
/* Into the sun's map. */
void ph_terrain_mesh_draw_caster(ph_terrain_mesh *ground, ph_drawing *d);

/* horizon.c: adds what lies beyond the square to `land`, and its trees to `ground`. */
void ph_add_horizon(ph_terrain_mesh *ground, const ph_terrain *terrain, ph_mesh_data *land);

#endif
