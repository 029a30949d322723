/* Finds which of many moving spheres a ray may pass through.
 *
 * The spheres lie in blocks that are tested four at a time. For a few rays it is quickest to sweep
 * every block. Once enough rays have come to pay for it, the spheres are sorted so that neighbours
 * share a block, and a tree of boxes over the blocks is refitted whenever they move. They are
 * sorted again when straying has wasted as much time as a sort takes. */
#ifndef PLAYHOUSE_STAGE_PICK_SPHERES_H
#define PLAYHOUSE_STAGE_PICK_SPHERES_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

enum { PH_BLOCK = 32 };

/* A radius that is not a number is never hit. */
typedef struct ph_ball {
    ph_vec3 center;
    float radius;
} ph_ball;

typedef struct ph_sphere_block {
    float center[3][PH_BLOCK];
    float radius[PH_BLOCK];
} ph_sphere_block;

/* Four boxes. The children of fork i are 4i + 1 to 4i + 4; past the last fork they are blocks. */
typedef struct ph_fork {
    float side[2][3][4]; /* low and high; x, y and z */
} ph_fork;

/* Start from {0}. A cast may change which place a sphere has. */
typedef struct ph_spheres {
    ph_sphere_block *blocks;
    uint32_t *items; /* the caller's name for the sphere at each place */
    int count, block_capacity, item_capacity;

    ph_fork *forks;
    int fork_count, fork_capacity;
    unsigned sorts; /* how often the spheres have changed places */
    bool fitted;
    int rays, rays_before;   /* since the latest move, and between the two before */
    float area, sorted_area; /* of the blocks' boxes: now, and just after sorting */
    float waste;             /* blocks tested that a fresh sort would have spared */
    struct ph_sorting *sorting;
    int sorting_capacity;
} ph_spheres;

void ph_spheres_free(ph_spheres *set);
/* Keeps the spheres at the places that remain. Any new place must then be put. */
void ph_spheres_resize(ph_spheres *set, int count);
/* Call after putting spheres. */
void ph_spheres_moved(ph_spheres *set);

static inline int ph_spheres_blocks(const ph_spheres *set)
{
    return (set->count + PH_BLOCK - 1) / PH_BLOCK;
}

static inline void ph_spheres_put(ph_spheres *set, int place, ph_ball ball)
{
    ph_sphere_block *block = &set->blocks[(unsigned)place / PH_BLOCK];
    unsigned lane = (unsigned)place % PH_BLOCK;
    block->center[0][lane] = ball.center.x;
    block->center[1][lane] = ball.center.y;
    block->center[2][lane] = ball.center.z;
    block->radius[lane] = ball.radius;
}

static inline ph_ball ph_spheres_get(const ph_spheres *set, int place)
{
    const ph_sphere_block *block = &set->blocks[(unsigned)place / PH_BLOCK];
    unsigned lane = (unsigned)place % PH_BLOCK;
    return (ph_ball){{block->center[0][lane], block->center[1][lane], block->center[2][lane]},
                     block->radius[lane]};
}

/* Moves each sphere's centre to `centers[item]`. The array must go on past the last item. */
void ph_spheres_gather(ph_spheres *set, const ph_vec3 *centers);

/* Returns the distance past which nothing is wanted any more. */
typedef float ph_sphere_visitor(void *user, uint32_t item, const ph_ball *ball);

/* Visits, in no fixed order, every sphere that the ray meets within `limit`, and some others. */
void ph_spheres_cast(ph_spheres *set, const ph_ray *ray, float limit, ph_sphere_visitor *visit,
                     void *user);

/* ---- The tree (sphere_tree.c) ---- */

void ph_spheres_sort(ph_spheres *set);
void ph_spheres_refit(ph_spheres *set);

/* How much rounding may shift a point, as a share of its coordinates: generous on purpose. */
#define PH_ROUNDING 2e-6F

#endif
