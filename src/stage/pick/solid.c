/* Places each shape of collider in the world, and tests a ray against it. */
#include "solid.h"

#include "stage/extent.h"

#include <playhouse/pick.h>

/* Bounds are a little large, so that rounding never takes a hit outside them. */
static const float slack = 1.001F;

static ph_vec3 half_size(const ph_collider *collider)
{
    ph_vec3 size = ph_absolute(collider->size);
    float tall = collider->shape == PH_CAPSULE ? 2 : 1;
    return ph_v3(size.x > 0 ? size.x / 2 : 0.5F, (size.y > 0 ? size.y : tall) / 2,
                 size.z > 0 ? size.z / 2 : 0.5F);
}

/* An upper limit on how much a transform lengthens a vector. It is exact without shear. */
static inline float stretch(const ph_transform *t)
{
    float xy = fabsf(ph_dot(t->x, t->y));
    float yz = fabsf(ph_dot(t->y, t->z));
    float zx = fabsf(ph_dot(t->z, t->x));
    return sqrtf(ph_largest(ph_v3(ph_dot(t->x, t->x) + xy + zx, ph_dot(t->y, t->y) + xy + yz,
                                  ph_dot(t->z, t->z) + yz + zx)));
}

/* How far the furthest corner of the box with these half-edges is from its middle. */
static float corner_reach(ph_vec3 x, ph_vec3 y, ph_vec3 z)
{
    float shear = fabsf(ph_dot(x, y)) + fabsf(ph_dot(y, z)) + fabsf(ph_dot(z, x));
    return sqrtf(ph_dot(x, x) + ph_dot(y, y) + ph_dot(z, z) + 2 * shear);
}

ph_solid ph_solid_of_surface(ph_surface *surface, const ph_transform *world)
{
    ph_vec3 offset = ph_transform_vector(world, surface->mesh.center);
    ph_bound bound = {ph_add(offset, world->origin), surface->mesh.radius * stretch(world) * slack};
    return (ph_solid){PH_MESH, bound, *world, .offset = offset, .surface = surface};
}

ph_solid ph_solid_of_shape(const ph_collider *collider, const ph_transform *world)
{
    ph_shape shape = collider->shape;
    ph_vec3 half = half_size(collider);
    float shaft = 0;
    if (shape == PH_CAPSULE) {
        shaft = ph_max(half.y / half.x - 1, 0);
        half.y = half.z = half.x;
    }
    ph_vec3 offset = ph_transform_vector(world, collider->center);
    ph_transform frame = {ph_times(world->x, half.x), ph_times(world->y, half.y),
                          ph_times(world->z, half.z), ph_add(offset, world->origin)};
    float radius = shape == PH_SPHERE  ? half.x * ph_largest_scale(world)
                   : shape == PH_BOX   ? corner_reach(frame.x, frame.y, frame.z) * slack
                   : shape == PH_PLANE ? corner_reach(frame.x, ph_v3(0, 0, 0), frame.z) * slack
                                       : (stretch(&frame) + shaft * ph_length(frame.y)) * slack;
    return (ph_solid){shape, {frame.origin, radius}, frame, shaft, offset};
}

ph_solid ph_solid_at(ph_scene *scene, uint32_t slot, const ph_placed *placed)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    const ph_node_info *info = &nodes->info[slot];
    const ph_collider *collider = &nodes->colliders[info->collider - 1].collider;
    if (placed->hidden || (collider->shape == PH_MESH && !info->mesh))
        return (ph_solid){.bound.radius = NAN};
    if (collider->shape == PH_MESH)
        return ph_solid_of_surface(ph_surface_of(scene, info->mesh), &placed->world);
    return ph_solid_of_shape(collider, &placed->world);
}

ph_collider ph_collider_around(const ph_mesh *mesh, ph_shape shape)
{
    if (!mesh) {
        ph_warn("playhouse: ph_collider_around: the mesh is NULL");
        return (ph_collider){shape};
    }
    ph_mesh_data data = {0};
    ph_mesh_build(mesh, 0, &data);
    /* A size of zero would mean the default. */
    ph_vec3 size = ph_most(ph_sub(data.high, data.low), ph_v3(1e-4F, 1e-4F, 1e-4F));
    if (shape == PH_SPHERE)
        size.x = ph_max(2 * data.radius, 1e-4F);
    else if (shape == PH_CAPSULE)
        size.x = ph_max(size.x, size.z);
    ph_collider collider = {shape, size, data.center};
    ph_mesh_data_free(&data);
    return collider;
}

