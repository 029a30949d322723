/* Joins a surface's equal vertices, orders its triangles for speed, and makes its levels of detail.
 */
#include "importer.h"

#include <meshoptimizer.h>

#include <stdlib.h>

/* Each level's error, as a fraction of the surface's width. */
static const float level_errors[PH_MESH_LEVELS] = {0,      0.0006F, 0.0015F, 0.003F, 0.006F,
                                                   0.012F, 0.022F,  0.04F,   0.08F};

/* For each corner, a number that it shares with those at the same position. Returns how many. */
static size_t number_places(const import_corner *corners, size_t count, unsigned *places)
{
    typedef struct place {
        ph_vec3 key;
        unsigned number; /* plus one */
    } place;
    ph_table known = PH_TABLE_OF(place);
    for (size_t i = 0; i < count; i++) {
        place *found = ph_table_add(&known, &corners[i].vertex.position);
        found->number = found->number ? found->number : (unsigned)known.count;
        places[i] = found->number - 1;
    }
    size_t total = (size_t)known.count;
    ph_table_free(&known);
    return total;
}

/* ---- Closed shapes ---- */

/* Union-find: the place that stands for all those joined to this one. */
static unsigned root_of(unsigned *parents, unsigned place)
{
    while (parents[place] != place)
        place = parents[place] = parents[parents[place]];
    return place;
}

/* In a closed shape, each edge is walked as often one way as the other. One that is inside out has
 * a negative volume, and shows only its backs. */
void import_find_open(const import_corner *corners, int count, bool *open)
{
    typedef struct edge {
        unsigned key[2];
        int balance;
    } edge;
    unsigned *places = ph_alloc((size_t)count, sizeof *places);
    size_t place_count = number_places(corners, (size_t)count, places);
    unsigned *parents = ph_alloc(place_count, sizeof *parents);
    double *volumes = ph_alloc(place_count, sizeof *volumes);
    for (unsigned i = 0; i < place_count; i++)
        parents[i] = i;
    ph_table edges = PH_TABLE_OF(edge);
    for (int i = 0; i < count; i++) {
        unsigned a = places[i];
        unsigned b = places[i % 3 == 2 ? i - 2 : i + 1];
        edge *found = ph_table_add(&edges, (unsigned[]){a < b ? a : b, a < b ? b : a});
        found->balance += (a < b) - (b < a);
        unsigned root = root_of(parents, a);
        parents[root] = root_of(parents, b);
    }
    for (int i = 0; i < count; i += 3) {
        ph_vec3 first = corners[i].vertex.position;
        volumes[root_of(parents, places[i])] +=
            ph_dot(first, ph_cross(ph_sub(corners[i + 1].vertex.position, first),
                                   ph_sub(corners[i + 2].vertex.position, first)));
    }
    for (int i = 0; i < edges.capacity; i++) {
        const edge *e = ph_table_at(&edges, i);
        if (e && e->balance != 0)
            volumes[root_of(parents, e->key[0])] = -INFINITY;
    }
    for (int i = 0; i < count; i += 3)
        open[i / 3] = volumes[root_of(parents, places[i])] < 0;
    ph_table_free(&edges);
    free(volumes);
    free(parents);
    free(places);
}

/* ---- Levels of detail ---- */

/* Where a point goes if each joint turns a little, each about an axis of its own. */
static ph_vec3 bent(const ph_model_mesh *mesh, const ph_influences *by, ph_vec3 point)
{
    ph_vec3 sum = {0};
    for (int k = 0; k < PH_INFLUENCES && by->weights[k] > 0; k++) {
        const ph_model_joint *joint = &mesh->joints[by->joints[k]];
        ph_transform bind = {0};
        ph_transform_invert(&joint->inverse_bind, &bind);
        float n = (float)joint->node;
        ph_quat turn =
            ph_quat_about(ph_normalize(ph_v3(sinf(2 * n), cosf(3 * n), sinf(5 * n + 1))), 30);
        ph_vec3 turned = ph_add(bind.origin, ph_rotate(turn, ph_sub(point, bind.origin)));
        sum = ph_add(sum, ph_times(ph_sub(turned, point), by->weights[k]));
    }
    return ph_add(point, sum);
}

/* The simplifier sees only positions. It would remove the rings of a straight arm, a bevel that
 * catches the light, and colours painted on flat ground. So it is given a shape in which those are
 * bumps: bent at the joints, and pushed out along the normals by an amount that follows the colour.
 */
