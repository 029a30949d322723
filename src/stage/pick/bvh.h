/* A bounding volume hierarchy (BVH): a tree of boxes that finds the spheres near a ray or a box.
 *
 * The items are numbers, and each has a sphere around it. What is inside the sphere, a collider or
 * a triangle, is the caller's business. When items move, the boxes are refitted and the tree keeps
 * its shape. It is rebuilt once that old shape has wasted as much time as a rebuild takes. Both
 * jobs wait for a query, so a tree that nobody asks costs nothing. */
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
    int level_start[PH_BVH_LEVELS + 1];
    int levels, node_capacity;

    bool fitted; /* clear this after changing many spheres */
    bool moved;  /* since the last rebuild */
    int64_t wasted_steps;
} ph_bvh;

void ph_bvh_free(ph_bvh *tree);
/* Keeps the spheres of the items that remain. The caller sets those of new items. */
void ph_bvh_resize(ph_bvh *tree, int count);
/* Call after changing one item's sphere. */
void ph_bvh_update(ph_bvh *tree, int item);

/* Returns the distance beyond which nothing more is wanted. A negative one ends the search. */
typedef float ph_bvh_visitor(void *user, int item);

/* Visits each item whose sphere the ray meets within `limit`, and a few others. Nearer items
 * usually come first. */
void ph_bvh_cast(ph_bvh *tree, const ph_ray *ray, float limit, ph_bvh_visitor *visit, void *user);
/* Visits each item whose sphere meets the box, in no fixed order. */
void ph_bvh_overlap(ph_bvh *tree, const ph_aabb *bounds, void (*visit)(void *user, int item),
                    void *user);

#endif
