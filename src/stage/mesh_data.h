/* The triangles that a ph_mesh is turned into. */
#ifndef PLAYHOUSE_STAGE_MESH_DATA_H
#define PLAYHOUSE_STAGE_MESH_DATA_H

#include <playhouse/mesh.h>

/* Level 0 is the finest. A sphere as wide as the mesh has 48, 32, 24, 16, 12, 10, 8, 6 and 4 sides.
 */
enum { PH_MESH_LEVELS = 9 };

typedef struct ph_vertex {
    ph_vec3 position, normal;
    ph_vec2 uv;     /* v is 0 at the top of a picture */
    ph_color color; /* of a file's vertex, or of a part */
    bool tinted;    /* also takes the colour of the node */
    bool glowing;
} ph_vertex;

/* What the renderer must set up to draw a triangle. */
typedef struct ph_material_look {
    const ph_texture *texture; /* or NULL */
    bool see_through;          /* the opacity is in the vertices' colours */
} ph_material_look;

typedef struct ph_submesh {
    int first_index, index_count;
    ph_material_look look;
} ph_submesh;

/* Start from {0}. */
typedef struct ph_mesh_data {
    ph_vertex *vertices;
    uint32_t *indices; /* three a triangle, anticlockwise as seen from the front */
    int vertex_count, vertex_capacity, index_count, index_capacity;
    ph_vec3 low, high; /* the box around the vertices */
    ph_vec3 center;    /* the sphere around them */
    float radius;
    /* How far the outline may be from the true shape's, in the mesh's units. Zero for a mesh that
     * is the same at every level. */
    float error;
    /* ph_mesh_build makes one for each look, the opaque ones first. */
    ph_submesh *submeshes;
    int submesh_count, submesh_capacity;
} ph_mesh_data;

/* Multiplies each channel. */
static inline ph_color ph_color_tint(ph_color color, ph_color by)
{
    ph_color product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        product |= (color >> shift & 0xFFU) * (by >> shift & 0xFFU) / 0xFFU << shift;
    return product;
}

/* Replaces what `data` held, keeping its memory. */
void ph_mesh_build(const ph_mesh *mesh, int level, ph_mesh_data *data);
/* Returns its index. */
uint32_t ph_mesh_add_vertex(ph_mesh_data *mesh, ph_vertex vertex);
void ph_mesh_add_triangle(ph_mesh_data *mesh, uint32_t a, uint32_t b, uint32_t c);
/* The triangles that are added from now on have this look. */
void ph_mesh_set_look(ph_mesh_data *mesh, ph_material_look look);
/* Reorders the triangles so that each look is one submesh, and so one draw call. */
void ph_mesh_merge_looks(ph_mesh_data *mesh);
void ph_mesh_data_free(ph_mesh_data *data);

#endif
