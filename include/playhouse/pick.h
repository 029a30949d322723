/* Picking: what a click or a ray hits.
 *
 *     ph_hit hit = ph_pick(click, (ph_filter){0});
 *     if (hit.found && ph_same(hit.tag, "ground"))
 *         ph_take(marks, hit.point);
 *
 * ph_pick judges a click against the frame that the player saw, however far the simulation has
 * moved on since. ph_raycast looks at the scene as it is now.
 *
 * A ray hits a thing once, where it goes in, so it passes out of one that it starts inside. Planes
 * are hit from either side; ground and water from above. Hidden nodes are not hit. */
#ifndef PLAYHOUSE_PICK_H
#define PLAYHOUSE_PICK_H

#include <playhouse/node.h>

/* The mask of one layer; join several with |. */
#define PH_LAYER(layer) (1U << (unsigned)(layer))

/* What a ray can hit. It passes through all else. */
typedef struct ph_filter {
    uint32_t layers; /* 0: all but PH_LAYER_IGNORED */
    const char *tag; /* NULL: any */
    float reach;     /* 0: any distance */
} ph_filter;

typedef struct ph_hit {
    bool found;
    float distance;
    ph_node node;    /* whose collider was hit; no node for the landscape */
    ph_node owner;   /* ph_owner(node) */
    const char *tag; /* the node's, or else its owner's; for the landscape see landscape.h */
    ph_vec3 point, normal;
} ph_hit;

/* The nearest hit. */
ph_hit ph_raycast(ph_scene *scene, ph_ray ray, ph_filter filter);
/* Fills `hits` with up to `capacity` of the nearest, in order, and returns how many. At equal
 * distances the older node comes first, and the landscape last. */
int ph_raycast_all(ph_scene *scene, ph_ray ray, ph_filter filter, ph_hit *hits, int capacity);

/* A collider of this shape that fits the box around a mesh; a sphere holds the whole mesh. It
 * builds the mesh, so keep the answer. */
ph_collider ph_collider_around(const ph_mesh *mesh, ph_shape shape);

/* The colliders of a scene as one frame showed them. The director keeps these. */
typedef struct ph_sight ph_sight;

typedef struct ph_click {
    ph_ray ray;
    const ph_sight *sight;
} ph_click;

/* As ph_raycast and ph_raycast_all. Nodes that have gone since the frame are not hit. */
ph_hit ph_pick(const ph_click *click, ph_filter filter);
int ph_pick_all(const ph_click *click, ph_filter filter, ph_hit *hits, int capacity);
/* Where the frame showed a node that has a collider; for any other, where it is now. */
ph_vec3 ph_seen_at(const ph_click *click, ph_node node);

ph_sight *ph_sight_create(void);
void ph_sight_destroy(ph_sight *sight);
/* Remembers the scene as it is drawn at `blend`: 0 before its latest step, 1 after. The sight
 * must not be picked once that scene is destroyed. */
void ph_sight_capture(ph_sight *sight, ph_scene *scene, float blend);

#endif