static ph_vec3 *telling_shape(const ph_model_mesh *mesh, const import_corner *vertices,
                              size_t count, float width)
{
    unsigned *places = ph_alloc(count, sizeof *places);
    size_t place_count = number_places(vertices, count, places);
    struct place {
        ph_vec3 push, point;
        float count;
    } *all = ph_alloc(place_count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        const ph_vertex *v = &vertices[i].vertex;
        ph_color color = vertices[i].baked ? vertices[i].baked : v->color;
        float shade =
            ph_dot(ph_color_rgb(color), ph_v3(0.3F, 0.55F, 0.15F)) * (float)(color & 0xFFU) / 255;
        struct place *place = &all[places[i]];
        place->push = ph_add(place->push, ph_times(v->normal, width * (0.01F + (1 - shade) / 20)));
        place->count++;
    }
    ph_vec3 *shape = ph_alloc(count, sizeof *shape);
    for (size_t i = 0; i < count; i++) {
        struct place *place = &all[places[i]];
        if (place->count > 0) /* once for each place, so that a seam stays closed */
            place->point =
                bent(mesh, &vertices[i].influences,
                     ph_add(vertices[i].vertex.position, ph_times(place->push, 1 / place->count)));
        place->count = 0;
        shape[i] = place->point;
    }
    free(all);
    free(places);
    return shape;
}

static void make_levels(importer *im, const ph_model_mesh *mesh, const import_corner *vertices,
                        ph_model_surface *surface)
{
    size_t count = (size_t)surface->vertex_count;
    float width = meshopt_simplifyScale(&vertices->vertex.position.x, count, sizeof *vertices);
    ph_vec3 *shape = telling_shape(mesh, vertices, count, width);
    float shape_width = meshopt_simplifyScale(&shape->x, count, sizeof *shape);
    ph_surface_level *levels = surface->levels;
    unsigned *indices = ph_alloc((size_t)levels[0].index_count, sizeof *indices);
    for (int i = 1; i < PH_MESH_LEVELS; i++) {
        levels[i] = levels[i - 1];
        if (im->options.no_levels || !(width > 0 && shape_width > 0))
            continue;
        /* Starting from a much finer level is quicker, and adds little error. */
        float error = level_errors[i] * width;
        const ph_surface_level *from = &levels[i];
        while (from->error > error / 4)
            from--;
        /* Borders stay, since another surface may meet them. */
        size_t left = meshopt_simplify(indices, from->indices, (size_t)from->index_count, &shape->x,
                                       count, sizeof *shape, 0, (error - from->error) / shape_width,
                                       meshopt_SimplifyLockBorder, NULL);
        if (left == 0 || (float)left > 0.85F * (float)levels[i].index_count)
            continue;
        levels[i] = (ph_surface_level){ph_model_alloc(&im->model, (int)left, sizeof *indices),
                                       (int)left, error};
        meshopt_optimizeVertexCache(levels[i].indices, indices, left, count);
    }
    free(indices);
    free(shape);
}

void import_surface(importer *im, const ph_model_mesh *mesh, const import_corner *corners,
                    int count, ph_model_surface *surface)
{
    size_t size = sizeof *corners;
    size_t corner_count = (size_t)count;
    unsigned *indices = ph_model_alloc(&im->model, count, sizeof *indices);
    size_t unique =
        meshopt_generateVertexRemap(indices, NULL, corner_count, corners, corner_count, size);
    import_corner *vertices = ph_alloc(unique, size);
    meshopt_remapVertexBuffer(vertices, corners, corner_count, size, indices);
    /* See-through triangles keep the artist's order, in which they are blended. */
    if (!(surface->flags & PH_SURFACE_SEE_THROUGH)) {
        meshopt_optimizeVertexCache(indices, indices, corner_count, unique);
        meshopt_optimizeOverdraw(indices, indices, corner_count, &vertices->vertex.position.x,
                                 unique, size, 1.05F);
    }
    meshopt_optimizeVertexFetch(vertices, indices, corner_count, vertices, unique, size);

    surface->vertex_count = (int)unique;
    surface->vertices = ph_model_alloc(&im->model, (int)unique, sizeof *surface->vertices);
    surface->influences = ph_model_alloc(&im->model, (int)unique, sizeof *surface->influences);
    surface->baked = ph_model_alloc(&im->model, (int)unique, sizeof *surface->baked);
    for (size_t i = 0; i < unique; i++) {
        surface->baked[i] = vertices[i].baked;
        surface->vertices[i] = vertices[i].vertex;
        surface->influences[i] = vertices[i].influences;
    }
    surface->levels[0] = (ph_surface_level){indices, count};
    make_levels(im, mesh, vertices, surface);
    free(vertices);
}
