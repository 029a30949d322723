#include "spheres.h"

#include "stage/extent.h"
#include "stage/lanes.h"

#include <stdlib.h>

/* Measured costs, in sweeps of the whole set. */
enum { SORT_COST = 40, REFIT_COST = 2, FEWEST_FOR_A_TREE = 8 * PH_BLOCK };

void ph_spheres_free(ph_spheres *set)
{
    free(set->blocks);
    free(set->items);
    free(set->forks);
    free(set->sorting);
    *set = (ph_spheres){0};
}

void ph_spheres_resize(ph_spheres *set, int count)
{
    set->count = count;
    int blocks = ph_spheres_blocks(set);
    PH_RESERVE(set->blocks, set->block_capacity, blocks);
    PH_RESERVE(set->items, set->item_capacity, blocks * PH_BLOCK);
    for (int place = count; place < blocks * PH_BLOCK; place++) {
        ph_spheres_put(set, place, (ph_ball){.radius = NAN});
        set->items[place] = 0;
    }
}

void ph_spheres_moved(ph_spheres *set)
{
    set->fitted = false;
    set->rays_before = set->rays;
    set->rays = 0;
}

static inline void gather_four(ph_sphere_block *block, int lane, const uint32_t *items,
                               const ph_vec3 *centers)
{
    ph_four axes[4];
    ph_four_transpose(ph_four_at(&centers[items[0]]), ph_four_at(&centers[items[1]]),
                      ph_four_at(&centers[items[2]]), ph_four_at(&centers[items[3]]), axes);
    ph_four_put(&block->center[0][lane], axes[0]);
    ph_four_put(&block->center[1][lane], axes[1]);
    ph_four_put(&block->center[2][lane], axes[2]);
}

void ph_spheres_gather(ph_spheres *set, const ph_vec3 *centers)
{
    const uint32_t *items = set->items;
    ph_sphere_block *block = set->blocks;
    for (int left = set->count; left > 0; left -= PH_BLOCK, items += PH_BLOCK, block++) {
#pragma GCC unroll 8
        for (int lane = 0; lane < PH_BLOCK; lane += 4)
            if (lane < left)
                gather_four(block, lane, items + lane, centers);
    }
}

/* A ray as the line a = slope_a * depth + offset_a, b = slope_b * depth + offset_b, where depth is
 * the axis that it follows most closely. At a sphere's own depth the line passes within
 * radius / cosine of the centre of any that it hits, which takes half the sums of an exact test. */
typedef struct probe {
    float slope_a, slope_b, offset_a, offset_b, widening;
    int a, b, depth;
    float limit;
    const ph_spheres *set;
    ph_sphere_visitor *visit;
    void *user;
} probe;

static void aim(probe *p, const ph_ray *ray)
{
    const float origin[] = {ray->origin.x, ray->origin.y, ray->origin.z};
    const float way[] = {ray->direction.x, ray->direction.y, ray->direction.z};
    ph_vec3 lean = ph_absolute(ray->direction);
    p->depth = lean.z >= ph_max(lean.x, lean.y) ? 2 : lean.y >= lean.x;
    p->a = p->depth == 0;
    p->b = p->depth == 2 ? 1 : 2;
    float secant = 1 / way[p->depth];
    p->slope_a = way[p->a] * secant;
    p->slope_b = way[p->b] * secant;
    p->offset_a = origin[p->a] - p->slope_a * origin[p->depth];
    p->offset_b = origin[p->b] - p->slope_b * origin[p->depth];
    p->widening = 1.01F * secant;
}

enum { ROW = 8, MOST_ROWS = 16 };

/* Shifts a bit into each of `near`: whether the line may hit that sphere of a block's row. */
PH_INLINE void test_row(const probe *p, const ph_sphere_block *block, int row, uint32_t *near)
{
    const float *as = block->center[p->a] + row * ROW;
    const float *bs = block->center[p->b] + row * ROW;
    const float *depths = block->center[p->depth] + row * ROW;
#pragma GCC unroll 2
    for (int i = 0; i < ROW; i++) {
        float a = depths[i] * p->slope_a + p->offset_a - as[i];
        float b = depths[i] * p->slope_b + p->offset_b - bs[i];
        float reach = block->radius[row * ROW + i] * p->widening;
        near[i] = 2 * near[i] - -(uint32_t)(a * a + b * b <= reach * reach);
    }
}

/* Tests up to MOST_ROWS rows from the start of a block. All are tested before any answer is looked
 * at, since a branch that was guessed wrong throws away all the work begun after it. */
