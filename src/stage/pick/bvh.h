/* A bounding volume hierarchy (BVH): a tree of boxes that finds the spheres near a ray or a box.
 *
 * The items are numbers, and each has a sphere around it. What is inside the sphere, a collider or
 * a triangle, is the caller's business. There are three ways to follow items that move. Each is
 * used until it has wasted as much time in queries as the next one takes:
 *
 * 1. Leave the spheres where they were, and add to `drift`. Rays then search a little wider.
 * 2. Set the spheres again. The boxes are refitted, and the tree keeps its shape.
 * 3. The tree rebuilds itself.
 *
 * The last two wait for a query, so a tree that nobody asks costs nothing. */
#ifndef PLAYHOUSE_STAGE_PICK_BVH_H
#define PLAYHOUSE_STAGE_PICK_BVH_H

#include "stage/extent.h"
#include "stage/shown.h"

enum { PH_BVH_LEVELS = 16 };

/* Start from {0}. */
typedef struct ph_bvh {
    ph_bound *spheres; /* by item. One whose radius is NAN is never found */
    int *order;        /* the items, leaf by leaf */
    int *places;       /* by item: where it is in `order` */
    int count;
    int size, capacity; /* `size` is `count` and some spare items, which fill whole nodes */

    /* Level 0 comes first, and its children are leaves. The last level is the root. Node i of a
     * level has the children 4i to 4i + 3 in the level below, so no links are stored. */
    struct ph_bvh_node *nodes;
    struct ph_bvh_leaf *leaves;
    int level_start[PH_BVH_LEVELS + 1];
    int levels, node_capacity, leaf_capacity;

    double drift;         /* how far any item may be from its sphere, along each axis */
    float tightness;      /* the mean of 1 / the size of a leaf */
    bool fitted;          /* clear this after changing many spheres */
    bool moved;           /* since the last rebuild */
    int updates;          /* since the last query */
    float drift_steps;    /* wasted because of the drift, since the last refit */
    int64_t wasted_steps; /* because of the tree's shape, since the last rebuild */
} ph_bvh;

void ph_bvh_free(ph_bvh *tree);
/* Keeps the spheres of the items that remain. The caller sets those of new items. */
void ph_bvh_resize(ph_bvh *tree, int count);
/* Call after changing one item's sphere. */
void ph_bvh_update(ph_bvh *tree, int item);

/* Whether it is time to set the spheres again, and `drift` to 0. */
bool ph_bvh_is_loose(const ph_bvh *tree);

/* Returns the distance beyond which nothing more is wanted. A negative one ends the search. */
typedef float ph_bvh_visitor(void *user, int item);

/* Visits each item whose sphere the ray meets within `limit`, and a few others. Nearer items
 * usually come first. */
void ph_bvh_cast(ph_bvh *tree, const ph_ray *ray, float limit, ph_bvh_visitor *visit, void *user);
/* Visits each item whose sphere meets the box, in no fixed order. `drift` must be 0. */
void ph_bvh_overlap(ph_bvh *tree, const ph_aabb *bounds, void (*visit)(void *user, int item),
                    void *user);

#endif
