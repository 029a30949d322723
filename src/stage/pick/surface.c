/* Rays against the triangles of a mesh. */
#include "solid.h"
#include "stage/extent.h"
#include "stage/files/files.h"

#include <playhouse/table.h>

#include <stdlib.h>

typedef struct cached_surface {
    const ph_mesh *key;
    ph_surface *surface;
    unsigned unloads; /* see ph_unloaded_since */
} cached_surface;

static void open_cache(ph_scene *scene, void *self)
{
    (void)scene;
    *(ph_table *)self = PH_TABLE_OF(cached_surface);
}

static void close_cache(ph_scene *scene, void *self)
{
    (void)scene;
    for (int i = 0; i < ((ph_table *)self)->capacity; i++) {
        const cached_surface *cached = ph_table_at(self, i);
        if (cached) {
            ph_mesh_data_free(&cached->surface->mesh);
            ph_bvh_free(&cached->surface->triangles);
            free(cached->surface);
        }
    }
    ph_table_free(self);
}

static const ph_service cache_service = {sizeof(ph_table), open_cache, .close = close_cache};

static ph_vec3 corner(const ph_mesh_data *mesh, uint32_t index)
{
    return mesh->vertices[mesh->indices[index]].position;
}

static void make_surface(ph_surface *surface, const ph_mesh *recipe)
{
    ph_bvh_free(&surface->triangles);
    surface->triangles = (ph_bvh){0};
    ph_mesh_data *mesh = &surface->mesh;
    ph_mesh_build(recipe, 0, mesh);
    ph_bvh_resize(&surface->triangles, mesh->index_count / 3);
    for (int i = 0; i < surface->triangles.count; i++) {
        uint32_t first = 3 * (uint32_t)i;
        ph_vec3 a = corner(mesh, first);
        ph_vec3 b = corner(mesh, first + 1);
        ph_vec3 c = corner(mesh, first + 2);
        ph_vec3 center = ph_mix(ph_least(a, ph_least(b, c)), ph_most(a, ph_most(b, c)), 0.5F);
        ph_vec3 reach = {ph_distance(center, a), ph_distance(center, b), ph_distance(center, c)};
        /* A little large, so that rounding never hides a hit on a corner. */
        surface->triangles.spheres[i] =
            (ph_bound){center, 1.01F * ph_largest(reach) + 1e-5F * mesh->radius};
    }
}

ph_surface *ph_surface_of(ph_scene *scene, const ph_mesh *mesh)
{
    cached_surface *cached = ph_table_add(ph_service_of(scene, &cache_service), &mesh);
    if (!cached->surface || ph_unloaded_since(mesh, cached->unloads)) {
        cached->surface = cached->surface ? cached->surface : ph_alloc(1, sizeof(ph_surface));
        make_surface(cached->surface, mesh);
    }
    cached->unloads = ph_unload_count();
    return cached->surface;
}

typedef struct nearest {
    const ph_mesh_data *mesh;
    ph_ray ray;
    ph_contact contact;
    int triangle;
} nearest;

/* Which side of an edge the ray passes. The two triangles on an edge get exactly opposite answers,
 * so no ray slips between them. Products of floats are exact in double. */
static double side_of(ph_vec3 from, ph_vec3 to, ph_vec3 way)
{
    return way.x * ((double)from.y * to.z - (double)from.z * to.y) +
           way.y * ((double)from.z * to.x - (double)from.x * to.z) +
           way.z * ((double)from.x * to.y - (double)from.y * to.x);
}

static float try_triangle(void *user, int triangle)
{
    uint32_t first = 3 * (uint32_t)triangle;
    nearest *best = user;
    ph_vec3 way = best->ray.direction;
    ph_vec3 a = ph_sub(corner(best->mesh, first), best->ray.origin);
    ph_vec3 b = ph_sub(corner(best->mesh, first + 1), best->ray.origin);
    ph_vec3 c = ph_sub(corner(best->mesh, first + 2), best->ray.origin);
    double at_a = side_of(c, b, way);
    double at_b = side_of(a, c, way);
    double at_c = side_of(b, a, way);
    double sum = at_a + at_b + at_c;
    if (at_a < 0 || at_b < 0 || at_c < 0 || sum == 0)
        return best->contact.distance;
    float distance =
        (float)((at_a * ph_dot(a, way) + at_b * ph_dot(b, way) + at_c * ph_dot(c, way)) / sum);
    bool nearer = distance < best->contact.distance ||
                  (distance == best->contact.distance && triangle < best->triangle);
    if (distance >= 0 && nearer) {
        best->contact = (ph_contact){distance, ph_cross(ph_sub(b, a), ph_sub(c, a))};
        best->triangle = triangle;
    }
    return best->contact.distance;
}

ph_contact ph_surface_cast(ph_surface *surface, ph_ray ray)
{
    nearest best = {&surface->mesh, ray, PH_NO_CONTACT};
    ph_bvh_cast(&surface->triangles, &ray, INFINITY, try_triangle, &best);
    return best.contact;
}
