/* The inside of a walk map, shared by the files that fill it and search it.
 *
 * A cell is "blocked" if an obstacle is in it, and "open" if the walker fits at its centre.
 * Searches go from one open cell to the next, and diagonally only if all four cells are open. The
 * walker fits all along such a step. Inside these files lengths are in cells, and y is the world's
 * z. */
#ifndef PLAYHOUSE_CORE_WALK_MAP_H
#define PLAYHOUSE_CORE_WALK_MAP_H

#include "heap.h"

#include <playhouse/path.h>

typedef struct ph_cell {
    int x, y;
} ph_cell;

/* One bit for each cell. Lines -1 and `count`, and the bits after the end of a line, are zero. */
typedef struct ph_bit_grid {
    uint8_t *bytes;
    int stride;
} ph_bit_grid;

/* How many bits ph_bits_at is sure to give. */
enum { PH_BITS_AT_ONCE = 56 };
enum { PH_PLUS_X, PH_PLUS_Y, PH_MINUS_X, PH_MINUS_Y, PH_DIRECTIONS };

/* Open cells that lie side by side in one row, from x = first to x = last. */
typedef struct ph_cell_run {
    int16_t first, last, y;
    int region; /* the same for all runs that can be reached from each other */
} ph_cell_run;

typedef struct ph_search_cell {
    uint32_t search; /* the one that wrote the other members */
    uint32_t cost;
    int16_t from_x, from_y;
} ph_search_cell;

struct ph_walk_map {
    int width, height;
    ph_vec2 corner; /* in the world */
    float cell;     /* in the world */
    float radius;
    uint64_t revision; /* goes up when a cell changes */

    ph_bit_grid blocked;
    uint16_t *near; /* by cell: how many blocked cells are within the radius of its centre */
    /* The open cells, once for each direction, so that a search always reads along a line. */
    ph_bit_grid open[PH_DIRECTIONS];

    ph_cell_run *runs; /* row by row */
    int *first_run;    /* of each row, and one more */
    int run_capacity;
    uint64_t runs_revision;

    ph_heap heap;
    ph_search_cell *searched; /* by cell */
    uint32_t search;
    ph_vec2 *turns; /* the latest search's result */
    int turn_count, turn_capacity;

    ph_flow *flows; /* a linked list */
    /* For a map that follows a scene: called before each use, to bring the cells up to date. */
    void (*refresh)(void *owner);
    void *owner;
};

/* The bits of a line, from `start` on. All our targets are little-endian. */
static inline uint64_t ph_bits_at(const ph_bit_grid *grid, int line, int start)
{
    uint64_t bits;
    memcpy(&bits, grid->bytes + (line + 1) * grid->stride + (start >> 3), sizeof bits);
    return bits >> (start & 7);
}

static inline bool ph_cell_is_open(const ph_walk_map *map, int x, int y)
{
    return x >= 0 && ph_bits_at(&map->open[PH_PLUS_X], y, x) & 1;
}

static inline ph_vec2 ph_cell_center(ph_cell c)
{
    return ph_v2((float)c.x + 0.5F, (float)c.y + 0.5F);
}

static inline float ph_square_distance(ph_vec2 a, ph_vec2 b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline ph_vec2 ph_mix_2d(ph_vec2 a, ph_vec2 b, float t)
{
    return ph_v2(ph_lerp(a.x, b.x, t), ph_lerp(a.y, b.y, t));
}

static inline ph_vec2 ph_to_cells(const ph_walk_map *map, ph_vec3 point)
{
    return ph_v2((point.x - map->corner.x) / map->cell, (point.z - map->corner.y) / map->cell);
}

static inline ph_vec3 ph_from_cells(const ph_walk_map *map, ph_vec2 point, float y)
{
    return ph_v3(map->corner.x + point.x * map->cell, y, map->corner.y + point.y * map->cell);
}

/* The cell that holds the point, or the nearest one. */
static inline ph_cell ph_cell_at(const ph_walk_map *map, ph_vec2 point)
{
    return (ph_cell){(int)ph_clamp(point.x, 0, (float)(map->width - 1)),
                     (int)ph_clamp(point.y, 0, (float)(map->height - 1))};
}

/* ---- walk_map.c ---- */

/* Begins a public query: refreshes the map. False, with a message, if the arguments are wrong. */
bool ph_walk_map_ready(ph_walk_map *map, ph_vec3 a, ph_vec3 b);
/* Whether a circle can move from `a` to `b` and touch no blocked cell, nor the edge. */
bool ph_line_is_clear(const ph_walk_map *map, ph_vec2 a, ph_vec2 b, float radius);
/* The open cell from which a search serves this point: the nearest that is close and not behind an
 * obstacle. False if there is none. */
bool ph_entry_cell(const ph_walk_map *map, ph_vec2 point, ph_cell *entry);

/* ---- walk_regions.c ---- */

enum { PH_ANY_REGION = -1 };

int ph_region_of(ph_walk_map *map, ph_cell open);
/* False if the region has no open cell. */
bool ph_nearest_open_cell(ph_walk_map *map, ph_vec2 point, int region, ph_cell *nearest);

/* ---- path_search.c ---- */

/* Adds to `turns` the corners of a shortest way over the cells, from `goal` back to `start`. The
 * two must be in one region. */
void ph_search_cells(ph_walk_map *map, ph_cell start, ph_cell goal);

static inline void ph_add_turn(ph_walk_map *map, ph_vec2 point)
{
    if (map->turn_count == map->turn_capacity)
        PH_RESERVE(map->turns, map->turn_capacity, map->turn_count + 1);
    map->turns[map->turn_count++] = point;
}

/* ---- flow.c ---- */

ph_walk_map *ph_flow_map(const ph_flow *flow);
void ph_flows_destroy(ph_flow *first);

#endif