/* ---- Rays, in a solid's own frame. Distances may be negative. ---- */

static ph_contact hit_sphere(ph_ray ray, float y)
{
    ph_bound sphere = {{0, y, 0}, 1};
    float distance = ph_bound_entry(&sphere, &ray);
    return (ph_contact){distance, ph_sub(ph_ray_at(ray, distance), sphere.center)};
}

static ph_contact hit_capsule(ph_ray ray, float shaft)
{
    ph_vec3 level = {ray.direction.x, 0, ray.direction.z};
    float speed = ph_length(level);
    if (speed < 1e-6F)
        return hit_sphere(ray, copysignf(shaft, -ray.direction.y));
    ph_ray from_above = {{ray.origin.x, 0, ray.origin.z}, ph_times(level, 1 / speed)};
    ph_contact side = hit_sphere(from_above, 0);
    side.distance /= speed;
    float y = ph_ray_at(ray, side.distance).y;
    return fabsf(y) > shaft ? hit_sphere(ray, copysignf(shaft, y)) : side;
}

static ph_contact hit_box(ph_ray ray)
{
    static const ph_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    ph_vec2 span = {-INFINITY, INFINITY};
    ph_vec3 normal = {0, 0, 0};
    for (int i = 0; i < PH_COUNT(axes); i++) {
        float way = ph_dot(ray.direction, axes[i]);
        ph_vec2 narrowed = ph_clip_span(span, ph_dot(ray.origin, axes[i]), way, -1, 1);
        if (narrowed.x > span.x)
            normal = ph_times(axes[i], -way);
        span = narrowed;
    }
    return span.x <= span.y ? (ph_contact){span.x, normal} : PH_NO_CONTACT;
}

static ph_contact hit_plane(ph_ray ray)
{
    float distance = -ray.origin.y / ray.direction.y;
    ph_vec3 point = ph_ray_at(ray, distance);
    bool within = fabsf(point.x) <= 1 && fabsf(point.z) <= 1;
    return within ? (ph_contact){distance, {0, -ray.direction.y, 0}} : PH_NO_CONTACT;
}

static ph_contact hit(const ph_solid *solid, ph_ray ray)
{
    switch (solid->shape) {
    case PH_ELLIPSOID:
        return hit_sphere(ray, 0);
    case PH_CAPSULE:
        return hit_capsule(ray, solid->shaft);
    case PH_BOX:
        return hit_box(ray);
    case PH_PLANE:
        return hit_plane(ray);
    case PH_MESH:
        return ph_surface_cast(solid->surface, ray);
    default:
        return PH_NO_CONTACT;
    }
}

/* Something scaled flat along one axis is still seen, so it is given a little thickness to hit. */
static ph_vec3 thicken(ph_vec3 axis, ph_vec3 next, ph_vec3 last, float radius)
{
    return ph_is_zero(axis) ? ph_times(ph_normalize(ph_cross(next, last)), 1e-5F * radius) : axis;
}

ph_contact ph_solid_cast(const ph_solid *solid, const ph_ray *ray, float limit)
{
    float entry = ph_bound_entry(&solid->bound, ray);
    if (!(entry <= limit))
        return PH_NO_CONTACT;
    if (solid->shape == PH_SPHERE)
        return ph_sphere_contact(&solid->bound, ray, entry);
    const ph_transform *frame = &solid->frame;
    float radius = solid->bound.radius;
    ph_transform inverse = {thicken(frame->x, frame->y, frame->z, radius),
                            thicken(frame->y, frame->z, frame->x, radius),
                            thicken(frame->z, frame->x, frame->y, radius)};
    if (!ph_transform_invert(&inverse, &inverse))
        return PH_NO_CONTACT;

    /* Starting from the bound keeps the numbers small, and so exact. */
    float skipped = ph_max(entry, 0);
    ph_vec3 start = ph_add(ph_sub(ray->origin, frame->origin), ph_times(ray->direction, skipped));
    ph_vec3 way = ph_transform_vector(&inverse, ray->direction);
    float units = 1 / ph_length(way);
    ph_contact local =
        hit(solid, (ph_ray){ph_transform_vector(&inverse, start), ph_times(way, units)});
    float distance = skipped + local.distance * units;
    if (!(distance >= 0 && distance < INFINITY))
        return PH_NO_CONTACT;
    ph_vec3 normal = ph_normalize(local.normal);
    return (ph_contact){
        distance,
        {ph_dot(inverse.x, normal), ph_dot(inverse.y, normal), ph_dot(inverse.z, normal)}};
}
