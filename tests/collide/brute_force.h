/* Distances found in slow and simple ways that share no code with the kit's. */
#ifndef TESTS_COLLIDE_BRUTE_FORCE_H
#define TESTS_COLLIDE_BRUTE_FORCE_H

#include "support/check.h"

#include <playhouse/collide.h>

/* A convex shape: a volume, or a triangle if the volume's shape is PH_MESH. */
typedef struct piece {
    ph_volume volume;
    ph_vec3 corners[3];
} piece;

/* A mesh of four triangles. */
extern const ph_mesh tetrahedron;

ph_vec3 point_within(ph_random *random, float reach);
/* Of any shape up to `last`. */
ph_volume random_volume(ph_random *random, float reach, ph_shape last);
/* A node with that collider; for PH_MESH, the tetrahedron. */
ph_node spawn_volume(ph_scene *scene, const ph_volume *volume);
ph_vec3 nearest_point(const piece *to, ph_vec3 point);
/* Never less than the true gap between a volume and what spawn_volume makes; 0 if they overlap. */
float gap_between(const ph_volume *volume, const ph_volume *spawned);

#endif
