/* The cells of a walk map: blocking them, and testing where the walker fits. */
#include "walk_map.h"

#include "given.h"

#include <stdlib.h>

/* Shapes shrink by this much of a cell, so that rounding cannot turn a touch into an overlap. */
static const float tolerance = 0.002F;
/* Even a point has this radius, or it could slip between two cells that touch at a corner. */
static const float least_radius = 0.01F;

static ph_bit_grid make_bits(int length, int count)
{
    int stride = length / 8 + (int)sizeof(uint64_t) + 1;
    return (ph_bit_grid){ph_alloc((size_t)count + 2, (size_t)stride), stride};
}

static void set_bit(ph_bit_grid *grid, int line, int at, bool value)
{
    uint8_t *byte = grid->bytes + (line + 1) * grid->stride + (at >> 3);
    *byte = (uint8_t)((*byte & ~(1U << (at & 7))) | (unsigned)value << (at & 7));
}

static void set_open(ph_walk_map *map, int x, int y, bool open)
{
    set_bit(&map->open[PH_PLUS_X], y, x, open);
    set_bit(&map->open[PH_PLUS_Y], x, y, open);
    set_bit(&map->open[PH_MINUS_X], y, map->width - 1 - x, open);
    set_bit(&map->open[PH_MINUS_Y], x, map->height - 1 - y, open);
}

/* A power of two, so that walls at round numbers fall exactly on the cells. */
static float default_cell(const ph_walk_map_desc *desc)
{
    float least = ph_max(desc->size.x, desc->size.y) / 512;
    float cell = 1.0F / 1024;
    while (cell < 1e9F && (cell < least || 4 * cell <= desc->radius))
        cell *= 2;
    return cell;
}

ph_walk_map *ph_walk_map_create(const ph_walk_map_desc *desc)
{
    if (!PH_GIVEN(desc))
        return NULL;
    float cell = desc->cell != 0 ? desc->cell : default_cell(desc);
    ph_vec2 cells = {ceilf(desc->size.x / cell - tolerance),
                     ceilf(desc->size.y / cell - tolerance)};
    float radius = desc->radius / cell;
    if (!(cell > 0 && cells.x >= 1 && cells.x <= PH_WALK_MAP_MAX_SIDE && cells.y >= 1 &&
          cells.y <= PH_WALK_MAP_MAX_SIDE && radius >= 0 && radius <= PH_WALK_MAP_MAX_RADIUS &&
          isfinite(desc->center.x + desc->center.y))) {
        ph_warn("playhouse: a walk map needs a finite centre, 1 to %d cells a side and a radius of "
                "0 to %d cells; this one has %g by %g, and %g",
                PH_WALK_MAP_MAX_SIDE, PH_WALK_MAP_MAX_RADIUS, cells.x, cells.y, radius);
        return NULL;
    }
    ph_walk_map *map = ph_alloc(1, sizeof *map);
    int width = (int)cells.x;
    int height = (int)cells.y;
    *map =
        (ph_walk_map){width,
                      height,
                      {desc->center.x - desc->size.x / 2, desc->center.y - desc->size.y / 2},
                      cell,
                      ph_max(radius - tolerance, least_radius),
                      .revision = 1,
                      .blocked = make_bits(width, height),
                      .near = ph_alloc((size_t)width * (size_t)height, sizeof *map->near),
                      .first_run = ph_alloc((size_t)height + 1, sizeof *map->first_run),
                      .searched = ph_alloc((size_t)width * (size_t)height, sizeof *map->searched)};
    for (int way = 0; way < PH_DIRECTIONS; way++)
        map->open[way] = way % 2 ? make_bits(height, width) : make_bits(width, height);
    int margin = (int)ceilf(map->radius - 0.5F);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            bool edge = x < margin || y < margin || x >= width - margin || y >= height - margin;
            map->near[y * width + x] = edge;
            set_open(map, x, y, !edge);
        }
    return map;
}

