/* Finds obstacles in the scene's tree of colliders, in meshes and in the landscape. */
#include "obstacles.h"

#include "stage/extent.h"
#include "stage/land/land.h"
#include "stage/pick/sight.h"
#include "stage/stage.h"

#include <stdlib.h>

static const uint32_t ground_id = 0xFFFF0000; /* trees and rocks follow it */
static const float ground_depth = 8192;       /* half of it */

/* What a scene keeps between queries, so that they allocate nothing. */
typedef struct workspace {
    ph_obstacle *items;
    int count, capacity;
    ph_bvh props;
    uint64_t terrain_key;
} workspace;

static void close_workspace(ph_scene *scene, void *self)
{
    (void)scene;
    workspace *work = self;
    free(work->items);
    ph_bvh_free(&work->props);
}

static const ph_service workspace_service = {sizeof(workspace), .close = close_workspace};

typedef struct box_search {
    ph_scene *scene;
    workspace *work;
    ph_aabb box;
    const ph_filter *filter;
    const ph_sight *sight;
    const ph_land *land;
    /* What is being added. */
    ph_node node;
    uint32_t id; /* this and the tag are for the landscape */
    const char *tag;
    const ph_solid *mesh;
} box_search;

static void add(box_search *search, const ph_convex *shape, int part)
{
    ph_aabb bounds = ph_convex_bounds(shape);
    if (!ph_aabbs_meet(&bounds, &search->box))
        return;
    workspace *work = search->work;
    if (work->count == work->capacity)
        PH_RESERVE(work->items, work->capacity, work->count + 1);
    ph_obstacle *added = &work->items[work->count++];
    added->shape = *shape;
    added->bounds = bounds;
    uint32_t slot = search->node.slot;
    uint64_t id = slot ? search->scene->nodes.info[slot].id : search->id;
    added->rank = id << 32U | (uint32_t)part;
    added->node = search->node;
    added->tag = search->tag;
}

/* ---- Meshes ---- */

static ph_convex triangle_of(const ph_solid *solid, int triangle)
{
    const ph_mesh_data *mesh = &solid->surface->mesh;
    ph_vec3 corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = ph_transform_vector(&solid->frame,
                                         mesh->vertices[mesh->indices[3 * triangle + i]].position);
    return (ph_convex){PH_CORE_TRIANGLE, {corners[0], corners[1], corners[2], solid->frame.origin}};
}

static void add_triangle(void *user, int triangle)
{
    box_search *search = user;
    ph_convex shape = triangle_of(search->mesh, triangle);
    add(search, &shape, triangle);
}

static void add_mesh(box_search *search, const ph_solid *mesh)
{
    /* A mesh that is scaled flat has no inverse, so all of its triangles are tried. */
    ph_aabb local = {mesh->surface->mesh.low, mesh->surface->mesh.high};
    ph_transform inverse;
    if (ph_transform_invert(&mesh->frame, &inverse)) {
        ph_vec3 half = ph_times(ph_sub(search->box.high, search->box.low), 0.5F);
        ph_vec3 center = ph_sub(ph_add(search->box.low, half), mesh->frame.origin);
        local = ph_convex_bounds(
            &(ph_convex){PH_CORE_BOX,
                         {ph_times(inverse.x, half.x), ph_times(inverse.y, half.y),
                          ph_times(inverse.z, half.z), ph_transform_vector(&inverse, center)}});
    }
    search->mesh = mesh;
    ph_bvh_overlap(&mesh->surface->triangles, &local, add_triangle, search);
}

/* ---- Colliders ---- */

static void add_collider(void *user, int item)
{
    box_search *search = user;
    const ph_seen_shape *seen = &search->sight->shapes[item];
    if (!ph_filter_accepts(search->filter, &search->scene->nodes, seen))
        return;
    ph_solid solid = seen->solid;
    ph_solid_move(&solid, ph_seen_position(search->sight, seen));
    search->node = seen->node;
    if (solid.shape == PH_MESH) {
        add_mesh(search, &solid);
    } else {
        ph_convex shape = ph_convex_of(&solid);
        add(search, &shape, 0);
    }
}

/* ---- The landscape ---- */

static void add_ground(box_search *search, int index)
{
    const ph_ground_node *node = &search->land->nodes[index];
    const ph_ground_point *points = search->land->terrain.points;
    const ph_aabb *box = &search->box;
    if (box->low.y > node->highest)
        return;
    ph_vec3 a = points[node->a].position;
    ph_vec3 b = points[node->b].position;
    if (!node->halves) {
        ph_transform top = {a, b, points[node->apex].position, {0, -ground_depth, 0}};
        add(search, &(ph_convex){PH_CORE_TRIANGLE, top, {0, ground_depth, 0}}, index);
        return;
    }
    /* Seen from above, the halves meet on the line that is equally far from `a` and `b`. */
    ph_vec3 across = {b.x - a.x, 0, b.z - a.z};
    float side = ph_dot(ph_sub(ph_add(box->low, box->high), ph_add(a, b)), across);
    float reach = ph_dot(ph_sub(box->high, box->low), ph_absolute(across));
    if (side <= reach)
        add_ground(search, node->halves);
    if (side >= -reach)
        add_ground(search, node->halves + 1);
}

