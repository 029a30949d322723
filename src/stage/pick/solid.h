/* A collider as it stands in the world, and where a ray meets it. */
#ifndef PLAYHOUSE_STAGE_PICK_SOLID_H
#define PLAYHOUSE_STAGE_PICK_SOLID_H

#include "spheres.h"
#include "stage/mesh_data.h"
#include "stage/nodes.h"

/* A mesh made ready for rays. */
typedef struct ph_surface {
    ph_mesh_data mesh;
    ph_spheres triangles; /* each item is the place of a triangle's first index */
} ph_surface;

typedef struct ph_solid {
    ph_shape shape;
    ph_ball bound;      /* of a sphere, the sphere itself */
    ph_transform frame; /* in which the shape has a radius, or a half-width, of 1 */
    float waist;        /* half the length of a capsule's straight part */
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
ph_solid ph_solid_of_surface(ph_surface *surface, const ph_transform *world);
ph_contact ph_solid_cast(const ph_solid *solid, const ph_ray *ray);

static inline ph_solid ph_solid_of(ph_scene *scene, uint32_t slot, float blend)
{
    ph_placed placed = ph_nodes_place(ph_scene_nodes(scene), slot, blend);
    return ph_solid_at(scene, slot, &placed);
}

/* The scene keeps it, unmoved, for as long as it lasts. */
ph_surface *ph_surface_of(ph_scene *scene, const ph_mesh *mesh);
/* The nearest front of a triangle. */
ph_contact ph_surface_cast(ph_surface *surface, ph_ray ray);

/* How far along a ray it enters a ball: negative where that is behind it, NAN for a miss. Working
 * from the ray's nearest approach keeps small, far balls exact. */
static inline float ph_ball_entry(const ph_ball *ball, const ph_ray *ray)
{
    ph_vec3 offset = ph_sub(ball->center, ray->origin);
    float along = ph_dot(offset, ray->direction);
    ph_vec3 aside = ph_sub(offset, ph_times(ray->direction, along));
    return along - sqrtf(ball->radius * ball->radius - ph_dot(aside, aside));
}

static inline ph_contact ph_ball_cast(const ph_ball *ball, const ph_ray *ray)
{
    float distance = ph_ball_entry(ball, ray);
    if (!(distance >= 0 && ball->radius > 0))
        return PH_NO_CONTACT;
    return (ph_contact){distance, ph_sub(ph_ray_at(*ray, distance), ball->center)};
}

#endif
