/* Lays a mesh on the landscape. Long edges are halved until they follow the ground, and each point
 * is then moved towards the eye, which leaves it on the same pixel but clear of ground and grass.
 */
#include "render/draw_list.h"

#define SHORTEST_CUT 0.9F
#define CUTS_ACROSS 10
#define CLEARANCE 0.9F

static float span(const ph_mesh_data *data, uint32_t a, uint32_t b)
{
    ph_vec3 edge = ph_sub(data->vertices[a].position, data->vertices[b].position);
    return edge.x * edge.x + edge.z * edge.z;
}

/* Whether an edge is cut depends on the edge alone, so neighbours agree and leave no cracks. */
static void add_triangle(ph_mesh_data *data, const uint32_t corners[3], float longest)
{
    float spans[3];
    int first = 0;
    for (int i = 0; i < 3; i++) {
        spans[i] = span(data, corners[i], corners[(i + 1) % 3]);
        first = spans[i] > spans[first] ? i : first;
    }
    if (!(spans[first] > longest * longest)) {
        ph_mesh_add_triangle(data, corners[0], corners[1], corners[2]);
        return;
    }
    uint32_t a = corners[first];
    uint32_t b = corners[(first + 1) % 3];
    uint32_t c = corners[(first + 2) % 3];
    ph_vertex half = data->vertices[a];
    const ph_vertex *other = &data->vertices[b];
    half.position = ph_times(ph_add(half.position, other->position), 0.5F);
    half.uv = ph_v2((half.uv.x + other->uv.x) / 2, (half.uv.y + other->uv.y) / 2);
    uint32_t middle = ph_mesh_add_vertex(data, half);
    add_triangle(data, (uint32_t[]){a, middle, c}, longest);
    add_triangle(data, (uint32_t[]){middle, b, c}, longest);
}

void ph_drape(ph_draw_list *list, const ph_drawing *d, const ph_draw_item *item, int level)
{
    const ph_transform *world = &item->visual->world;
    ph_mesh_data *draped = &list->draped;
    const ph_mesh_data *flat = ph_model_triangles(item->model, level);
    draped->vertex_count = draped->index_count = draped->submesh_count = 0;
    for (int i = 0; i < flat->vertex_count; i++) {
        ph_vertex vertex = flat->vertices[i];
        vertex.position = ph_transform_vector(world, vertex.position);
        vertex.normal = ph_transform_vector(world, vertex.normal);
        ph_mesh_add_vertex(draped, vertex);
    }
    float longest = ph_max(SHORTEST_CUT, item->bound.radius / CUTS_ACROSS);
    for (const ph_submesh *part = flat->submeshes; part < flat->submeshes + flat->submesh_count;
         part++) {
        ph_mesh_set_look(draped, part->look);
        for (int i = 0; i < part->index_count; i += 3)
            add_triangle(draped, flat->indices + part->first_index + i, longest);
        ph_submesh *made = &draped->submeshes[draped->submesh_count - 1];
        made->index_count = draped->index_count - made->first_index;
    }
    for (int i = 0; i < draped->vertex_count; i++) {
        ph_vec3 at = ph_add(draped->vertices[i].position, world->origin);
        at.y += ph_surface_height(d->terrain, at.x, at.z);
        float fraction =
            ph_min(CLEARANCE / ph_distance(at, d->view.eye) + (d->view.parallel ? 0 : 0.01F), 0.5F);
        draped->vertices[i].position = ph_mix(at, d->view.eye, fraction);
    }
    ph_geometry_upload(&list->draped_geometry, draped);
}
