/* Picking: what a click or a ray hits.
 *
 *     ph_hit hit = ph_pick(click, (ph_filter){0});
 *     if (hit.found && ph_same(hit.tag, "ground"))
 *         ph_take(marks, hit.point);
 *
 * ph_pick tests a click against the frame that the player saw, even if things have moved since
 * then. ph_raycast tests a ray against the scene as it is now. Both stay fast with many colliders.
 *
 * A ray hits a collider once, where it enters. It does not hit one that it starts inside. Planes
 * are hit from both sides. Ground and water are hit only from above. Hidden nodes are not hit. */
#ifndef PLAYHOUSE_PICK_H
#define PLAYHOUSE_PICK_H

#include <playhouse/node.h>

/* The mask of one layer; join several with |. */
#define PH_LAYER(layer) (1U << (unsigned)(layer))

/* What a ray or a shape can hit. It passes through everything else. */
typedef struct ph_filter {
    uint32_t layers; /* 0: all but PH_LAYER_IGNORED */
    const char *tag; /* NULL: any */
    float reach;     /* the longest distance; 0: any */
    ph_node ignore;  /* this node and all below it are not hit */
    bool triggers;   /* triggers are hit too */
    bool skip_characters;
} ph_filter;

typedef struct ph_hit {
    bool found;
    float distance;
    ph_node node;    /* the node whose collider was hit; no node for the landscape */
    ph_node owner;   /* ph_owner(node) */
    const char *tag; /* the node's, or else its owner's; for the landscape see landscape.h */
    ph_vec3 point, normal;
} ph_hit;

/* The nearest hit. */
ph_hit ph_raycast(ph_scene *scene, ph_ray ray, ph_filter filter);
/* Fills `hits` with up to `capacity` of the nearest, in order, and returns how many. At equal
 * distances the older node comes first, and the landscape last. */
int ph_raycast_all(ph_scene *scene, ph_ray ray, ph_filter filter, ph_hit *hits, int capacity);

/* A collider of this shape that fits the mesh's bounding box; a sphere holds the whole mesh. This
 * builds the mesh, which is slow, so keep the result. */
ph_collider ph_collider_around(const ph_mesh *mesh, ph_shape shape);

/* A snapshot of a scene's colliders, as one frame showed them. The director makes these. */
typedef struct ph_sight ph_sight;

typedef struct ph_click {
    ph_ray ray;
    const ph_sight *sight;
} ph_click;

/* Like ph_raycast and ph_raycast_all. Nodes that were removed after the frame are not hit. A NULL
 * click, which `hover` may be given, hits nothing. */
ph_hit ph_pick(const ph_click *click, ph_filter filter);
int ph_pick_all(const ph_click *click, ph_filter filter, ph_hit *hits, int capacity);
/* Where the frame showed a node that has a collider. For any other node, where it is now. With a
 * NULL click it is zero. */
ph_vec3 ph_seen_at(const ph_click *click, ph_node node);

ph_sight *ph_sight_create(void);
void ph_sight_destroy(ph_sight *sight);
/* Records the scene as it is drawn at `blend`: 0 is before its latest step, and 1 is after it.
 * Reuse a sight, since a capture then updates only what has changed. If the scene is destroyed, the
 * sight becomes empty. */
void ph_sight_capture(ph_sight *sight, ph_scene *scene, float blend);

#endif
