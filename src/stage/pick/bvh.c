/* Builds, refits and searches the tree of boxes. */
#include "bvh.h"

#include "stage/extent.h"
#include "stage/lanes.h"

#include <float.h>
#include <stdlib.h>

enum { LEAF_ITEMS = 32, NODE_ITEMS = 4 * LEAF_ITEMS };
/* A step tests one node or leaf. These costs were measured. */
enum { RAY_STEPS_PER_LEVEL = 8, BOX_STEPS_PER_LEVEL = 3, REBUILD_STEPS_PER_ITEM = 8 };
enum { REFIT_ITEMS_PER_STEP = 20 };

/* Boxes grow by this fraction of their coordinates, so that rounding never hides a hit. */
static const float rounding = 1e-5F;

/* The boxes of four children, laid out so that all four are tested at once. */
typedef struct ph_bvh_node {
    float side[2][3][4]; /* low and high; x, y and z; the child */
} node;

/* Copies of a leaf's spheres, laid out in the same way. */
typedef struct ph_bvh_leaf {
    float center[3][LEAF_ITEMS], radius[LEAF_ITEMS];
    float margin; /* for rounding */
} leaf;

typedef struct box {
    ph_four low, high; /* x, y, z, and one unused */
} box;

static const box empty = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

void ph_bvh_free(ph_bvh *tree)
{
    free(tree->spheres);
    free(tree->order);
    free(tree->places);
    free(tree->nodes);
    free(tree->leaves);
}

static void lay_out(ph_bvh *tree, int size)
{
    PH_RESERVE(tree->spheres, (int){tree->capacity}, size);
    PH_RESERVE(tree->order, (int){tree->capacity}, size);
    PH_RESERVE(tree->places, tree->capacity, size);
    for (int item = size < tree->size ? 0 : tree->size; item < size; item++) {
        tree->order[item] = tree->places[item] = item;
        if (item >= tree->count)
            tree->spheres[item].radius = NAN;
    }
    tree->size = size;
    tree->levels = 0;
    for (int width = size / NODE_ITEMS; width > 0; width = width > 1 ? (width + 3) / 4 : 0) {
        tree->level_start[tree->levels + 1] = tree->level_start[tree->levels] + width;
        tree->levels++;
    }
    PH_RESERVE(tree->nodes, tree->node_capacity, tree->level_start[tree->levels]);
    PH_RESERVE(tree->leaves, tree->leaf_capacity, size / LEAF_ITEMS);
    tree->fitted = false;
}

void ph_bvh_resize(ph_bvh *tree, int count)
{
    while (tree->count > count) {
        tree->spheres[--tree->count].radius = NAN;
        ph_bvh_update(tree, tree->count);
    }
    int size = (count / NODE_ITEMS + 1) * NODE_ITEMS;
    if (size > tree->size || size < tree->size / 2)
        lay_out(tree, size);
    tree->count = count;
}

/* ---- Refitting ---- */

/* Any NAN in `a` is left out. */
static inline box join(box a, box b)
{
    return (box){ph_four_min(a.low, b.low), ph_four_max(a.high, b.high)};
}

static inline box box_of_items(const ph_bvh *tree, int first, int count)
{
    box around = empty;
#pragma GCC unroll 16
    for (int i = 0; i < count; i++) {
        ph_four sphere = ph_four_at(&tree->spheres[tree->order[first + i]]);
        ph_four radius = ph_four_of(sphere[3]);
        around = join((box){sphere - radius, sphere + radius}, around);
    }
    return around;
}

static inline box fit_leaf(ph_bvh *tree, int index)
{
    box around = box_of_items(tree, index * LEAF_ITEMS, LEAF_ITEMS);
    ph_four far = ph_four_max(ph_four_max(-around.low, around.high), ph_four_of(0));
    float margin = tree->leaves[index].margin = rounding * (far[0] + far[1] + far[2]);
    return (box){around.low - margin, around.high + margin};
}

static box box_of_node(const ph_bvh *tree, int level, int index)
{
    int at = tree->level_start[level] + index;
    box around = empty;
    for (int i = 0; i < 4 && at < tree->level_start[level + 1]; i++) {
        const node *below = &tree->nodes[at];
        around = join((box){{below->side[0][0][i], below->side[0][1][i], below->side[0][2][i]},
                            {below->side[1][0][i], below->side[1][1][i], below->side[1][2][i]}},
                      around);
    }
    return around;
}

