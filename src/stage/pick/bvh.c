/* Builds, refits and searches the tree of boxes. */
#include "bvh.h"

#include "stage/extent.h"
#include "stage/lanes.h"

#include <float.h>
#include <stdlib.h>

enum { LEAF_ITEMS = 16, NODE_ITEMS = 4 * LEAF_ITEMS };
/* A step tests one node or leaf. These costs were measured. */
enum { RAY_STEPS_PER_LEVEL = 8, BOX_STEPS_PER_LEVEL = 3, REBUILD_STEPS_PER_ITEM = 8 };

/* Boxes grow by this fraction of their coordinates, so that rounding never hides a hit. */
static const float rounding = 1e-5F;

/* The boxes of four children, laid out so that all four are tested at once. */
typedef struct ph_bvh_node {
    float side[2][3][4]; /* low and high; x, y and z; the child */
} node;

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

static box box_of_child(const ph_bvh *tree, int level, int child)
{
    if (level == 0) {
        box around = box_of_items(tree, child * LEAF_ITEMS, LEAF_ITEMS);
        ph_four far = ph_four_max(ph_four_max(-around.low, around.high), ph_four_of(0));
        float margin = rounding * (far[0] + far[1] + far[2]);
        return (box){around.low - margin, around.high + margin};
    }
    int at = tree->level_start[level - 1] + child;
    box around = empty;
    for (int i = 0; i < 4 && at < tree->level_start[level]; i++) {
        const node *below = &tree->nodes[at];
        around = join((box){{below->side[0][0][i], below->side[0][1][i], below->side[0][2][i]},
                            {below->side[1][0][i], below->side[1][1][i], below->side[1][2][i]}},
                      around);
    }
    return around;
}

static inline void fit_child(ph_bvh *tree, int level, int child)
{
    node *parent = &tree->nodes[tree->level_start[level] + child / 4];
    box around = box_of_child(tree, level, child);
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        parent->side[0][axis][child % 4] = around.low[axis];
        parent->side[1][axis][child % 4] = around.high[axis];
    }
}

static void refit(ph_bvh *tree)
{
    for (int level = 0; level < tree->levels; level++)
        for (int i = 0; i < 4 * (tree->level_start[level + 1] - tree->level_start[level]); i++)
            fit_child(tree, level, i);
    tree->fitted = true;
}

