/* Pathfinding: a walk map says where a walker can stand, a path leads one walker round obstacles,
 * and a flow field leads a whole crowd.
 *
 *     ph_walk_map *map = ph_walk_map_create(&(ph_walk_map_desc){.size = {40, 30}, .radius = 0.5F});
 *     ph_block_box(map, ph_v3(0, 0, 0), ph_v3(12, 0, 1), true);
 *     ph_path path = {0};
 *     if (ph_find_path(map, from, to, &path))
 *         head_for(path.points[1]);
 *
 * This module needs no scene, so a game's model can use it. To make a map from a scene's colliders
 * and landscape, and to walk nodes over it, see walk.h.
 *
 * A map is a level grid of square cells, each free or blocked. A walker is a circle that never
 * overlaps a blocked cell or the edge of the map. Only the x and z of a point are used. Every
 * result has the same bits on every machine. */
#ifndef PLAYHOUSE_PATH_H
#define PLAYHOUSE_PATH_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

typedef struct ph_walk_map ph_walk_map;

/* Both are in cells. */
enum { PH_WALK_MAP_MAX_SIDE = 2048, PH_WALK_MAP_MAX_RADIUS = 32 };

/* Zero means the default. */
typedef struct ph_walk_map_desc {
    ph_vec2 size;   /* along x and z; it is rounded up to whole cells */
    ph_vec2 center; /* x and z */
    float radius;   /* of the walker. Walkers of another size need another map */
    /* The side of a cell. For a map of tiles, use the size of a tile. Otherwise, a gap is sure to
     * be found if it is 3 cells wider than the walker. The default is a power of two, such as
     * 0.25, 0.5 or 1. It is the largest that is at most half the radius, unless the map would then
     * be over 512 cells across. */
    float cell;
} ph_walk_map_desc;

/* Every cell starts free. Returns NULL, with a message, if the description is not valid. */
ph_walk_map *ph_walk_map_create(const ph_walk_map_desc *desc);
/* Destroys its flow fields too. */
void ph_walk_map_destroy(ph_walk_map *map);

/* These block or free every cell that the shape overlaps. Flow fields update themselves. */
void ph_block_box(ph_walk_map *map, ph_vec3 center, ph_vec3 size, bool blocked);
void ph_block_circle(ph_walk_map *map, ph_vec3 center, float radius, bool blocked);
/* One cell. Columns count from 0 along x, and rows along z. */
void ph_block_cell(ph_walk_map *map, int column, int row, bool blocked);

/* Whether the walker fits at this point. */
bool ph_can_stand(ph_walk_map *map, ph_vec3 point);
/* Whether it can walk in a straight line between two points. */
bool ph_can_walk_straight(ph_walk_map *map, ph_vec3 from, ph_vec3 to);

/* ---- One walker ---- */

/* Start from {0}. Use the same one again, and it needs no new memory. */
typedef struct ph_path {
    ph_vec3 *points; /* the start, each turn, and the end; all have the start's y */
    int count, capacity;
    float length;
} ph_path;

/* Finds a short way, made of straight lines at any angle. It is nearly always shorter than the
 * best way from cell to cell, and never more than an eighth longer. Returns false if the goal
 * cannot be reached; the path then leads to the nearest place that can. It always has two points or
 * more.
 *
 * A walker that starts too near an obstacle, or inside one, first steps out. A goal that is beside
 * an obstacle counts as reached, and the path ends where the walker still fits. */
bool ph_find_path(ph_walk_map *map, ph_vec3 from, ph_vec3 to, ph_path *path);
void ph_path_free(ph_path *path);

/* ---- A crowd ----
 *
 * A flow field holds the way to the nearest goal from every cell, so a thousand walkers cost little
 * more than one:
 *
 *     ph_flow *flow = ph_flow_create(map);
 *     ph_flow_set_goals(flow, &shrine, 1);
 *     at = ph_flow_step(flow, at, speed * PH_TICK_SECONDS);
 *
 * It is calculated again at the first use after the map changes or a goal enters another cell. */
typedef struct ph_flow ph_flow;

/* It lasts as long as the map. */
ph_flow *ph_flow_create(ph_walk_map *map);
/* Copies the goals. One that is inside an obstacle, such as a building, is reached at the nearest
 * place where the walker fits. */
void ph_flow_set_goals(ph_flow *flow, const ph_vec3 *goals, int count);
/* Where a walker is after it has gone `distance` along the flow. It stops at the goal. */
ph_vec3 ph_flow_step(ph_flow *flow, ph_vec3 from, float distance);
/* The direction to go, of length 1, if you move the walker yourself. It is zero at a goal, or if
 * no goal can be reached. */
ph_vec3 ph_flow_direction(ph_flow *flow, ph_vec3 from);
/* About how far it is to walk to the nearest goal; INFINITY if none can be reached. */
float ph_flow_distance(ph_flow *flow, ph_vec3 from);

#endif
