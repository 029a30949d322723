/* Gathers instances and draws those that share their triangles in one call. */
#ifndef PLAYHOUSE_RENDER_BATCH_H
#define PLAYHOUSE_RENDER_BATCH_H

#include "render/models.h"

/* As common.glsl reads it. */
typedef struct ph_draw_instance {
    ph_transform world;
    ph_color color, emission;
    union {
        struct {
            float glow, unlit;
            ph_vec2 shift; /* to its place in a patch, in clip space */
        };
        struct {
            float sway, grassy; /* of a plant */
        };
    };
    ph_uv_transform uv;
} ph_draw_instance;

/* What instances must share to be drawn together. */
typedef struct ph_material {
    ph_geometry *geometry;
    GLuint texture;
    bool inside_out;           /* by a negative scale or a mirror */
    unsigned features;         /* of a draw call; see ph_feature */
    const ph_submesh *submesh; /* NULL: all the triangles */
    float cutoff;   /* if above 0, texels with less alpha are dropped, and the rest are solid */
    unsigned lamps; /* see ph_gpu_use_variant */
} ph_material;

/* Start from {0}. */
typedef struct ph_instance_batch {
    struct ph_group {
        ph_material material;
        int first, count;
        int sibling; /* an earlier group with the same geometry, or -1 */
    } * groups;
    struct ph_member {
        ph_draw_instance instance;
        int group;
    } * members;
    ph_draw_instance *sorted;
    int group_count, group_capacity, count, capacity, sorted_capacity;
    GLuint buffer;
} ph_instance_batch;

void ph_batch_free(ph_instance_batch *batch);
/* With `in_order` it is drawn after all that were added before it. */
void ph_batch_add(ph_instance_batch *batch, ph_material material, const ph_draw_instance *instance,
                  bool in_order);
/* Draws and empties the batch. */
void ph_batch_draw(ph_instance_batch *batch, ph_gpu *gpu, ph_shader program,
                   ph_blend_mode blend_mode);

/* Draws some of the bound geometry's triangles, `instances` times, with the program in use. */
void ph_draw_triangles(ph_gpu *gpu, ph_material material, int first_index, int index_count,
                       int instances);

#endif
