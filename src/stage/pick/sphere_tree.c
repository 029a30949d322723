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
    float low[3], high[3];
} box;

static const box empty = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

static float least(ph_four four)
{
    return ph_min(ph_min(four[0], four[1]), ph_min(four[2], four[3]));
}
static float most(ph_four four)
{
    return ph_max(ph_max(four[0], four[1]), ph_max(four[2], four[3]));
}

static box box_of_block(const ph_sphere_block *block)
{
    box around;
    float magnitude = 0;
    for (int axis = 0; axis < 3; axis++) {
        ph_four low = ph_four_of(INFINITY);
        ph_four high = ph_four_of(-INFINITY);
        for (int lane = 0; lane < PH_BLOCK; lane += 4) {
            ph_four center = ph_four_at(&block->center[axis][lane]);
            ph_four radius = ph_four_at(&block->radius[lane]);
            low = ph_four_min(center - radius, low);
            high = ph_four_max(center + radius, high);
        }
        around.low[axis] = least(low);
        around.high[axis] = most(high);
        magnitude = ph_max(magnitude, ph_max(-around.low[axis], around.high[axis]));
    }
    for (int axis = 0; axis < 3; axis++) {
        around.low[axis] -= PH_ROUNDING * magnitude;
        around.high[axis] += PH_ROUNDING * magnitude;
    }
    return around;
}

static box box_of_fork(const ph_fork *fork)
{
    box around;
    for (int axis = 0; axis < 3; axis++) {
        around.low[axis] = least(ph_four_at(fork->side[0][axis]));
        around.high[axis] = most(ph_four_at(fork->side[1][axis]));
    }
    return around;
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
        ph_vec3 size = {around.high[0] - around.low[0], around.high[1] - around.low[1],
                        around.high[2] - around.low[2]};
        float area = size.x * size.y + size.y * size.z + size.z * size.x;
        set->area += isfinite(area) ? area : 0;
    }
    for (int i = set->fork_count - 1; i > 0; i--) {
        box around = box_of_fork(&set->forks[i]);
        hand_up(set, i, &around);
    }
    set->fitted = true;
}
