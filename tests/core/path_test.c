/* Paths and flow fields, checked against a naive Dijkstra and plain geometry. */
#include <playhouse/path.h>
#include <playhouse/random.h>

#include "core/walk_map.h"
#include "support/check.h"

enum { MAX_SIDE = 72 };

/* A map with its corner at the origin and cells of 1, and what the test knows of it. */
typedef struct world {
    ph_walk_map *map;
    int width, height;
    float radius;
    bool blocked[MAX_SIDE][MAX_SIDE], open[MAX_SIDE][MAX_SIDE];
    double distance[MAX_SIDE][MAX_SIDE];
} world;

/* From a point to the nearest blocked cell or edge, up to a little over the radius. */
static float clearance(const world *w, ph_vec3 p)
{
    float least = ph_min(ph_min(p.x, (float)w->width - p.x), ph_min(p.z, (float)w->height - p.z));
    int reach = (int)w->radius + 1;
    for (int y = (int)p.z - reach; y <= (int)p.z + reach; y++)
        for (int x = (int)p.x - reach; x <= (int)p.x + reach; x++)
            if (x >= 0 && y >= 0 && x < w->width && y < w->height && w->blocked[y][x])
                least = ph_min(least, ph_distance(p, ph_v3(ph_clamp(p.x, (float)x, (float)x + 1), 0,
                                                           ph_clamp(p.z, (float)y, (float)y + 1))));
    return least;
}

static float line_clearance(const world *w, ph_vec3 a, ph_vec3 b)
{
    int samples = (int)(ph_distance(a, b) * 20) + 1;
    float least = INFINITY;
    for (int i = 0; i <= samples; i++)
        least = ph_min(least, clearance(w, ph_mix(a, b, (float)i / (float)samples)));
    return least;
}

static ph_vec3 middle(int x, int y) { return ph_v3((float)x + 0.5F, 0, (float)y + 0.5F); }

static bool is_open(const world *w, int x, int y)
{
    return x >= 0 && y >= 0 && x < w->width && y < w->height && w->open[y][x];
}

/* Adds and removes some boxes. */
static void change(world *w, ph_random *random, int count, int largest)
{
    for (int i = 0; i < count; i++) {
        int x = ph_random_int(random, 0, w->width - 1);
        int y = ph_random_int(random, 0, w->height - 1);
        int wide = ph_random_int(random, 1, largest);
        int deep = ph_random_int(random, 1, largest);
        bool blocked = ph_random_chance(random, 0.8F);
        ph_vec3 size = {(float)wide, 0, (float)deep};
        ph_block_box(w->map, ph_add(ph_v3((float)x, 0, (float)y), ph_times(size, 0.5F)), size,
                     blocked);
        for (int row = y; row < y + deep && row < w->height; row++)
            for (int column = x; column < x + wide && column < w->width; column++)
                w->blocked[row][column] = blocked;
    }
    for (int y = 0; y < w->height; y++)
        for (int x = 0; x < w->width; x++)
            w->open[y][x] = clearance(w, middle(x, y)) >= w->radius;
}

static void make_world(world *w, ph_random *random)
{
    static const float radii[] = {0.05F, 0.3F, 0.5F, 0.6F, 1, 1.7F};
    *w = (world){.width = ph_random_int(random, 6, MAX_SIDE)};
    w->height = ph_random_int(random, 6, w->width > 40 ? 14 : MAX_SIDE / 2);
    if (ph_random_chance(random, 0.5F))
        *w = (world){.width = w->height, .height = w->width};
    w->radius = radii[ph_random_int(random, 0, PH_COUNT(radii) - 1)];
    ph_vec2 size = {(float)w->width, (float)w->height};
    w->map = ph_walk_map_create(&(ph_walk_map_desc){size, {size.x / 2, size.y / 2}, w->radius, 1});
    int largest = ph_random_int(random, 1, 5);
    int most = w->width * w->height / (largest * largest) / (w->radius > 0.5F ? 9 : 2);
    change(w, random, ph_random_int(random, 0, most), largest);
}

