/* Builds a map from the rules or from a daily's seed, and finds its lanes. */
#include "marks/model/map.h"

#include <playhouse/path.h>
#include <playhouse/random.h>

#define CELL 0.5F
enum { COLUMNS = 80, ROWS = 64 };

void marks_add_feature(marks_map *map, marks_feature feature)
{
    ph_vec3 center = {feature.x, 0, feature.z};
    float angle = ph_radians(feature.angle);
    if (feature.kind != MARKS_SHRINE_SITE)
        map->patches[map->patch_count++] =
            (marks_patch){feature.kind, center, ph_v3(ph_cos(angle), 0, ph_sin(angle)),
                          feature.length / 2, feature.width / 2};
    else if (map->shrine_count < MARKS_MOST_SHRINES)
        map->shrines[map->shrine_count++] = center;
}

float marks_patch_distance(const marks_patch *patch, ph_vec3 point)
{
    ph_vec3 from = ph_sub(point, patch->center);
    float along = ph_clamp(ph_dot(from, patch->along), -patch->half_length, patch->half_length);
    return ph_distance(from, ph_times(patch->along, along)) - patch->radius;
}

marks_ground marks_ground_at(const marks_map *map, ph_vec3 point)
{
    for (int i = map->patch_count - 1; i >= 0; i--)
        if (marks_patch_distance(&map->patches[i], point) < 0)
            return map->patches[i].kind;
    return MARKS_GRASS;
}

bool marks_is_blocked(const marks_map *map, ph_vec3 point)
{
    return marks_ground_at(map, point) <= MARKS_VILLAGE;
}

float marks_shrine_distance(const marks_map *map, ph_vec3 point)
{
    float nearest = INFINITY;
    for (int i = 0; i < map->shrine_count; i++)
        nearest = ph_min(nearest, ph_distance(point, map->shrines[i]));
    return nearest;
}

/* ---- Lanes ---- */

ph_vec3 marks_lane_point(const marks_lane *lane, float along)
{
    float index = ph_clamp(along / lane->length, 0, 0.9999F) * (MARKS_LANE_POINTS - 1);
    int before = (int)index;
    return ph_mix(lane->points[before], lane->points[before + 1], index - (float)before);
}

static ph_vec3 path_point(const ph_path *path, float along)
{
    for (int i = 1; i < path->count; i++) {
        float length = ph_distance(path->points[i - 1], path->points[i]);
        if (along < length)
            return ph_mix(path->points[i - 1], path->points[i], along / length);
        along -= length;
    }
    return path->points[path->count - 1];
}

/* Leads to the shrine that is the shortest walk away. False if none can be reached. */
static bool find_lane(const marks_map *map, ph_walk_map *walk, ph_vec3 gate, marks_lane *lane)
{
    ph_path path = {0};
    float shortest = INFINITY;
    for (int i = 0; i < map->shrine_count; i++) {
        if (!ph_find_path(walk, gate, map->shrines[i], &path) || path.length >= shortest)
            continue;
        shortest = path.length;
        lane->length = ph_max(shortest - MARKS_SHRINE_RADIUS, 1);
        for (int p = 0; p < MARKS_LANE_POINTS; p++) {
            /* The mean of two points rounds the corners. */
            float along = lane->length * (float)p / (MARKS_LANE_POINTS - 1);
            float span = ph_min(along, 0.8F);
            lane->points[p] =
                ph_mix(path_point(&path, along - span), path_point(&path, along + span), 0.5F);
        }
    }
    ph_path_free(&path);
    return shortest < INFINITY;
}

static bool add_gate(marks_map *map, const marks_gate *gate)
{
    ph_vec3 at = {gate->x, 0, gate->z};
    ph_walk_map *walk = ph_walk_map_create(&(ph_walk_map_desc){
        {COLUMNS * CELL, ROWS * CELL}, .radius = MARKS_LANE_RADIUS, .cell = CELL});
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            ph_vec3 middle = {(float)(2 * column + 1 - COLUMNS), 0, (float)(2 * row + 1 - ROWS)};
            if (marks_is_blocked(map, ph_times(middle, CELL / 2)))
                ph_block_cell(walk, column, row, true);
        }
    marks_lane *lanes = map->lanes[map->gate_count++];
    /* A gate with no way out still gets a lane, so that the map can be shown. */
    lanes[0] = (marks_lane){.length = 1};
    for (int p = 0; p < MARKS_LANE_POINTS; p++)
        lanes[0].points[p] = at;
    bool found = !marks_is_blocked(map, at) && find_lane(map, walk, at, &lanes[0]);
    lanes[1] = lanes[0];
    if (found && gate->splits) {
        ph_block_circle(walk, lanes[0].points[MARKS_LANE_POINTS / 2], 2.5F, true);
        find_lane(map, walk, at, &lanes[1]);
    }
    ph_walk_map_destroy(walk);
    return found;
}

/* ---- The daily map ---- */

static float jitter(ph_random *random, float middle, float range)
{
    return middle + ph_random_float(random, -range, range);
}

/* Three gates, a shrine, a band of obstacles between them, and farms. False if a gate is shut in.
 */
static bool draw_map(marks_map *map, ph_random *random)
{
    *map = (marks_map){.setting.daily = true};
    map->setting.season = ph_random_int(random, 0, 3);
    map->setting.light = ph_random_int(random, 0, 2);
    float home = jitter(random, 0, 4);
    marks_add_feature(map, (marks_feature){MARKS_SHRINE_SITE, home, 8});
    for (int i = 0; i < 5; i++) {
        marks_feature obstacle = {(marks_ground)ph_random_int(random, MARKS_WATER, MARKS_WOODS),
                                  .width = 4};
        obstacle.x = jitter(random, (float)(i - 2) * 9, 2);
        obstacle.z = jitter(random, -3, 3);
        obstacle.length = jitter(random, 3, 2);
        obstacle.angle = jitter(random, 0, 90);
        marks_add_feature(map, obstacle);
    }
    for (int side = -1; side <= 1; side += 2)
        marks_add_feature(map, (marks_feature){(float)side * home > 0 ? MARKS_FARM : MARKS_VILLAGE,
                                               home + (float)side * 12, 8, 6, 5});
    for (int i = 0; i < 3; i++) {
        marks_gate gate = {.x = jitter(random, (float)(i - 1) * 11, 2), .z = -12, .splits = i == 1};
        if (!add_gate(map, &gate) || map->lanes[i][1].length > 32)
            return false;
    }
    return true;
}

int marks_build_map(marks_map *map, const marks_rules *rules, uint64_t seed)
{
    *map = (marks_map){0};
    if (rules->settings.count > 0)
        map->setting = rules->settings.items[0];
    if (map->setting.daily) {
        ph_random random = ph_random_seeded(seed);
        while (!draw_map(map, &random))
            continue;
        return -1;
    }
    for (int i = 0; i < rules->features.count; i++)
        marks_add_feature(map, rules->features.items[i]);
    if (map->shrine_count == 0)
        map->shrines[map->shrine_count++] = MARKS_SHRINE;
    int shut_in = -1;
    for (int i = 0; i < rules->gates.count; i++)
        if (!add_gate(map, &rules->gates.items[i]))
            shut_in = i;
    return shut_in;
}
