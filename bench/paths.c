/* Paths and flow fields on maps of N by N cells, of several kinds. */
#include "workloads.h"

#include <playhouse/path.h>

#include <stdlib.h>

typedef struct route {
    bench *run;
    int side;
    ph_walk_map *map;
    ph_flow *flow;
    ph_path path;
    ph_vec3 *walkers;
    int inset; /* of a path's ends from the corners */
    int turn;
} route;

static int draw(route *r, int count) { return (int)bench_draw(r->run, 0, count); }

/* Corridors one cell wide, with one way between any two places. */
static void dig_maze(route *r)
{
    static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int rooms = r->side / 2;
    int *stack = ph_alloc((size_t)rooms * (size_t)rooms, sizeof *stack);
    bool *dug = ph_alloc((size_t)rooms * (size_t)rooms, sizeof *dug);
    ph_block_box(r->map, ph_v3(0, 0, 0), ph_v3(1e6F, 0, 1e6F), true);
    dug[0] = true;
    r->inset = r->side / 8 * 2; /* the digging follows the edges, so the corners are too easy */
    for (int depth = 0; depth >= 0; depth--) {
        int x = stack[depth] % rooms;
        int y = stack[depth] / rooms;
        ph_block_cell(r->map, 2 * x, 2 * y, false);
        for (int i = 0, first = draw(r, 4); i < 4; i++) {
            const int *step = steps[(first + i) % 4];
            int to_x = x + step[0];
            int to_y = y + step[1];
            if (to_x < 0 || to_y < 0 || to_x >= rooms || to_y >= rooms || dug[to_y * rooms + to_x])
                continue;
            ph_block_cell(r->map, x + to_x, y + to_y, false);
            dug[stack[depth + 1] = to_y * rooms + to_x] = true;
            depth += 2;
            break;
        }
    }
    free(stack);
    free(dug);
}

static void build_rooms(route *r)
{
    for (int line = 15; line < r->side - 1; line += 16)
        for (int room = 0; room < r->side; room += 16)
            for (int i = 0, door = draw(r, 13), other = draw(r, 13); i < 16; i++) {
                ph_block_cell(r->map, line, room + i, i < door || i > door + 1);
                ph_block_cell(r->map, room + i, line, i < other || i > other + 1);
            }
}

static void scatter(route *r, int percent)
{
    for (int i = 0; i < r->side * r->side; i++)
        ph_block_cell(r->map, i % r->side, i / r->side, draw(r, 100) < percent);
}

static route open_route(bench *run, int side, const char *kind)
{
    float size = (float)side;
    route r = {
        run, side,
        ph_walk_map_create(&(ph_walk_map_desc){{size, size}, {size / 2, size / 2}, 0.4F, 1})};
    if (ph_same(kind, "maze"))
        dig_maze(&r);
    else if (ph_same(kind, "rooms"))
        build_rooms(&r);
    else
        scatter(&r, ph_same(kind, "rubble") ? 25 : 5);
    /* The corners are kept free, so that the ends of a path are not walled in. */
    for (int i = 0; i < 4 && !ph_same(kind, "maze"); i++)
        ph_block_box(r.map, ph_v3(i % 2 ? size : 0, 0, i / 2 ? size : 0), ph_v3(8, 0, 8), false);
    r.flow = ph_flow_create(r.map);
    return r;
}

static ph_vec3 corner(const route *r, int index)
{
    float near = (float)r->inset + 0.5F;
    float far = (float)(r->side - r->side % 2 - r->inset) - 1.5F;
    return ph_v3(index % 2 ? far : near, 0, index / 2 % 2 ? far : near);
}

static int cross(void *state)
{
    route *r = state;
    r->turn = (r->turn + 1) % 4;
    ph_find_path(r->map, corner(r, r->turn), corner(r, 3 - r->turn), &r->path);
    return 1;
}

static int change_and_cross(void *state)
{
    route *r = state;
    ph_block_cell(r->map, 1, 1, r->turn % 2);
    return cross(r);
}

static int fill_flow(void *state)
{
    route *r = state;
    ph_vec3 goal = corner(r, ++r->turn);
    ph_flow_set_goals(r->flow, &goal, 1);
    ph_flow_distance(r->flow, goal);
    return 1;
}

static int move_crowd(void *state)
{
    route *r = state;
    for (int i = 0; i < r->run->n; i++)
        r->walkers[i] = ph_flow_step(r->flow, r->walkers[i], 0.05F);
    return r->run->n;
}

static int close_route(route *r)
{
    ph_path_free(&r->path);
    ph_walk_map_destroy(r->map);
    free(r->walkers);
    return 0;
}

int bench_path(bench *run)
{
    const char *kind = run->arguments[3] ? run->arguments[3] : "maze";
    if (run->n < 16 || run->n > PH_WALK_MAP_MAX_SIDE ||
        !(ph_same(kind, "maze") || ph_same(kind, "rooms") || ph_same(kind, "rubble") ||
          ph_same(kind, "posts"))) {
        ph_warn("playhouse-bench: N is 16 to 2048, and the map is maze, rooms, rubble or posts");
        return 2;
    }
    route r = open_route(run, run->n, kind);
    cross(&r);
    bench_field(run, "length", r.path.length);
    bench_field(run, "turns", r.path.count - 2);
    if (ph_same(run->workload, "flow"))
        bench_measure(run, "ms/field", 4, fill_flow, &r);
    else
        bench_measure(run, "ms/path", 4, ph_same(run->workload, "path") ? cross : change_and_cross,
                      &r);
    return close_route(&r);
}

int bench_crowd(bench *run)
{
    route r = open_route(run, 256, "rooms");
    r.walkers = ph_alloc((size_t)run->n, sizeof *r.walkers);
    for (int i = 0; i < run->n; i++)
        r.walkers[i] = ph_add(ph_v3(64, 0, 64), ph_times(bench_point(run), 6));
    ph_vec3 goal = corner(&r, 3);
    ph_flow_set_goals(r.flow, &goal, 1);
    bench_measure(run, "ns/walker/tick", 1, move_crowd, &r);
    return close_route(&r);
}