static void dijkstra(world *w, ph_cell start)
{
    bool done[MAX_SIDE][MAX_SIDE] = {0};
    for (int y = 0; y < w->height; y++)
        for (int x = 0; x < w->width; x++)
            w->distance[y][x] = INFINITY;
    w->distance[start.y][start.x] = 0;
    for (ph_cell at = start; at.x >= 0;) {
        done[at.y][at.x] = true;
        for (int y = at.y - 1; y <= at.y + 1; y++)
            for (int x = at.x - 1; x <= at.x + 1; x++)
                if (is_open(w, x, y) && is_open(w, x, at.y) && is_open(w, at.x, y))
                    w->distance[y][x] = fmin(w->distance[y][x],
                                             w->distance[at.y][at.x] + hypot(x - at.x, y - at.y));
        double least = INFINITY;
        at.x = -1;
        for (int y = 0; y < w->height; y++)
            for (int x = 0; x < w->width; x++)
                if (!done[y][x] && w->distance[y][x] < least) {
                    least = w->distance[y][x];
                    at = (ph_cell){x, y};
                }
    }
}

static bool pick_open(const world *w, ph_random *random, ph_cell *cell)
{
    for (int tries = 0; tries < 50; tries++) {
        cell->x = ph_random_int(random, 0, w->width - 1);
        cell->y = ph_random_int(random, 0, w->height - 1);
        if (w->open[cell->y][cell->x])
            return true;
    }
    return false;
}

static ph_vec3 any_point(const world *w, ph_random *random)
{
    float x = ph_random_float(random, 0, (float)w->width);
    return ph_v3(x, 0, ph_random_float(random, 0, (float)w->height));
}

static void check_clear(const world *w, const ph_path *path)
{
    for (int i = 1; i < path->count; i++) {
        assert_true(line_clearance(w, path->points[i - 1], path->points[i]) >= w->radius - 0.005F);
        assert_true(ph_can_walk_straight(w->map, path->points[i - 1], path->points[i]));
    }
}

/* Returns whether there was a way. Adds Dijkstra's length and the path's to `totals`. */
static bool check_path(world *w, ph_cell start, ph_cell goal, ph_path *path, double *totals)
{
    ph_vec3 from = middle(start.x, start.y);
    ph_vec3 to = middle(goal.x, goal.y);
    double shortest = w->distance[goal.y][goal.x];
    bool reached = ph_find_path(w->map, from, to, path);
    check_clear(w, path);
    assert_at(path->points[0], from.x, 0, from.z);
    float short_by = ph_distance(path->points[path->count - 1], to);
    assert_int_equal(reached, short_by == 0);
    if (shortest == INFINITY) {
        /* A straight line may fit through a gap that has no open cell. */
        assert_true(!reached || path->count == 2);
        for (int y = 0; y < w->height; y++)
            for (int x = 0; x < w->width; x++)
                assert_true(w->distance[y][x] == INFINITY ||
                            ph_distance(middle(x, y), to) >= short_by - 1e-4F);
        return false;
    }
    assert_true(reached && path->length <= shortest * 1.125 + 0.001);
    w->map->turn_count = 0;
    ph_search_cells(w->map, start, goal);
    double length = 0;
    for (int i = 1; i < w->map->turn_count; i++)
        length += sqrtf(ph_square_distance(w->map->turns[i - 1], w->map->turns[i]));
    assert_true(length >= shortest - 0.001 && length <= shortest * 1.125 + 0.001);
    totals[0] += shortest;
    totals[1] += path->length;
    return true;
}

TEST(paths_agree_with_dijkstra_while_the_map_changes)
{
    static world w;
    ph_random random = ph_random_seeded(1);
    ph_path path = {0};
    int outcomes[2] = {0};
    double totals[2] = {0};
    for (int round = 0; round < 60; round++) {
        make_world(&w, &random);
        ph_cell start;
        ph_cell goal;
        for (int turn = 0; turn < 2 && pick_open(&w, &random, &start); turn++) {
            dijkstra(&w, start);
            for (int i = 0; i < 8 && pick_open(&w, &random, &goal); i++)
                outcomes[check_path(&w, start, goal, &path, totals)]++;
            change(&w, &random, 4, 4);
        }
        ph_walk_map_destroy(w.map);
    }
    assert_true(outcomes[false] > 50 && outcomes[true] > 500);
    assert_true(totals[1] < 0.97 * totals[0]);
    ph_path_free(&path);
}