static inline void set_child(ph_bvh *tree, int level, int child, box around)
{
    node *parent = &tree->nodes[tree->level_start[level] + child / 4];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        parent->side[0][axis][child % 4] = around.low[axis];
        parent->side[1][axis][child % 4] = around.high[axis];
    }
}

static inline void fill_leaf(ph_bvh *tree, int index)
{
    const ph_bound *spheres = tree->spheres;
    leaf *to = &tree->leaves[index];
    for (int i = 0; i < LEAF_ITEMS; i += 4) {
        const int *items = &tree->order[index * LEAF_ITEMS + i];
        ph_four columns[4];
        ph_four_transpose(ph_four_at(&spheres[items[0]]), ph_four_at(&spheres[items[1]]),
                          ph_four_at(&spheres[items[2]]), ph_four_at(&spheres[items[3]]), columns);
        for (int axis = 0; axis < 3; axis++)
            memcpy(&to->center[axis][i], &columns[axis], sizeof(ph_four));
        memcpy(&to->radius[i], &columns[3], sizeof(ph_four));
    }
}

static void refit(ph_bvh *tree)
{
    int leaves = tree->size / LEAF_ITEMS;
    tree->tightness = 0;
    for (int i = 0; i < leaves; i++) {
        fill_leaf(tree, i);
        box around = fit_leaf(tree, i);
        set_child(tree, 0, i, around);
        ph_four size = around.high - around.low;
        tree->tightness +=
            size[0] > 0 ? 1 / ph_largest(ph_v3(size[0], size[1], size[2])) / (float)leaves : 0;
    }
    for (int level = 1; level < tree->levels; level++)
        for (int i = 0; i < 4 * (tree->level_start[level + 1] - tree->level_start[level]); i++)
            set_child(tree, level, i, box_of_node(tree, level - 1, i));
    tree->fitted = true;
    tree->drift_steps = 0;
}

void ph_bvh_update(ph_bvh *tree, int item)
{
    tree->moved = true;
    tree->fitted = tree->fitted && ++tree->updates <= tree->size / LEAF_ITEMS / 2;
    if (!tree->fitted)
        return;
    int child = tree->places[item] / LEAF_ITEMS;
    int lane = tree->places[item] % LEAF_ITEMS;
    ph_four sphere = ph_four_at(&tree->spheres[item]);
    for (int axis = 0; axis < 3; axis++)
        tree->leaves[child].center[axis][lane] = sphere[axis];
    tree->leaves[child].radius[lane] = sphere[3];
    set_child(tree, 0, child, fit_leaf(tree, child));
    for (int level = 1; level < tree->levels; level++) {
        child /= 4;
        set_child(tree, level, child, box_of_node(tree, level - 1, child));
    }
}

bool ph_bvh_is_loose(const ph_bvh *tree)
{
    return !tree->fitted || !(tree->drift * tree->tightness < 0.5) ||
           tree->drift_steps * REFIT_ITEMS_PER_STEP > (float)tree->count;
}

/* ---- Rebuilding ---- */

static float key_at(const ph_bvh *tree, int place, int axis)
{
    return ph_four_at(&tree->spheres[tree->order[place]])[axis];
}

/* Quickselect: afterwards no item before `middle` is further along the axis than any from it on. */
static void partition(ph_bvh *tree, int first, int middle, int last, int axis)
{
    while (first < last) {
        float pivot = key_at(tree, first + (last - first) / 2, axis);
        int left = first;
        int right = last;
        while (left <= right) {
            while (key_at(tree, left, axis) < pivot)
                left++;
            while (key_at(tree, right, axis) > pivot)
                right--;
            if (left <= right) {
                int item = tree->order[left];
                tree->order[left++] = tree->order[right];
                tree->order[right--] = item;
            }
        }
        first = middle > right ? left : first;
        last = middle < left ? right : last;
    }
}

/* Splits the items across their longest side, again and again, until each part is one leaf. */
static void split(ph_bvh *tree, int first, int count)
{
    if (count <= LEAF_ITEMS) {
        for (int place = first; place < first + count; place++)
            tree->places[tree->order[place]] = place;
        return;
    }
    int half = LEAF_ITEMS;
    while (2 * half < count)
        half *= 2;
    box around = box_of_items(tree, first, count);
    ph_four size = around.high - around.low;
    int axis = size[2] > ph_max(size[0], size[1]) ? 2 : size[1] > size[0];
    partition(tree, first, first + half, first + count - 1, axis);
    split(tree, first, half);
    split(tree, first + half, count - half);
}