void ph_bvh_update(ph_bvh *tree, int item)
{
    int child = tree->places[item] / LEAF_ITEMS;
    for (int level = 0; tree->fitted && level < tree->levels; level++, child /= 4)
        fit_child(tree, level, child);
    tree->moved = true;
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

/* ---- Searching along a ray ---- */

typedef struct query {
    const ph_bvh *tree;
    ph_ray ray;
    /* Moving the origin, one way for the sides where the ray enters and the other way for those
     * where it leaves, has the effect of making every box larger. */
    float entry_origin[3], exit_origin[3], inverse[3];
    int entry_side[3];
    float limit;
    int steps;
    ph_bvh_visitor *visit;
    void *user;
} query;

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

/* Gives the x, y, z and radius of four items. */
static inline void load_spheres(const ph_bvh *tree, const int *items, ph_four *columns)
{
    const ph_bound *spheres = tree->spheres;
    ph_four_transpose(ph_four_at(&spheres[items[0]]), ph_four_at(&spheres[items[1]]),
                      ph_four_at(&spheres[items[2]]), ph_four_at(&spheres[items[3]]), columns);
}

/* The sums are those of ph_bound_entry, four spheres at a time, so the two always agree. */
static void search_leaf(query *q, int leaf)
{
    const int *items = &q->tree->order[leaf * LEAF_ITEMS];
    ph_vec3 way = q->ray.direction;
    unsigned met = 0;
#pragma GCC unroll 4
    for (int i = 0; i < LEAF_ITEMS; i += 4) {
        ph_four s[4];
        load_spheres(q->tree, items + i, s);
        ph_four x = s[0] - q->ray.origin.x;
        ph_four y = s[1] - q->ray.origin.y;
        ph_four z = s[2] - q->ray.origin.z;
        ph_four along = x * way.x + y * way.y + z * way.z;
        x -= along * way.x;
        y -= along * way.y;
        z -= along * way.z;
        met |= at_most(x * x + y * y + z * z, s[3] * s[3]) << (unsigned)i;
    }
    for (; met && q->limit >= 0; met &= met - 1)
        q->limit = q->visit(q->user, items[__builtin_ctz(met)]);
}

static void search(query *q, int level, int index)
{
    q->steps++;
    if (level < 0) {
        search_leaf(q, index);
        return;
    }
    const node *boxes = &q->tree->nodes[q->tree->level_start[level] + index];
    ph_four enters = ph_four_of(0);
    ph_four leaves = ph_four_of(ph_min(q->limit, FLT_MAX)); /* so that an empty box is missed */
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        ph_four entry = ph_four_at(boxes->side[q->entry_side[axis]][axis]);
        ph_four exit = ph_four_at(boxes->side[!q->entry_side[axis]][axis]);
        enters = ph_four_max((entry - q->entry_origin[axis]) * q->inverse[axis], enters);
        leaves = ph_four_min((exit - q->exit_origin[axis]) * q->inverse[axis], leaves);
    }
    /* Nearest first, so that an early hit saves searching the rest. */
    for (unsigned met = at_most(enters, leaves); met;) {
        int nearest = __builtin_ctz(met);
        for (unsigned rest = met & (met - 1); rest; rest &= rest - 1)
            nearest = enters[__builtin_ctz(rest)] < enters[nearest] ? __builtin_ctz(rest) : nearest;
        search(q, level - 1, 4 * index + nearest);
        met &= at_most(enters, ph_four_of(q->limit)) & ~(1U << (unsigned)nearest);
    }
}

void ph_bvh_cast(ph_bvh *tree, const ph_ray *ray, float limit, ph_bvh_visitor *visit, void *user)
{
    if (tree->count == 0)
        return;
    prepare(tree);
    query q = {tree, *ray, .limit = limit, .visit = visit, .user = user};
    const float origin[] = {ray->origin.x, ray->origin.y, ray->origin.z};
    const float way[] = {ray->direction.x, ray->direction.y, ray->direction.z};
    float margin = rounding * ph_largest(ph_absolute(ray->origin));
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        q.inverse[axis] = 1 / way[axis];
        q.entry_side[axis] = q.inverse[axis] < 0;
        q.entry_origin[axis] = origin[axis] + copysignf(margin, way[axis]);
        q.exit_origin[axis] = origin[axis] - copysignf(margin, way[axis]);
    }
    search(&q, tree->levels - 1, 0);
    count_waste(tree, q.steps, RAY_STEPS_PER_LEVEL);
}

/* ---- Searching a box ---- */

typedef struct box_query {
    const ph_bvh *tree;
    float low[3], high[3];
    int steps;
    void (*visit)(void *user, int item);
    void *user;
} box_query;

static void overlap_leaf(box_query *q, int leaf)
{
    const int *items = &q->tree->order[leaf * LEAF_ITEMS];
    unsigned met = 0;
#pragma GCC unroll 4
    for (int i = 0; i < LEAF_ITEMS; i += 4) {
        ph_four s[4];
        load_spheres(q->tree, items + i, s);
        ph_four square = ph_four_of(0);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            ph_four outside = ph_four_max(q->low[axis] - s[axis], s[axis] - q->high[axis]);
            outside = ph_four_max(outside, ph_four_of(0));
            square += outside * outside;
        }
        met |= at_most(square, s[3] * s[3]) << (unsigned)i;
    }
    for (; met; met &= met - 1)
        q->visit(q->user, items[__builtin_ctz(met)]);
}

static void overlap(box_query *q, int level, int index)
{
    q->steps++;
    if (level < 0) {
        overlap_leaf(q, index);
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