void ph_walk_map_destroy(ph_walk_map *map)
{
    if (!map)
        return;
    if (map->owner) {
        ph_warn("playhouse: ph_walk_map_destroy: this map is destroyed with its scene");
        return;
    }
    ph_flows_destroy(map->flows);
    for (int way = 0; way < PH_DIRECTIONS; way++)
        free(map->open[way].bytes);
    free(map->blocked.bytes);
    free(map->near);
    free(map->runs);
    free(map->first_run);
    free(map->heap.items);
    free(map->searched);
    free(map->turns);
    free(map);
}

/* ---- Blocking ---- */

/* How far a number is from the span of one cell. */
static float gap_to(float at, int cell)
{
    return ph_max(ph_max((float)cell - at, at - (float)(cell + 1)), 0);
}

static bool circle_overlaps(ph_vec2 center, float radius, int x, int y)
{
    ph_vec2 gap = {gap_to(center.x, x), gap_to(center.y, y)};
    return gap.x * gap.x + gap.y * gap.y < radius * radius;
}

/* The cells at the two corners of a box. */
static void cells_around(const ph_walk_map *map, ph_vec2 center, ph_vec2 half, ph_cell *low,
                         ph_cell *high)
{
    *low = ph_cell_at(map, ph_v2(center.x - half.x, center.y - half.y));
    *high = ph_cell_at(map, ph_v2(center.x + half.x, center.y + half.y));
}

void ph_block_cell(ph_walk_map *map, int column, int row, bool blocked)
{
    if (!PH_GIVEN(map) || column < 0 || column >= map->width || row < 0 || row >= map->height ||
        (ph_bits_at(&map->blocked, row, column) & 1) == blocked)
        return;
    set_bit(&map->blocked, row, column, blocked);
    map->revision++;
    ph_cell low;
    ph_cell high;
    cells_around(map, ph_cell_center((ph_cell){column, row}), ph_v2(map->radius, map->radius), &low,
                 &high);
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++) {
            if (!circle_overlaps(ph_cell_center((ph_cell){x, y}), map->radius, column, row))
                continue;
            uint16_t *near = &map->near[y * map->width + x];
            *near = (uint16_t)(*near + (blocked ? 1 : -1));
            if (*near == blocked)
                set_open(map, x, y, !blocked);
        }
}

/* A box with round corners: with no size it is a circle. */
static void block(ph_walk_map *map, ph_vec3 center, ph_vec3 size, float radius, bool blocked)
{
    if (!ph_walk_map_ready(map, center, ph_v3(size.x + radius, 0, size.z)))
        return;
    ph_vec2 at = ph_to_cells(map, center);
    float round = ph_max(radius / map->cell, 2 * tolerance) - tolerance;
    ph_vec2 half = {ph_max(fabsf(size.x) / map->cell / 2 - 2 * tolerance, 0),
                    ph_max(fabsf(size.z) / map->cell / 2 - 2 * tolerance, 0)};
    ph_cell low;
    ph_cell high;
    cells_around(map, at, ph_v2(half.x + round, half.y + round), &low, &high);
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++) {
            ph_vec2 nearest = {ph_clamp((float)x + 0.5F, at.x - half.x, at.x + half.x),
                               ph_clamp((float)y + 0.5F, at.y - half.y, at.y + half.y)};
            if (circle_overlaps(nearest, round, x, y))
                ph_block_cell(map, x, y, blocked);
        }
}

void ph_block_box(ph_walk_map *map, ph_vec3 center, ph_vec3 size, bool blocked)
{
    block(map, center, size, 0, blocked);
}

void ph_block_circle(ph_walk_map *map, ph_vec3 center, float radius, bool blocked)
{
    block(map, center, ph_v3(0, 0, 0), radius, blocked);
}

/* ---- Where the walker fits ---- */

bool ph_walk_map_ready(ph_walk_map *map, ph_vec3 a, ph_vec3 b)
{
    if (!PH_GIVEN(map))
        return false;
    if (!(fabsf(a.x) + fabsf(a.z) + fabsf(b.x) + fabsf(b.z) < 1e12F)) {
        ph_warn("playhouse: a walk map was given a number that is NaN or too large");
        return false;
    }
    if (map->refresh)
        map->refresh(map->owner);
    return true;
}