PH_INLINE void sweep_rows(probe *p, int first_block, int rows)
{
    const ph_sphere_block *blocks = &p->set->blocks[first_block];
    uint32_t near[ROW] = {0};
#pragma GCC unroll 16
    for (int row = 0; row < MOST_ROWS; row++) {
        if (row == rows)
            break;
        test_row(p, &blocks[row * ROW / PH_BLOCK], row % (PH_BLOCK / ROW), near);
    }
    uint16_t packed[ROW];
#pragma GCC unroll 2
    for (int i = 0; i < ROW; i++)
        packed[i] = (uint16_t)near[i];
    uint64_t low;
    uint64_t high;
    memcpy(&low, packed, sizeof low);
    memcpy(&high, packed + ROW / 2, sizeof high);
    while (low | high) {
        bool second = !low;
        int bit = 64 * second + __builtin_ctzll(low | (high & -(uint64_t)second));
        high &= high - second;
        low &= low - 1;
        int place = first_block * PH_BLOCK + (rows - 1 - bit % MOST_ROWS) * ROW + bit / MOST_ROWS;
        ph_ball ball = ph_spheres_get(p->set, place);
        p->limit = p->visit(p->user, p->set->items[place], &ball);
    }
}

PH_INLINE void sweep_blocks(probe *p)
{
    int rows = (p->set->count + ROW - 1) / ROW;
    for (int block = 0; rows > 0; block += MOST_ROWS * ROW / PH_BLOCK, rows -= MOST_ROWS)
        sweep_rows(p, block, rows < MOST_ROWS ? rows : MOST_ROWS);
}

PH_WIDEN(sweep_blocks, (probe * p), p)

/* A ray as the tree needs it. Boxes are widened by moving the origin, one way for the sides by
 * which it enters and the other for those by which it leaves. */
typedef struct descent {
    float entry_origin[3], exit_origin[3], inverse[3];
    int entry_side[3];
    int steps;
} descent;

static descent plan_descent(const ph_ray *ray)
{
    const float origin[] = {ray->origin.x, ray->origin.y, ray->origin.z};
    const float way[] = {ray->direction.x, ray->direction.y, ray->direction.z};
    float margin = PH_ROUNDING * ph_largest(ph_absolute(ray->origin));
    descent d = {0};
    for (int axis = 0; axis < 3; axis++) {
        d.inverse[axis] = 1 / way[axis];
        d.entry_side[axis] = d.inverse[axis] < 0;
        d.entry_origin[axis] = origin[axis] + copysignf(margin, way[axis]);
        d.exit_origin[axis] = origin[axis] - copysignf(margin, way[axis]);
    }
    return d;
}

static void descend(probe *p, descent *d, int index)
{
    d->steps++;
    if (index >= p->set->fork_count) {
        sweep_rows(p, index - p->set->fork_count, PH_BLOCK / ROW);
        return;
    }
    const ph_fork *fork = &p->set->forks[index];
    ph_four enters = ph_four_of(0);
    ph_four leaves = ph_four_of(p->limit);
    for (int axis = 0; axis < 3; axis++) {
        ph_four entry = ph_four_at(fork->side[d->entry_side[axis]][axis]);
        ph_four exit = ph_four_at(fork->side[!d->entry_side[axis]][axis]);
        enters = ph_four_max((entry - d->entry_origin[axis]) * d->inverse[axis], enters);
        leaves = ph_four_min((exit - d->exit_origin[axis]) * d->inverse[axis], leaves);
    }
    /* Nearest first, so that an early hit spares the rest. */
    int order[4];
    int met = 0;
    for (int child = 0; child < 4; child++) {
        if (enters[child] > leaves[child])
            continue;
        int at = met++;
        for (; at > 0 && enters[order[at - 1]] > enters[child]; at--)
            order[at] = order[at - 1];
        order[at] = child;
    }
    for (int i = 0; i < met && enters[order[i]] <= p->limit; i++)
        descend(p, d, 4 * index + 1 + order[i]);
}

/* Readies the tree, if enough rays are coming to pay for it. */
static bool use_tree(ph_spheres *set)
{
    if (set->count < FEWEST_FOR_A_TREE)
        return false;
    if (set->rays <= REFIT_COST)
        set->rays++;
    if (set->rays <= REFIT_COST && set->rays_before <= REFIT_COST)
        return false;
    float blocks = (float)ph_spheres_blocks(set);
    if (set->waste > SORT_COST * blocks) {
        ph_spheres_sort(set);
        ph_spheres_refit(set);
        set->sorted_area = set->area;
        set->waste = 0;
    } else if (set->sorts == 0) {
        set->waste += blocks;
    } else if (!set->fitted) {
        ph_spheres_refit(set);
    }
    return set->sorts > 0;
}

void ph_spheres_cast(ph_spheres *set, const ph_ray *ray, float limit, ph_sphere_visitor *visit,
                     void *user)
{
    probe p;
    p.limit = limit;
    p.set = set;
    p.visit = visit;
    p.user = user;
    aim(&p, ray);
    if (!use_tree(set)) {
        sweep_blocks_widely(&p);
        return;
    }
    descent d = plan_descent(ray);
    descend(&p, &d, 0);
    if (set->area > set->sorted_area)
        set->waste += (float)d.steps * (1 - set->sorted_area / set->area);
}
