/* Finds a path between two points: a way over the cells, then pulled tight like a string. */
#include "given.h"
#include "walk_map.h"

#include <stdlib.h>

/* Pulls the turns tight in one direction, and reverses their order. From each turn that it keeps,
 * it goes to the furthest point of the way that a straight line reaches. That point may lie a
 * little beyond the obstacle's corner, which a second pass from the other end puts right. */
static void pull_tight(ph_walk_map *map)
{
    ph_vec2 *turns = map->turns;
    int kept = 1;
    ph_vec2 seen = turns[1];
    for (int i = 2; i < map->turn_count; i++) {
        ph_vec2 hidden = turns[i];
        if (!ph_line_is_clear(map, hidden, turns[kept - 1], map->radius)) {
            while (ph_square_distance(seen, hidden) > 4) {
                ph_vec2 middle = ph_mix_2d(seen, hidden, 0.5F);
                if (ph_line_is_clear(map, middle, turns[kept - 1], map->radius))
                    seen = middle;
                else
                    hidden = middle;
            }
            turns[kept++] = seen;
        }
        seen = turns[i];
    }
    turns[kept++] = seen;
    map->turn_count = kept;
    for (int i = 0; i < kept / 2; i++) {
        ph_vec2 swapped = turns[i];
        turns[i] = turns[kept - 1 - i];
        turns[kept - 1 - i] = swapped;
    }
}

/* Leaves the way in `turns`, from its end back to `from`. */
static bool find_turns(ph_walk_map *map, ph_vec2 from, ph_vec2 to)
{
    map->turn_count = 0;
    bool reached = ph_line_is_clear(map, from, to, map->radius);
    ph_cell start;
    if (reached || !(ph_entry_cell(map, from, &start) ||
                     ph_nearest_open_cell(map, from, PH_ANY_REGION, &start))) {
        ph_add_turn(map, reached ? to : from);
        ph_add_turn(map, from);
        return reached;
    }
    ph_cell goal;
    int region = ph_region_of(map, start);
    reached = ph_entry_cell(map, to, &goal) && ph_region_of(map, goal) == region;
    if (!reached)
        ph_nearest_open_cell(map, to, region, &goal);
    else if (ph_line_is_clear(map, to, ph_cell_center(goal), map->radius))
        ph_add_turn(map, to);
    ph_search_cells(map, start, goal);
    ph_add_turn(map, from);
    pull_tight(map);
    pull_tight(map);
    return reached;
}

bool ph_find_path(ph_walk_map *map, ph_vec3 from, ph_vec3 to, ph_path *path)
{
    if (!PH_GIVEN(path))
        return false;
    bool ready = ph_walk_map_ready(map, from, to);
    ph_vec2 goal = ready ? ph_to_cells(map, to) : ph_v2(0, 0);
    bool reached = ready && find_turns(map, ph_to_cells(map, from), goal);
    path->count = ready ? map->turn_count : 2;
    PH_RESERVE(path->points, path->capacity, path->count);
    path->points[0] = path->points[1] = from;
    path->length = 0;
    for (int i = 1; ready && i < path->count; i++) {
        ph_vec2 turn = map->turns[path->count - 1 - i];
        /* The goal is copied, since converting it there and back could round it. */
        path->points[i] = ph_square_distance(turn, goal) == 0 ? ph_v3(to.x, from.y, to.z)
                                                              : ph_from_cells(map, turn, from.y);
        path->length += ph_distance(path->points[i - 1], path->points[i]);
    }
    return reached;
}

void ph_path_free(ph_path *path)
{
    if (!path)
        return;
    free(path->points);
    *path = (ph_path){0};
}
