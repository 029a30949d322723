/* Flow fields. The distance to the nearest goal is found for every open cell by the fast marching
 * method. That is Dijkstra's algorithm, except that a cell's distance comes from two neighbours at
 * once, so the distances spread in circles and not in octagons. Walkers go down their slope. */
#include "given.h"
#include "walk_map.h"

#include <stdlib.h>

typedef struct flow_goal {
    ph_vec3 asked;
    bool usable;  /* false if the map has no open cell */
    ph_cell cell; /* where its distances start */
    ph_vec2 end;  /* where walkers stop */
} flow_goal;

struct ph_flow {
    ph_walk_map *map;
    ph_flow *next;
    flow_goal *goals;
    int goal_count, goal_capacity;
    bool goals_moved;
    uint64_t revision; /* the map's, when the distances were found; 0 if they are out of date */
    float *distances;  /* by cell, with a border of one cell all round */
};

ph_flow *ph_flow_create(ph_walk_map *map)
{
    if (!PH_GIVEN(map))
        return NULL;
    ph_flow *flow = ph_alloc(1, sizeof *flow);
    *flow = (ph_flow){map, map->flows};
    flow->distances = ph_alloc(((size_t)map->width + 2) * ((size_t)map->height + 2), sizeof(float));
    map->flows = flow;
    return flow;
}

ph_walk_map *ph_flow_map(const ph_flow *flow) { return flow->map; }

void ph_flows_destroy(ph_flow *first)
{
    for (ph_flow *next; first; first = next) {
        next = first->next;
        free(first->goals);
        free(first->distances);
        free(first);
    }
}

void ph_flow_set_goals(ph_flow *flow, const ph_vec3 *goals, int count)
{
    if (!PH_GIVEN(flow) || (count > 0 && !PH_GIVEN(goals)))
        return;
    for (int i = 0; i < count; i++)
        if (!ph_walk_map_ready(flow->map, goals[i], goals[i]))
            return;
    if (count != flow->goal_count)
        flow->revision = 0;
    flow->goal_count = ph_max_int(count, 0);
    PH_RESERVE(flow->goals, flow->goal_capacity, flow->goal_count);
    for (int i = 0; i < count; i++)
        flow->goals[i].asked = goals[i];
    flow->goals_moved = true;
}

/* ---- The distances ---- */

static float *distance_at(const ph_flow *flow, int x, int y)
{
    return &flow->distances[(y + 1) * (flow->map->width + 2) + x + 1];
}

static void lower(ph_flow *flow, int x, int y, float distance)
{
    if (!(distance < *distance_at(flow, x, y)))
        return;
    *distance_at(flow, x, y) = distance;
    int32_t key; /* the bits of positive floats sort as the floats do */
    memcpy(&key, &distance, sizeof key);
    ph_heap_push(&flow->map->heap, (ph_heap_item){key, (uint64_t)(y << 16 | x)});
}

/* Offers a cell the distance of a neighbour that is final. `across` is the step, in `distances`, to
 * its two neighbours on the other axis. */
static void spread(ph_flow *flow, int x, int y, float from, int across)
{
    const float *own = distance_at(flow, x, y);
    if (*own <= from || !ph_cell_is_open(flow->map, x, y))
        return;
    float other = ph_min(own[across], own[-across]);
    float gap = from - other;
    lower(flow, x, y, gap >= 0 && gap < 1 ? (from + other + sqrtf(2 - gap * gap)) / 2 : from + 1);
}

static void march(ph_flow *flow)
{
    ph_walk_map *map = flow->map;
    int row = map->width + 2;
    for (int i = 0; i < row * (map->height + 2); i++)
        flow->distances[i] = INFINITY;
    map->heap.count = 0;
    for (const flow_goal *goal = flow->goals; goal < flow->goals + flow->goal_count; goal++)
        if (goal->usable)
            lower(flow, goal->cell.x, goal->cell.y, 0);
    while (map->heap.count > 0) {
        ph_heap_item next = ph_heap_pop(&map->heap);
        int x = (int)(next.order & 0xFFFFU);
        int y = (int)(next.order >> 16U);
        float distance;
        memcpy(&distance, &(int32_t){(int32_t)next.key}, sizeof distance);
        if (distance != *distance_at(flow, x, y))
            continue;
        for (int side = -1; side <= 1; side += 2) {
            spread(flow, x + side, y, distance, row);
            spread(flow, x, y + side, distance, 1);
        }
    }
    flow->revision = map->revision;
}

static bool is_ready(ph_flow *flow, ph_vec3 from)
{
    if (!PH_GIVEN(flow) || !ph_walk_map_ready(flow->map, from, from))
        return false;
    ph_walk_map *map = flow->map;
    bool stale = flow->revision != map->revision;
    for (int i = 0; (stale || flow->goals_moved) && i < flow->goal_count; i++) {
        flow_goal *goal = &flow->goals[i];
        ph_cell old = goal->cell;
        goal->end = ph_to_cells(map, goal->asked);
        goal->usable = ph_entry_cell(map, goal->end, &goal->cell) ||
                       ph_nearest_open_cell(map, goal->end, PH_ANY_REGION, &goal->cell);
        if (!ph_line_is_clear(map, goal->end, ph_cell_center(goal->cell), map->radius))
            goal->end = ph_cell_center(goal->cell);
        stale |= old.x != goal->cell.x || old.y != goal->cell.y;
    }
    flow->goals_moved = false;
    if (stale)
        march(flow);
    return true;
}