static void rebuild(ph_bvh *tree)
{
    for (int item = 0; item < tree->size; item++)
        tree->order[item] = tree->places[item] = item;
    split(tree, 0, tree->count);
    refit(tree);
    tree->moved = false;
    tree->wasted_steps = 0;
}

static void prepare(ph_bvh *tree)
{
    tree->moved |= !tree->fitted;
    tree->updates = 0;
    if (tree->moved && tree->wasted_steps > (int64_t)REBUILD_STEPS_PER_ITEM * tree->count)
        rebuild(tree);
    else if (!tree->fitted)
        refit(tree);
}

/* Even a short search counts a little, so that a small tree is also rebuilt in the end. */
static void count_waste(ph_bvh *tree, int steps, int usual_per_level)
{
    int extra = steps - usual_per_level * tree->levels;
    tree->wasted_steps += extra > 1 ? extra : 1;
}

/* A table, because few processors can shift each lane of a vector by its own amount. */
#define FOUR_BITS(first) 1U << (first), 2U << (first), 4U << (first), 8U << (first)
static const uint32_t bit[LEAF_ITEMS] = {FOUR_BITS(0U),  FOUR_BITS(4U),  FOUR_BITS(8U),
                                         FOUR_BITS(12U), FOUR_BITS(16U), FOUR_BITS(20U),
                                         FOUR_BITS(24U), FOUR_BITS(28U)};

/* ---- Searching along a ray ---- */

typedef struct query {
    const ph_bvh *tree;
    const ph_ray *ray;
    float margin; /* added to every box, for the drift and for rounding */
    float limit;
    int steps;
    ph_bvh_visitor *visit;
    void *user;
} query;

/* The ray, made ready for boxes. Moving its origin, one way for the sides where it enters and the
 * other way for those where it leaves, has the effect of making every box larger. */
typedef struct slab_ray {
    float entry_origin[3], exit_origin[3], inverse[3];
    int entry_side[3];
} slab_ray;

/* Bit i is set where a[i] <= b[i]. */
static inline unsigned at_most(ph_four a, ph_four b)
{
#ifdef __x86_64__
    return (unsigned)__builtin_ia32_movmskps((ph_four)(a <= b));
#else
    ph_four_bits bits = (ph_four_bits)(a <= b) & (ph_four_bits){1, 2, 4, 8};
    return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

PH_INLINE void search_leaf(query *q, int index)
{
    const leaf *spheres = &q->tree->leaves[index];
    float widening = 1.74F * q->margin + spheres->margin; /* a cube's diagonal is root 3 */
    ph_ray ray = *q->ray;
    uint32_t met = 0;
    for (int i = 0; i < LEAF_ITEMS; i++) {
        ph_vec3 center = {spheres->center[0][i], spheres->center[1][i], spheres->center[2][i]};
        ph_vec3 aside = ph_cross(ph_sub(center, ray.origin), ray.direction);
        float radius = spheres->radius[i] + widening;
        met |= bit[i] & -(uint32_t)(ph_dot(aside, aside) <= radius * radius);
    }
    for (; met && q->limit >= 0; met &= met - 1, q->steps++)
        q->limit = q->visit(q->user, q->tree->order[index * LEAF_ITEMS + __builtin_ctz(met)]);
}

PH_WIDEN(search_leaf, (query * q, int index), q, index)

static void search(query *q, const slab_ray *ray, int level, int index)
{
    q->steps++;
    if (level < 0) {
        search_leaf_widely(q, index);
        return;
    }
    const node *boxes = &q->tree->nodes[q->tree->level_start[level] + index];
    ph_four enters = ph_four_of(0);
    ph_four leaves = ph_four_of(ph_min(q->limit, FLT_MAX)); /* so that an empty box is missed */
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        ph_four entry = ph_four_at(boxes->side[ray->entry_side[axis]][axis]);
        ph_four exit = ph_four_at(boxes->side[!ray->entry_side[axis]][axis]);
        enters = ph_four_max((entry - ray->entry_origin[axis]) * ray->inverse[axis], enters);
        leaves = ph_four_min((exit - ray->exit_origin[axis]) * ray->inverse[axis], leaves);
    }
    /* Nearest first, so that an early hit saves searching the rest. */
    for (unsigned met = at_most(enters, leaves); met;) {
        int nearest = __builtin_ctz(met);
        for (unsigned rest = met & (met - 1); rest; rest &= rest - 1)
            nearest = enters[__builtin_ctz(rest)] < enters[nearest] ? __builtin_ctz(rest) : nearest;
        search(q, ray, level - 1, 4 * index + nearest);
        met &= at_most(enters, ph_four_of(q->limit)) & ~(1U << (unsigned)nearest);
    }
}

