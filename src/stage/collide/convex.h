/* Convex shapes: the distance between two, and when a moving one hits another.
 *
 * Every collider is one convex shape, or one for each triangle. A shape is known only by its
 * furthest point in each direction (its "support function"), so one algorithm serves all pairs. */
#ifndef PLAYHOUSE_STAGE_COLLIDE_CONVEX_H
#define PLAYHOUSE_STAGE_COLLIDE_CONVEX_H

#include "stage/pick/solid.h"

typedef enum ph_core { PH_CORE_POINT, PH_CORE_BOX, PH_CORE_ELLIPSOID, PH_CORE_TRIANGLE } ph_core;

/* A core, stretched both ways along `shaft`, then made thicker all round by `radius`. So a capsule
 * is a point with a shaft and a radius, and a piece of ground is a triangle with a long shaft. */
typedef struct ph_convex {
    ph_core core;
    ph_transform frame; /* its half-axes, or a triangle's three corners, from the origin */
    ph_vec3 shaft;
    float radius;
} ph_convex;

typedef struct ph_separation {
    float gap;      /* negative where they overlap */
    ph_vec3 normal; /* from the obstacle to the shape. All of each is on its own side of the gap */
    ph_vec3 point;  /* on the obstacle */
} ph_separation;

typedef struct ph_impact {
    double fraction; /* of the motion; INFINITY for a miss */
    ph_separation separation;
} ph_impact;

/* For any solid but a mesh. */
ph_convex ph_convex_of(const ph_solid *solid);
ph_aabb ph_convex_bounds(const ph_convex *shape);

/* Exact while the cores are apart. Deeper in, it gives a short way out, not always the shortest. */
ph_separation ph_convex_separation(const ph_convex *shape, const ph_convex *obstacle);
/* When the gap first falls to `margin`, which must be above 0. A shape that starts nearer than that
 * hits at once, unless it is not moving closer. */
ph_impact ph_convex_cast(const ph_convex *shape, ph_vec3 motion, const ph_convex *obstacle,
                         float margin);

#endif