/* ---- Going down the slope ---- */

/* The cell that serves a walker. False if no goal can be reached from there. */
static bool find_cell(ph_flow *flow, ph_vec2 at, ph_cell *cell)
{
    return (ph_entry_cell(flow->map, at, cell) ||
            ph_nearest_open_cell(flow->map, at, PH_ANY_REGION, cell)) &&
           *distance_at(flow, cell->x, cell->y) < INFINITY;
}

/* How much the distance falls along one axis, with the sign of the way to go. */
static float fall(const float *own, int step)
{
    return own[step] < own[-step] ? ph_max(*own - own[step], 0) : -ph_max(*own - own[-step], 0);
}

/* The point to head for. The walker can go all the way to it in a straight line. */
static ph_vec2 next_point(ph_flow *flow, ph_vec2 at)
{
    ph_walk_map *map = flow->map;
    ph_cell cell;
    if (!find_cell(flow, at, &cell))
        return at;
    const float *own = distance_at(flow, cell.x, cell.y);
    for (int i = 0; *own < 2 && i < flow->goal_count; i++)
        if (abs(flow->goals[i].cell.x - cell.x) + abs(flow->goals[i].cell.y - cell.y) <= 2 &&
            ph_line_is_clear(map, at, flow->goals[i].end, map->radius))
            return flow->goals[i].end;

    /* Down the slope, as far as the middle of the next row or column. */
    ph_vec2 center = ph_cell_center(cell);
    ph_vec2 slope = {fall(own, 1), fall(own, map->width + 2)};
    /* On a ridge, both sides are lower but the cell between them is not. It must choose a side. */
    float between =
        *distance_at(flow, cell.x + (slope.x < 0 ? -1 : 1), cell.y + (slope.y < 0 ? -1 : 1));
    if (between >= *own && between < INFINITY)
        slope = fabsf(slope.x) < fabsf(slope.y) ? ph_v2(0, slope.y) : ph_v2(slope.x, 0);
    ph_vec2 times = {slope.x == 0 ? INFINITY : (center.x + copysignf(1, slope.x) - at.x) / slope.x,
                     slope.y == 0 ? INFINITY : (center.y + copysignf(1, slope.y) - at.y) / slope.y};
    float time = ph_min(times.x, times.y);
    ph_vec2 ahead = {at.x + slope.x * time, at.y + slope.y * time};
    if (time < INFINITY && ph_square_distance(at, center) <= 0.5F &&
        ph_line_is_clear(map, at, ahead, map->radius))
        return ahead;

    /* An obstacle is in the way, so it takes the best cell nearby that it can walk to. */
    float best = *own;
    for (int y = cell.y - 1; y <= cell.y + 1; y++)
        for (int x = cell.x - 1; x <= cell.x + 1; x++)
            if (*distance_at(flow, x, y) < best &&
                ph_line_is_clear(map, at, ph_cell_center((ph_cell){x, y}), map->radius)) {
                best = *distance_at(flow, x, y);
                center = ph_cell_center((ph_cell){x, y});
            }
    return center;
}

ph_vec3 ph_flow_direction(ph_flow *flow, ph_vec3 from)
{
    if (!is_ready(flow, from))
        return ph_v3(0, 0, 0);
    ph_vec2 at = ph_to_cells(flow->map, from);
    ph_vec2 next = next_point(flow, at);
    return ph_square_distance(at, next) < 1e-6F
               ? ph_v3(0, 0, 0)
               : ph_normalize(ph_v3(next.x - at.x, 0, next.y - at.y));
}

ph_vec3 ph_flow_step(ph_flow *flow, ph_vec3 from, float distance)
{
    if (!is_ready(flow, from))
        return from;
    ph_walk_map *map = flow->map;
    ph_vec2 start = ph_to_cells(map, from);
    ph_vec2 at = start;
    float left = distance / map->cell;
    for (int legs = 4 * map->width * map->height; left > 0 && legs > 0; legs--) {
        ph_vec2 next = next_point(flow, at);
        float length = sqrtf(ph_square_distance(at, next));
        if (length < 1e-3F)
            break;
        at = length > left ? ph_mix_2d(at, next, left / length) : next;
        left -= length;
    }
    return ph_square_distance(start, at) > 0 ? ph_from_cells(map, at, from.y) : from;
}

float ph_flow_distance(ph_flow *flow, ph_vec3 from)
{
    ph_cell cell;
    if (!is_ready(flow, from) || !find_cell(flow, ph_to_cells(flow->map, from), &cell))
        return INFINITY;
    return *distance_at(flow, cell.x, cell.y) * flow->map->cell;
}