TEST(straight_lines_agree_with_geometry)
{
    static world w;
    ph_random random = ph_random_seeded(2);
    int clear = 0;
    for (int round = 0; round < 40; round++) {
        make_world(&w, &random);
        for (int i = 0; i < 100; i++) {
            ph_vec3 a = any_point(&w, &random);
            ph_vec3 b = ph_mix(a, any_point(&w, &random), 0.2F);
            b = i % 10 == 0   ? a
                : i % 10 == 1 ? ph_v3(a.x, 0, b.z)
                : i % 10 == 2 ? ph_v3(b.x, 0, a.z)
                              : b;
            bool fits = ph_can_walk_straight(w.map, a, b);
            float spare = line_clearance(&w, a, b) - w.radius;
            assert_true(fits ? spare > -0.005F : spare < 0.026F);
            clear += fits;
        }
        ph_walk_map_destroy(w.map);
    }
    assert_in_range(clear, 1000, 3000);
}

TEST(a_flow_leads_every_walker_home_by_a_short_way)
{
    static world w;
    ph_random random = ph_random_seeded(3);
    int walked = 0;
    for (int round = 0; round < 50; round++) {
        make_world(&w, &random);
        ph_flow *flow = ph_flow_create(w.map);
        ph_cell goal;
        ph_cell start;
        for (int turn = 0; turn < 2 && pick_open(&w, &random, &goal); turn++) {
            ph_vec3 home = middle(goal.x, goal.y);
            ph_flow_set_goals(flow, &home, 1);
            dijkstra(&w, goal);
            for (int i = 0; i < 6 && pick_open(&w, &random, &start); i++) {
                ph_vec3 at = middle(start.x, start.y);
                double shortest = w.distance[start.y][start.x];
                assert_int_equal(ph_flow_distance(flow, at) == INFINITY, shortest == INFINITY);
                if (shortest == INFINITY) {
                    assert_true(ph_is_zero(ph_flow_direction(flow, at)));
                    continue;
                }
                float step = ph_random_float(&random, 0.05F, 1.5F);
                for (int steps = (int)((shortest * 1.2 + 2) / step) + 1; steps > 0; steps--) {
                    at = ph_flow_step(flow, at, step);
                    assert_true(clearance(&w, at) >= w.radius - 0.005F);
                }
                assert_true(ph_distance(at, home) < 0.002F);
                walked++;
            }
            change(&w, &random, 4, 4);
        }
        ph_walk_map_destroy(w.map);
    }
    assert_true(walked > 300);
}

static ph_walk_map *make_yard(void)
{
    return ph_walk_map_create(&(ph_walk_map_desc){{40, 40}, .radius = 0.5F});
}

TEST(a_path_round_a_wall_is_tight)
{
    ph_walk_map *map = make_yard();
    ph_path path = {0};
    assert_true(ph_find_path(map, ph_v3(-13, 2, -1), ph_v3(17, 9, 4.1F), &path));
    assert_int_equal(path.count, 2);
    assert_at(path.points[1], 17, 2, 4.1F);

    ph_block_box(map, ph_v3(0, 0, -8), ph_v3(0.5F, 0, 24), true);
    assert_true(ph_find_path(map, ph_v3(-15, 0, -2), ph_v3(15, 0, -2), &path));
    assert_in_range(path.count, 3, 4);
    assert_near(path.length, 2 * hypot(14.75, 6.5) + 0.5, 0.15);
    ph_path_free(&path);
    ph_walk_map_destroy(map);
}

TEST(a_walker_steps_out_of_a_wall_and_stops_beside_one)
{
    ph_walk_map *map = make_yard();
    ph_path path = {0};
    ph_block_circle(map, ph_v3(0, 0, 0), 3, true);
    assert_true(ph_find_path(map, ph_v3(2.5F, 0, 0), ph_v3(-10, 0, 0), &path));
    assert_true(ph_can_stand(map, path.points[1]) && path.points[1].x > 3);
    assert_true(ph_find_path(map, ph_v3(-10, 0, 0), ph_v3(3.1F, 0, 0), &path));
    assert_near(path.points[path.count - 1].x, 3.6, 0.1);
    assert_false(ph_find_path(map, ph_v3(-10, 0, 0), ph_v3(2, 0, 0), &path));
    assert_false(ph_find_path(map, ph_v3(-10, 0, 0), ph_v3(900, 0, 0), &path));
    assert_near(path.points[path.count - 1].x, 19.4, 0.1);

    ph_block_box(map, ph_v3(0, 0, 0), ph_v3(99, 0, 99), true);
    assert_false(ph_find_path(map, ph_v3(1, 0, 0), ph_v3(2, 0, 0), &path));
    assert_true(path.count == 2 && path.length == 0);
    ph_path_free(&path);
    ph_walk_map_destroy(map);
}

