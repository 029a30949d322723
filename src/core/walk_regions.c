/* Finds which open cells of a walk map are connected, so that no search looks for a goal that it
 * cannot reach. Runs of cells that touch in neighbouring rows are joined by union-find. */
#include "walk_map.h"

/* The first x from `x` on where the cell is open, or is not; the width if there is none. */
static int next_cell(const ph_walk_map *map, int x, int y, bool open)
{
    for (; x < map->width; x += PH_BITS_AT_ONCE) {
        uint64_t bits = ph_bits_at(&map->open[PH_PLUS_X], y, x);
        int skipped = __builtin_ctzll((open ? bits : ~bits) | 1ULL << PH_BITS_AT_ONCE);
        if (skipped < PH_BITS_AT_ONCE)
            return x + skipped;
    }
    return map->width;
}

/* Until the end, a run's `region` is its parent: an earlier run, or itself. */
static int root_of(ph_cell_run *runs, int run)
{
    while (runs[run].region != run)
        run = runs[run].region = runs[runs[run].region].region;
    return run;
}

static void join(ph_cell_run *runs, int a, int b)
{
    a = root_of(runs, a);
    b = root_of(runs, b);
    runs[ph_max_int(a, b)].region = ph_min_int(a, b);
}

static void find_regions(ph_walk_map *map)
{
    if (map->runs_revision == map->revision)
        return;
    map->runs_revision = map->revision;
    int count = 0;
    for (int y = 0; y < map->height; y++) {
        PH_RESERVE(map->runs, map->run_capacity, count + map->width / 2 + 1);
        ph_cell_run *runs = map->runs;
        int above = y > 0 ? map->first_run[y - 1] : 0;
        int row = map->first_run[y] = count;
        for (int x = next_cell(map, 0, y, true); x < map->width; count++) {
            int end = next_cell(map, x, y, false);
            runs[count] = (ph_cell_run){(int16_t)x, (int16_t)(end - 1), (int16_t)y, count};
            while (above < row && runs[above].last < x)
                above++;
            for (int other = above; other < row && runs[other].first < end; other++)
                join(runs, other, count);
            x = next_cell(map, end, y, true);
        }
    }
    map->first_run[map->height] = count;
    for (int i = 0; i < count; i++)
        map->runs[i].region = map->runs[map->runs[i].region].region;
}

int ph_region_of(ph_walk_map *map, ph_cell open)
{
    find_regions(map);
    const ph_cell_run *run = &map->runs[map->first_run[open.y]];
    while (run->last < open.x)
        run++;
    return run->region;
}

bool ph_nearest_open_cell(ph_walk_map *map, ph_vec2 point, int region, ph_cell *nearest)
{
    find_regions(map);
    ph_cell own = ph_cell_at(map, point);
    float best = INFINITY;
    /* The rows below the point and then those above, each only until they are too far. */
    for (int step = 1; step >= -1; step -= 2)
        for (int y = own.y; y >= 0 && y < map->height; y += step) {
            if (ph_square_distance(point, ph_v2(point.x, (float)y + 0.5F)) >= best)
                break;
            for (int i = map->first_run[y]; i < map->first_run[y + 1]; i++) {
                const ph_cell_run *run = &map->runs[i];
                ph_cell cell = {ph_clamp_int(own.x, run->first, run->last), y};
                float distance = ph_square_distance(point, ph_cell_center(cell));
                if (distance < best && (region == PH_ANY_REGION || run->region == region)) {
                    best = distance;
                    *nearest = cell;
                }
            }
        }
    return best < INFINITY;
}
