/* The broad phase: lists the convex shapes of a scene that are near a box. */
#ifndef PLAYHOUSE_STAGE_COLLIDE_OBSTACLES_H
#define PLAYHOUSE_STAGE_COLLIDE_OBSTACLES_H

#include "convex.h"

#include <playhouse/pick.h>

/* A collider, or one triangle of a mesh or of the landscape. */
typedef struct ph_obstacle {
    ph_convex shape;
    ph_aabb bounds;
    /* The list's order depends on earlier queries, which a replay does not repeat. So every tie is
     * settled by `rank`: the node's id, or a higher number for the landscape, then the triangle. */
    uint64_t rank;
    ph_node node;
    const char *tag; /* only for the landscape */
    /* For the character: what it last measured, and from where. */
    ph_separation separation;
    ph_vec3 measured_from;
    bool passable;
} ph_obstacle;

typedef struct ph_obstacles {
    ph_obstacle *items;
    int count;
} ph_obstacles;

/* The same for all the triangles of one mesh, tree or rock, or of the ground. */
static inline uint32_t ph_obstacle_id(const ph_obstacle *obstacle)
{
    return (uint32_t)(obstacle->rank >> 32U);
}

/* Those whose bounds meet the box. The list is valid until the next call for this scene. */
ph_obstacles ph_obstacles_in(ph_scene *scene, ph_aabb box, const ph_filter *filter);
/* Those that a solid of any shape overlaps: the deepest of each id, in order of id. Each has its
 * `separation` set. The list is valid as above. */
ph_obstacles ph_obstacles_touching(ph_scene *scene, const ph_solid *solid, const ph_filter *filter);
ph_hit ph_obstacle_hit(const ph_scene *scene, const ph_obstacle *obstacle, const ph_separation *at,
                       float distance);

#endif