static ph_solid solid_of_prop(ph_scene *scene, const ph_prop *prop)
{
    ph_transform world = ph_prop_transform(prop);
    return ph_solid_of_surface(ph_surface_of(scene, &ph_prop_meshes[prop->kind]), &world);
}

static void add_prop(void *user, int item)
{
    box_search *search = user;
    const ph_prop *prop = &search->land->terrain.props[item];
    search->tag = prop->kind < PH_BOULDER ? "tree" : "rock";
    search->id = ground_id + 1 + (uint32_t)item;
    if (ph_filter_wants_tag(search->filter, search->tag)) {
        ph_solid solid = solid_of_prop(search->scene, prop);
        add_mesh(search, &solid);
    }
}

static void add_landscape(box_search *search)
{
    const ph_terrain *terrain = &search->land->terrain;
    search->node = PH_NO_NODE;
    search->tag = "ground";
    search->id = ground_id;
    if (ph_filter_wants_tag(search->filter, "ground"))
        add_ground(search, 0);

    ph_bvh *props = &search->work->props;
    if (search->work->terrain_key != terrain->key || props->count != terrain->prop_count) {
        search->work->terrain_key = terrain->key;
        ph_bvh_resize(props, terrain->prop_count);
        for (int i = 0; i < terrain->prop_count; i++)
            props->spheres[i] = solid_of_prop(search->scene, &terrain->props[i]).bound;
        props->fitted = false;
    }
    ph_bvh_overlap(props, &search->box, add_prop, search);
}

ph_obstacles ph_obstacles_in(ph_scene *scene, ph_aabb box, const ph_filter *filter)
{
    /* Making the land calls the game's functions, so it comes before the list is begun. */
    bool scenery = scene->has_landscape && ph_filter_layers(filter) & PH_LAYER(PH_LAYER_SCENERY);
    const ph_land *land = scenery ? ph_scene_land(scene) : NULL;
    ph_sight *sight = ph_sight_now(scene);
    ph_sight_update_spheres(sight);
    workspace *work = ph_service_of(scene, &workspace_service);
    box_search search = {scene, work, box, filter, sight, land};
    work->count = 0;
    ph_bvh_overlap(&sight->tree, &box, add_collider, &search);
    if (land)
        add_landscape(&search);
    return (ph_obstacles){work->items, work->count};
}

/* ---- Overlaps ---- */

/* Sets the obstacle's separation from the shape; from a mesh, to that of its deepest triangle. */
static void measure(ph_obstacle *obstacle, const ph_solid *solid)
{
    obstacle->separation.gap = INFINITY;
    int parts = solid->shape == PH_MESH ? solid->surface->triangles.count : 1;
    for (int i = 0; i < parts; i++) {
        ph_convex shape = solid->shape == PH_MESH ? triangle_of(solid, i) : ph_convex_of(solid);
        ph_aabb bounds = ph_convex_bounds(&shape);
        if (!ph_aabbs_meet(&bounds, &obstacle->bounds))
            continue;
        ph_separation found = ph_convex_separation(&shape, &obstacle->shape);
        if (found.gap < obstacle->separation.gap)
            obstacle->separation = found;
    }
}

static bool is_deeper(const ph_obstacle *a, const ph_obstacle *b)
{
    return a->separation.gap != b->separation.gap ? a->separation.gap < b->separation.gap
                                                  : a->rank < b->rank;
}

/* Shell sort, since qsort may allocate. */
static void sort_by_rank(ph_obstacles list)
{
    for (int stride = list.count; stride > 1;) {
        stride = (stride + 1) / 3;
        for (int i = stride; i < list.count; i++) {
            ph_obstacle moved = list.items[i];
            int at = i;
            for (; at >= stride && list.items[at - stride].rank > moved.rank; at -= stride)
                list.items[at] = list.items[at - stride];
            list.items[at] = moved;
        }
    }
}

ph_obstacles ph_obstacles_touching(ph_scene *scene, const ph_solid *solid, const ph_filter *filter)
{
    ph_convex around = solid->shape == PH_MESH ? (ph_convex){.frame.origin = solid->bound.center,
                                                             .radius = solid->bound.radius}
                                               : ph_convex_of(solid);
    ph_obstacles near = ph_obstacles_in(scene, ph_convex_bounds(&around), filter);
    ph_obstacles kept = {near.items};
    /* The triangles of one id lie together in the list. */
    for (int i = 0; i < near.count; i++) {
        ph_obstacle *next = &near.items[i];
        measure(next, solid);
        if (!(next->separation.gap < 0))
            continue;
        if (kept.count == 0 || ph_obstacle_id(&kept.items[kept.count - 1]) != ph_obstacle_id(next))
            kept.items[kept.count++] = *next;
        else if (is_deeper(next, &kept.items[kept.count - 1]))
            kept.items[kept.count - 1] = *next;
    }
    sort_by_rank(kept);
    return kept;
}

ph_hit ph_obstacle_hit(const ph_scene *scene, const ph_obstacle *obstacle, const ph_separation *at,
                       float distance)
{
    ph_node node = obstacle->node;
    const char *tag = node.slot ? ph_hit_tag(&scene->nodes, node) : obstacle->tag;
    return (ph_hit){true, distance, node, ph_owner(scene, node), tag, at->point, at->normal};
}