TEST(a_flow_goes_straight_to_the_nearest_goal_and_follows_changes)
{
    ph_walk_map *map = make_yard();
    ph_flow *flow = ph_flow_create(map);
    assert_true(ph_flow_distance(flow, ph_v3(0, 0, 0)) == INFINITY);
    ph_flow_set_goals(flow, (ph_vec3[]){{-15, 0, 0}, {15, 0, 6.3F}}, 2);
    ph_vec3 from = {2, 0, 1};
    assert_true(ph_dot(ph_flow_direction(flow, from), ph_normalize(ph_v3(13, 0, 5.3F))) > 0.999F);
    assert_near(ph_flow_distance(flow, from), hypot(13, 5.3), 0.4);
    assert_at(ph_flow_step(flow, from, INFINITY), 15, 0, 6.3F);
    ph_block_box(map, ph_v3(5, 0, 0), ph_v3(1, 0, 40), true);
    assert_at(ph_flow_step(flow, from, 99), -15, 0, 0);
    ph_block_circle(map, ph_v3(-15, 0, 0), 2, true);
    assert_near(ph_distance(ph_flow_step(flow, from, 99), ph_v3(-15, 0, 0)), 2.6, 0.15);
    ph_walk_map_destroy(map);
}

TEST(a_walker_exactly_between_two_goals_chooses_one)
{
    ph_walk_map *map = ph_walk_map_create(&(ph_walk_map_desc){{8, 8}, {4, 4}, .cell = 1});
    ph_flow *flow = ph_flow_create(map);
    ph_flow_set_goals(flow, (ph_vec3[]){middle(6, 1), middle(1, 6)}, 2);
    ph_vec3 at = middle(3, 3);
    for (int i = 0; i < 40; i++)
        at = ph_flow_step(flow, at, 0.15F);
    assert_near(fabsf(at.x - at.z), 5, 0.01);
    ph_walk_map_destroy(map);
}

TEST(mistakes_are_refused)
{
    const ph_walk_map_desc wrong[] = {{{0, 0}},
                                      {{10, NAN}},
                                      {{INFINITY, 10}},
                                      {{10, 10}, {NAN, 0}},
                                      {{10, 10}, .radius = -1},
                                      {{10, 10}, .cell = -1},
                                      {{10, 10}, .radius = 50, .cell = 1},
                                      {{5000, 10}, .cell = 1}};
    for (int i = 0; i < PH_COUNT(wrong); i++)
        assert_null(ph_walk_map_create(&wrong[i]));
    ph_walk_map *map = make_yard();
    ph_path path = {0};
    ph_vec3 zero = {0, 0, 0};
    assert_false(ph_find_path(NULL, zero, zero, &path));
    assert_false(ph_find_path(map, zero, ph_v3(NAN, 0, 0), &path));
    assert_true(path.count == 2 && path.length == 0);
    assert_false(ph_find_path(map, zero, zero, NULL));
    ph_block_cell(map, -1, 9999, true);
    ph_block_circle(map, zero, NAN, true);
    ph_block_box(map, ph_v3(50, 0, 0), ph_v3(2, 0, 99), true);
    assert_true(ph_can_stand(map, zero) && ph_can_stand(map, ph_v3(19.5F, 0, 0)));
    assert_at(ph_flow_step(NULL, zero, 1), 0, 0, 0);
    ph_path_free(&path);
    ph_walk_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_agree_with_dijkstra_while_the_map_changes),
        cmocka_unit_test(straight_lines_agree_with_geometry),
        cmocka_unit_test(a_flow_leads_every_walker_home_by_a_short_way),
        cmocka_unit_test(a_path_round_a_wall_is_tight),
        cmocka_unit_test(a_walker_steps_out_of_a_wall_and_stops_beside_one),
        cmocka_unit_test(a_flow_goes_straight_to_the_nearest_goal_and_follows_changes),
        cmocka_unit_test(a_walker_exactly_between_two_goals_chooses_one),
        cmocka_unit_test(mistakes_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