static inline slab_ray slab_ray_of(const ph_ray *ray, float margin)
{
    const float origin[] = {ray->origin.x, ray->origin.y, ray->origin.z};
    const float way[] = {ray->direction.x, ray->direction.y, ray->direction.z};
    slab_ray slabs;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        slabs.inverse[axis] = 1 / way[axis];
        slabs.entry_side[axis] = slabs.inverse[axis] < 0;
        slabs.entry_origin[axis] = origin[axis] + copysignf(margin, way[axis]);
        slabs.exit_origin[axis] = origin[axis] - copysignf(margin, way[axis]);
    }
    return slabs;
}

void ph_bvh_cast(ph_bvh *tree, const ph_ray *ray, float limit, ph_bvh_visitor *visit, void *user)
{
    if (tree->count == 0)
        return;
    prepare(tree);
    float margin = rounding * ph_largest(ph_absolute(ray->origin)) + 1.001F * (float)tree->drift;
    query q = {tree, ray, margin, limit, 0, visit, user};
    slab_ray slabs = slab_ray_of(ray, margin);
    search(&q, &slabs, tree->levels - 1, 0);
    /* A search takes about twice as long once the drift is an eighth of a leaf. */
    float looseness = 8 * (float)tree->drift * tree->tightness;
    float drift_steps = (float)q.steps * looseness / (1 + looseness);
    tree->drift_steps += drift_steps;
    count_waste(tree, q.steps - (int)drift_steps, RAY_STEPS_PER_LEVEL);
}

/* ---- Searching a box ---- */

typedef struct box_query {
    const ph_bvh *tree;
    float low[3], high[3];
    int steps;
    void (*visit)(void *user, int item);
    void *user;
} box_query;

PH_INLINE void overlap_leaf(box_query *q, int index)
{
    const leaf *spheres = &q->tree->leaves[index];
    uint32_t met = 0;
    for (int i = 0; i < LEAF_ITEMS; i++) {
        float square = 0;
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            float center = spheres->center[axis][i];
            float outside = ph_max(ph_max(q->low[axis] - center, center - q->high[axis]), 0);
            square += outside * outside;
        }
        met |= bit[i] & -(uint32_t)(square <= spheres->radius[i] * spheres->radius[i]);
    }
    for (; met; met &= met - 1)
        q->visit(q->user, q->tree->order[index * LEAF_ITEMS + __builtin_ctz(met)]);
}

PH_WIDEN(overlap_leaf, (box_query * q, int index), q, index)

static void overlap(box_query *q, int level, int index)
{
    q->steps++;
    if (level < 0) {
        overlap_leaf_widely(q, index);
        return;
    }
    const node *boxes = &q->tree->nodes[q->tree->level_start[level] + index];
    unsigned met = 15;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        met &= at_most(ph_four_at(boxes->side[0][axis]), ph_four_of(q->high[axis])) &
               at_most(ph_four_of(q->low[axis]), ph_four_at(boxes->side[1][axis]));
    for (; met; met &= met - 1)
        overlap(q, level - 1, 4 * index + __builtin_ctz(met));
}

void ph_bvh_overlap(ph_bvh *tree, const ph_aabb *bounds, void (*visit)(void *user, int item),
                    void *user)
{
    if (tree->count == 0)
        return;
    prepare(tree);
    ph_vec3 low = bounds->low;
    ph_vec3 high = bounds->high;
    box_query q = {tree, {low.x, low.y, low.z}, {high.x, high.y, high.z}, 0, visit, user};
    overlap(&q, tree->levels - 1, 0);
    count_waste(tree, q.steps, BOX_STEPS_PER_LEVEL);
}
