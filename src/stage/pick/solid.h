/* A solid is a collider placed in the world. These find where a ray hits one. */
#ifndef PLAYHOUSE_STAGE_PICK_SOLID_H
#define PLAYHOUSE_STAGE_PICK_SOLID_H

#include "bvh.h"
#include "stage/mesh_data.h"
#include "stage/nodes.h"

/* A mesh made ready for rays. */
typedef struct ph_surface {
    ph_mesh_data mesh;
    ph_bvh triangles;
} ph_surface;

typedef struct ph_solid {
    ph_shape shape;
    ph_bound bound;     /* of a sphere, the sphere itself */
    ph_transform frame; /* in which the shape has a radius, or a half-width, of 1 */
    float shaft;        /* half the length of a capsule's straight part */
    ph_vec3 offset;     /* from the node's position to the bound's centre */
    ph_surface *surface;
} ph_solid;

/* A distance of INFINITY is a miss. The normal may have any length. */
typedef struct ph_contact {
    float distance;
    ph_vec3 normal;
} ph_contact;

#define PH_NO_CONTACT ((ph_contact){INFINITY})

/* The collider of a node that has one. Its bound's radius is NAN if the node is hidden. */
ph_solid ph_solid_at(ph_scene *scene, uint32_t slot, const ph_placed *placed);
ph_solid ph_solid_of_shape(const ph_collider *collider, const ph_transform *world);
ph_solid ph_solid_of_surface(ph_surface *surface, const ph_transform *world);
/* It may report a miss for a hit beyond `limit`. */
ph_contact ph_solid_cast(const ph_solid *solid, const ph_ray *ray, float limit);

static inline ph_solid ph_solid_of(ph_scene *scene, uint32_t slot, float blend)
{
    ph_placed placed = ph_nodes_place(ph_scene_nodes(scene), slot, blend);
    return ph_solid_at(scene, slot, &placed);
}

/* Moves a solid to a new position of its node. The bits are those that ph_solid_at would give. */
static inline void ph_solid_move(ph_solid *solid, ph_vec3 position)
{
    solid->bound.center = ph_add(solid->offset, position);
    solid->frame.origin = solid->shape == PH_MESH ? position : solid->bound.center;
}

/* The pointer is valid for as long as the scene. */
ph_surface *ph_surface_of(ph_scene *scene, const ph_mesh *mesh);
/* The nearest triangle that faces the ray. */
ph_contact ph_surface_cast(ph_surface *surface, ph_ray ray);

/* How far along a ray it enters a sphere: negative where that is behind it, NAN for a miss. It
 * works from the ray's closest point to the centre, which keeps small, far spheres exact. */
static inline float ph_bound_entry(const ph_bound *sphere, const ph_ray *ray)
{
    ph_vec3 offset = ph_sub(sphere->center, ray->origin);
    float along = ph_dot(offset, ray->direction);
    ph_vec3 aside = ph_sub(offset, ph_times(ray->direction, along));
    return along - sqrtf(sphere->radius * sphere->radius - ph_dot(aside, aside));
}

static inline ph_contact ph_sphere_contact(const ph_bound *sphere, const ph_ray *ray, float entry)
{
    return entry >= 0 && sphere->radius > 0
               ? (ph_contact){entry, ph_sub(ph_ray_at(*ray, entry), sphere->center)}
               : PH_NO_CONTACT;
}

#endif
