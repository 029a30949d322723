/* Sorts spheres so that neighbours share a block, and fits the tree of boxes over the blocks. */
#include "spheres.h"
#include "stage/extent.h"
#include "stage/lanes.h"

enum { AXIS_BITS = 10, CELLS = 1U << AXIS_BITS };

struct ph_sorting {
    uint32_t code, item;
    ph_ball ball;
};

static bool is_placed(ph_ball ball)
{
    return isfinite(ball.center.x + ball.center.y + ball.center.z + ball.radius);
}

/* The cube that holds most of the spheres. Means keep a few strays from crowding the rest into one
 * cell, as the box around them all would. */
static ph_ball find_crowd(const ph_spheres *set)
{
    enum { SAMPLES = 256 };
    ph_vec3 samples[SAMPLES];
    int count = 0;
    ph_vec3 sum = {0, 0, 0};
    for (int i = 0; i < SAMPLES; i++) {
        ph_ball ball = ph_spheres_get(set, (int)((int64_t)set->count * i / SAMPLES));
        if (is_placed(ball))
            sum = ph_add(sum, samples[count++] = ball.center);
    }
    float share = count ? 1 / (float)count : 0;
    ph_vec3 mean = ph_times(sum, share);
    ph_vec3 spread = {0, 0, 0};
    for (int i = 0; i < count; i++)
        spread = ph_add(spread, ph_absolute(ph_sub(samples[i], mean)));
    return (ph_ball){mean, 4 * share * ph_largest(spread)};
}

/* A cell's number along one axis, with two zeros between its bits. */
static uint32_t spread_bits(float cell)
{
    uint32_t bits = (uint32_t)ph_clamp(cell + CELLS / 2.0F, 0, CELLS - 1);
    bits = (bits | bits << 16U) & 0x030000FFU;
    bits = (bits | bits << 8U) & 0x0300F00FU;
    bits = (bits | bits << 4U) & 0x030C30C3U;
    return (bits | bits << 2U) & 0x09249249U;
}

static void sort_by_digit(const struct ph_sorting *from, struct ph_sorting *to, int count,
                          unsigned shift)
{
    int starts[CELLS + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[(from[i].code >> shift) % CELLS + 1]++;
    for (int digit = 1; digit < CELLS; digit++)
        starts[digit] += starts[digit - 1];
    for (int i = 0; i < count; i++)
        to[starts[(from[i].code >> shift) % CELLS]++] = from[i];
}

/* A radix sort along a Morton curve. */
void ph_spheres_sort(ph_spheres *set)
{
    PH_RESERVE(set->sorting, set->sorting_capacity, 2 * set->count);
    struct ph_sorting *first = set->sorting;
    struct ph_sorting *second = first + set->count;
    ph_ball crowd = find_crowd(set);
    float cells_per_unit = CELLS / 2.0F / crowd.radius;
    for (int i = 0; i < set->count; i++) {
        ph_ball ball = ph_spheres_get(set, i);
        ph_vec3 cell = ph_times(ph_sub(ball.center, crowd.center), cells_per_unit);
        uint32_t code = spread_bits(cell.x) | spread_bits(cell.y) << 1U | spread_bits(cell.z) << 2U;
        first[i] = (struct ph_sorting){code, set->items[i], ball};
    }
    sort_by_digit(first, second, set->count, 0);
    sort_by_digit(second, first, set->count, AXIS_BITS);
    sort_by_digit(first, second, set->count, 2 * AXIS_BITS);
    for (int i = 0; i < set->count; i++) {
        set->items[i] = second[i].item;
        ph_spheres_put(set, i, second[i].ball);
    }
    set->sorts++;
}

typedef struct box {
    ph_four low, high; /* x, y and z, and one that is not used */
} box;

static const box empty = {{INFINITY, INFINITY, INFINITY, INFINITY},
                          {-INFINITY, -INFINITY, -INFINITY, -INFINITY}};

static inline box join(box a, box b)
{
    return (box){ph_four_min(a.low, b.low), ph_four_max(a.high, b.high)};
}

/* The box around four others, which are given an axis at a time. */
static inline box box_of_four(const ph_four *lows, const ph_four *highs)
{
    ph_four low[4];
    ph_four high[4];
    ph_four_transpose(lows[0], lows[1], lows[2], lows[2], low);
    ph_four_transpose(highs[0], highs[1], highs[2], highs[2], high);
    return join(join((box){low[0], high[0]}, (box){low[1], high[1]}),
                join((box){low[2], high[2]}, (box){low[3], high[3]}));
}

static box box_of_block(const ph_sphere_block *block)
{
    ph_four lows[3] = {empty.low, empty.low, empty.low};
    ph_four highs[3] = {empty.high, empty.high, empty.high};
    for (int lane = 0; lane < PH_BLOCK; lane += 4) {
        ph_four radius = ph_four_at(&block->radius[lane]);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            ph_four center = ph_four_at(&block->center[axis][lane]);
            lows[axis] = ph_four_min(center - radius, lows[axis]);
            highs[axis] = ph_four_max(center + radius, highs[axis]);
        }
    }
    box around = box_of_four(lows, highs);
    ph_four far = ph_four_max(-around.low, around.high);
    float margin = PH_ROUNDING * ph_max(ph_largest(ph_v3(far[0], far[1], far[2])), 0);
    return (box){around.low - margin, around.high + margin};
}

static box box_of_fork(const ph_fork *fork)
{
    ph_four sides[2][3];
    memcpy(sides, fork->side, sizeof sides);
    return box_of_four(sides[0], sides[1]);
}

/* Gives the box of a fork or a block to its parent. */
static void hand_up(ph_spheres *set, int index, const box *around)
{
    ph_fork *parent = &set->forks[(index - 1) / 4];
    for (int axis = 0; axis < 3; axis++) {
        parent->side[0][axis][(index - 1) % 4] = around->low[axis];
        parent->side[1][axis][(index - 1) % 4] = around->high[axis];
    }
}

void ph_spheres_refit(ph_spheres *set)
{
    int blocks = ph_spheres_blocks(set);
    int leaves = 4;
    while (leaves < blocks)
        leaves *= 4;
    set->fork_count = (leaves - 1) / 3;
    PH_RESERVE(set->forks, set->fork_capacity, set->fork_count);
    set->area = 0;
    for (int i = 0; i < leaves; i++) {
        box around = i < blocks ? box_of_block(&set->blocks[i]) : empty;
        hand_up(set, set->fork_count + i, &around);
        ph_four size = around.high - around.low;
        float area = size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
        set->area += isfinite(area) ? area : 0;
    }
    for (int i = set->fork_count - 1; i > 0; i--) {
        box around = box_of_fork(&set->forks[i]);
        hand_up(set, i, &around);
    }
    set->fitted = true;
}
