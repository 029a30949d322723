/* What all shapes use to add themselves to a mesh. A shape writes a piece in its own space. Then
 * ph_builder_commit moves and colours the piece as its parts say, and appends it. */
#ifndef PLAYHOUSE_STAGE_MESH_BUILDER_H
#define PLAYHOUSE_STAGE_MESH_BUILDER_H

#include "stage/mesh_data.h"

/* A part, combined with all the parts around it. */
typedef struct ph_placing {
    ph_transform transform;
    ph_color color;
    bool glowing, faceted;
    int sides;
} ph_placing;

struct ph_builder {
    ph_mesh_data *mesh;
    ph_mesh_data piece;
    ph_placing placing;
    const void *user;
    float tolerance; /* how far an outline may be off */
    float detail;
    int level;
    bool *detail_matters;
    int depth;
    bool too_deep;
};

/* Applies `part`, which may be NULL, and returns the placing to restore afterwards. */
ph_placing ph_builder_enter(ph_builder *builder, const ph_part *part);
uint32_t ph_builder_vertex(ph_builder *builder, ph_vec3 position, ph_vec3 normal, ph_vec2 uv);
void ph_builder_triangle(ph_builder *builder, uint32_t a, uint32_t b, uint32_t c);
/* `error` is how far the piece is from the true shape, in the mesh's units. */
void ph_builder_commit(ph_builder *builder, float error);

/* A sphere one unit across whose halves are `gap` apart, joined by a cylinder. */
void ph_add_ball(ph_builder *builder, float gap);

#endif
