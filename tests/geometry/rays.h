/* Rays for the tests of picking. */
#ifndef TESTS_GEOMETRY_RAYS_H
#define TESTS_GEOMETRY_RAYS_H

#include <playhouse/pick.h>

#include "stage/fixture.h"

static const ph_filter anything = {0};

/* Along -z, from z = 10. */
static inline ph_ray ahead(float x, float y) { return (ph_ray){{x, y, 10}, {0, 0, -1}}; }
/* Down, from y = 100. */
static inline ph_ray down(float x, float z) { return (ph_ray){{x, 100, z}, {0, -1, 0}}; }

static inline ph_ray towards(ph_vec3 from, ph_vec3 to)
{
    return (ph_ray){from, ph_normalize(ph_sub(to, from))};
}

static inline ph_vec3 point_within(ph_random *random, float reach)
{
    return ph_random_point(random, ph_v3(-reach, -reach, -reach), ph_v3(reach, reach, reach));
}

/* From anywhere within `outer` of the origin, through somewhere within `inner`. */
static inline ph_ray random_ray(ph_random *random, float outer, float inner)
{
    ph_vec3 from = point_within(random, outer);
    return towards(from, point_within(random, inner));
}

#define assert_node(actual, expected) assert_true(ph_same_node(actual, expected))

#endif
