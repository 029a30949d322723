/* Measures of a mesh's triangles. */
#ifndef TESTS_GEOMETRY_SHAPES_H
#define TESTS_GEOMETRY_SHAPES_H

#include "stage/mesh_data.h"

static inline ph_vertex corner_of(const ph_mesh_data *mesh, int index)
{
    return mesh->vertices[mesh->indices[index]];
}

/* Points out of the front of the triangle at this index, and is as long as its area. */
static inline ph_vec3 area_at(const ph_mesh_data *mesh, int first)
{
    ph_vec3 a = corner_of(mesh, first).position;
    ph_vec3 b = corner_of(mesh, first + 1).position;
    ph_vec3 c = corner_of(mesh, first + 2).position;
    return ph_times(ph_cross(ph_sub(b, a), ph_sub(c, a)), 0.5F);
}

static inline double area_of(const ph_mesh_data *mesh)
{
    double area = 0;
    for (int i = 0; i < mesh->index_count; i += 3)
        area += ph_length(area_at(mesh, i));
    return area;
}

/* Negative for a mesh that is inside out. */
static inline double volume_of(const ph_mesh_data *mesh)
{
    double volume = 0;
    for (int i = 0; i < mesh->index_count; i += 3)
        volume += ph_dot(corner_of(mesh, i).position, area_at(mesh, i)) / 3;
    return volume;
}

#endif