static bool is_inside(const ph_walk_map *map, ph_vec2 point, float radius)
{
    return point.x >= radius && point.x <= (float)map->width - radius && point.y >= radius &&
           point.y <= (float)map->height - radius;
}

static bool any_blocked(const ph_walk_map *map, int row, int first, int last)
{
    for (; first <= last; first += PH_BITS_AT_ONCE) {
        int count = ph_min_int(last - first + 1, PH_BITS_AT_ONCE);
        if (ph_bits_at(&map->blocked, row, first) << (64 - count))
            return true;
    }
    return false;
}

/* The moving circle sweeps a capsule. In each row, that covers one span of cells. The span's ends
 * are where the capsule's straight sides cross the row's two edges, or else on its round ends. */
bool ph_line_is_clear(const ph_walk_map *map, ph_vec2 a, ph_vec2 b, float radius)
{
    if (!is_inside(map, a, radius) || !is_inside(map, b, radius))
        return false;
    ph_vec2 left = a.x < b.x ? a : b;
    ph_vec2 right = a.x < b.x ? b : a;
    float rise = right.y - left.y;
    bool level = fabsf(rise) < 1e-6F;
    float per_rise = level ? 0 : 1 / rise;
    /* How far along y a straight side is from the point of the line that it belongs to. */
    float aside = level ? 0 : radius * (right.x - left.x) / sqrtf(ph_square_distance(a, b));
    aside = rise < 0 ? -aside : aside;

    int step = a.y < b.y ? 1 : -1; /* from `a`, since a caller's `a` is the end near an obstacle */
    int last = ph_cell_at(map, ph_v2(0, b.y + (float)step * radius)).y;
    for (int row = ph_cell_at(map, ph_v2(0, a.y - (float)step * radius)).y;; row += step) {
        float left_edge = (float)(row + (rise < 0));
        float right_edge = (float)(row + (rise >= 0));
        ph_vec2 p = ph_mix_2d(left, right, ph_clamp((left_edge - aside - left.y) * per_rise, 0, 1));
        ph_vec2 q = ph_mix_2d(left, right,
                              level ? 1 : ph_clamp((right_edge + aside - left.y) * per_rise, 0, 1));
        ph_vec2 gaps = {gap_to(p.y, row), gap_to(q.y, row)};
        float from = p.x - sqrtf(ph_max(radius * radius - gaps.x * gaps.x, 0));
        float to = q.x + sqrtf(ph_max(radius * radius - gaps.y * gaps.y, 0));
        if (any_blocked(map, row, (int)from, (int)to))
            return false;
        if (row == last)
            return true;
    }
}

bool ph_can_walk_straight(ph_walk_map *map, ph_vec3 from, ph_vec3 to)
{
    return ph_walk_map_ready(map, from, to) &&
           ph_line_is_clear(map, ph_to_cells(map, from), ph_to_cells(map, to),
                            map->radius - tolerance);
}

bool ph_can_stand(ph_walk_map *map, ph_vec3 point)
{
    return ph_can_walk_straight(map, point, point);
}

bool ph_entry_cell(const ph_walk_map *map, ph_vec2 point, ph_cell *entry)
{
    *entry = ph_cell_at(map, point);
    if (ph_cell_is_open(map, entry->x, entry->y) &&
        ph_line_is_clear(map, point, ph_cell_center(*entry), map->radius))
        return true;
    /* In a corner, the nearest open cell may be this far along both x and y. */
    float reach = map->radius + 1;
    float squeezing = 4 * (reach + 1) * (reach + 1); /* makes such a cell the last choice */
    float best = INFINITY;
    ph_cell low;
    ph_cell high;
    cells_around(map, point, ph_v2(reach, reach), &low, &high);
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++) {
            ph_vec2 center = ph_cell_center((ph_cell){x, y});
            float cost = ph_square_distance(point, center);
            if (cost >= best || !ph_cell_is_open(map, x, y))
                continue;
            if (!ph_line_is_clear(map, point, center, map->radius))
                cost += ph_line_is_clear(map, point, center, tolerance / 4) ? squeezing : INFINITY;
            if (cost < best) {
                best = cost;
                *entry = (ph_cell){x, y};
            }
        }
    return best < INFINITY;
}
