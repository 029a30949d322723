/* Finds the ground under a point and along a ray. */
#include "land.h"
#include "stage/extent.h"

/* The upright plane between a node's halves, at a right angle to its long edge. */
typedef struct split_plane {
    ph_vec3 point, towards_b;
} split_plane;

static split_plane split_of(const ph_land *land, const ph_ground_node *node)
{
    ph_vec3 a = land->terrain.points[node->a].position;
    ph_vec3 b = land->terrain.points[node->b].position;
    return (split_plane){ph_mix(a, b, 0.5F), {b.x - a.x, 0, b.z - a.z}};
}

/* How far a point is along the leg from `apex` to `end`, seen from above: 0 to 1. */
static float along_leg(ph_vec3 apex, ph_vec3 end, ph_vec3 point)
{
    ph_vec3 leg = {end.x - apex.x, 0, end.z - apex.z};
    return ph_dot(ph_sub(point, apex), leg) / ph_dot(leg, leg);
}

static ph_ground_point on_leaf(const ph_land *land, const ph_ground_node *leaf, ph_vec3 at)
{
    const ph_ground_point *apex = &land->terrain.points[leaf->apex];
    ph_ground_point found = {{at.x, apex->position.y, at.z}, apex->normal, apex->bareness};
    for (int i = 0; i < 2; i++) {
        const ph_ground_point *end = &land->terrain.points[i ? leaf->b : leaf->a];
        float fraction = along_leg(apex->position, end->position, at);
        found.position.y += fraction * (end->position.y - apex->position.y);
        found.normal = ph_add(found.normal, ph_times(ph_sub(end->normal, apex->normal), fraction));
        found.bareness += fraction * (end->bareness - apex->bareness);
    }
    found.normal = ph_normalize(found.normal);
    return found;
}

ph_ground_point ph_terrain_at(const ph_terrain *terrain, float x, float z)
{
    const ph_land *land = (const ph_land *)terrain;
    ph_vec2 center = terrain->landscape.center;
    float half = terrain->landscape.size / 2;
    ph_vec3 at = {ph_clamp(x, center.x - half, center.x + half), 0,
                  ph_clamp(z, center.y - half, center.y + half)};
    const ph_ground_node *node = land->nodes;
    while (node->halves) {
        split_plane between = split_of(land, node);
        bool beyond = ph_dot(ph_sub(at, between.point), between.towards_b) > 0;
        node = &land->nodes[node->halves + beyond];
    }
    ph_ground_point found = on_leaf(land, node, at);
    found.position.x = x;
    found.position.z = z;
    return found;
}

/* A ray's path over the nodes, in order. Carrying `above` from one to the next means that no ray
 * can slip through the rounding at a shared edge. */
typedef struct ray_walk {
    const ph_land *land;
    ph_ray ray;
    bool above;
    float distance;
    ph_vec3 normal;
} ray_walk;

static bool cross_leaf(ray_walk *f, const ph_ground_node *leaf, float from, float to)
{
    ph_vec3 start = ph_ray_at(f->ray, from);
    ph_vec3 end = ph_ray_at(f->ray, to);
    float before = start.y - on_leaf(f->land, leaf, start).position.y;
    float after = end.y - on_leaf(f->land, leaf, end).position.y;
    bool was_above = f->above || before >= 0;
    f->above = after >= 0;
    if (!was_above || f->above)
        return false;
    f->distance = before > 0 ? ph_lerp(from, to, before / (before - after)) : from;
    f->normal = on_leaf(f->land, leaf, ph_ray_at(f->ray, f->distance)).normal;
    return true;
}

static bool cross(ray_walk *f, const ph_ground_node *node, float from, float to)
{
    if (ph_min(ph_ray_at(f->ray, from).y, ph_ray_at(f->ray, to).y) > node->highest) {
        f->above = true;
        return false;
    }
    if (!node->halves)
        return cross_leaf(f, node, from, to);
    split_plane between = split_of(f->land, node);
    float side = ph_dot(ph_sub(f->ray.origin, between.point), between.towards_b);
    float closing = ph_dot(f->ray.direction, between.towards_b);
    const ph_ground_node *halves = &f->land->nodes[node->halves];
    if (closing == 0)
        return cross(f, &halves[side > 0], from, to);
    float meets = -side / closing;
    return (meets > from && cross(f, &halves[closing < 0], from, ph_min(meets, to))) ||
           (meets < to && cross(f, &halves[closing > 0], ph_max(meets, from), to));
}

float ph_land_cast(const ph_land *land, ph_ray ray, ph_vec3 *normal)
{
    const ph_terrain *terrain = &land->terrain;
    ph_vec2 center = terrain->landscape.center;
    float half = terrain->landscape.size / 2;
    ph_vec2 span = {0, INFINITY};
    span = ph_clip_span(span, ray.origin.x, ray.direction.x, center.x - half, center.x + half);
    span = ph_clip_span(span, ray.origin.z, ray.direction.z, center.y - half, center.y + half);
    span = ph_clip_span(span, ray.origin.y, ray.direction.y, terrain->lowest - 1,
                        terrain->highest + 1);
    ray_walk f = {land, ray};
    if (!(span.x < span.y) || !cross(&f, land->nodes, span.x, span.y))
        return INFINITY;
    *normal = f.normal;
    return f.distance;
}
