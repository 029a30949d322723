/* Adds vertices, triangles and submeshes to a mesh's arrays. */
#include "stage/mesh_data.h"

#include <stdlib.h>

uint32_t ph_mesh_add_vertex(ph_mesh_data *mesh, ph_vertex vertex)
{
    PH_RESERVE(mesh->vertices, mesh->vertex_capacity, mesh->vertex_count + 1);
    mesh->vertices[mesh->vertex_count] = vertex;
    return (uint32_t)mesh->vertex_count++;
}

void ph_mesh_add_triangle(ph_mesh_data *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    PH_RESERVE(mesh->indices, mesh->index_capacity, mesh->index_count + 3);
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

static bool same_look(ph_material_look a, ph_material_look b)
{
    return a.texture == b.texture && a.see_through == b.see_through;
}

void ph_mesh_set_look(ph_mesh_data *mesh, ph_material_look look)
{
    int count = mesh->submesh_count;
    if (count > 0 && same_look(mesh->submeshes[count - 1].look, look))
        return;
    PH_RESERVE(mesh->submeshes, mesh->submesh_capacity, count + 1);
    mesh->submeshes[mesh->submesh_count++] = (ph_submesh){mesh->index_count, 0, look};
}

/* Moves the triangles of one look from `old`, starting at its submesh `first`. */
static void move_look(ph_mesh_data *mesh, ph_mesh_data *old, int first)
{
    ph_material_look look = old->submeshes[first].look;
    ph_mesh_set_look(mesh, look);
    for (ph_submesh *run = old->submeshes + first; run < old->submeshes + old->submesh_count;
         run++) {
        if (!same_look(run->look, look))
            continue;
        memcpy(mesh->indices + mesh->index_count, old->indices + run->first_index,
               (size_t)run->index_count * sizeof *mesh->indices);
        mesh->index_count += run->index_count;
        mesh->submeshes[mesh->submesh_count - 1].index_count += run->index_count;
        run->index_count = 0;
    }
}

void ph_mesh_merge_looks(ph_mesh_data *mesh)
{
    for (int i = mesh->submesh_count - 1, end = mesh->index_count; i >= 0; i--) {
        mesh->submeshes[i].index_count = end - mesh->submeshes[i].first_index;
        end = mesh->submeshes[i].first_index;
    }
    if (mesh->submesh_count < 2)
        return;
    ph_mesh_data old = *mesh;
    mesh->indices = ph_alloc((size_t)old.index_capacity + 1, sizeof *mesh->indices);
    mesh->submeshes = NULL;
    mesh->index_count = mesh->submesh_count = mesh->submesh_capacity = 0;
    for (int see_through = 0; see_through < 2; see_through++)
        for (int i = 0; i < old.submesh_count; i++)
            if (old.submeshes[i].index_count > 0 &&
                old.submeshes[i].look.see_through == see_through)
                move_look(mesh, &old, i);
    free(old.indices);
    free(old.submeshes);
}

void ph_mesh_data_free(ph_mesh_data *data)
{
    free(data->vertices);
    free(data->indices);
    free(data->submeshes);
    *data = (ph_mesh_data){0};
}
