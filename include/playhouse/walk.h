/* Nodes that find their way in a scene. The walk map (path.h) is made from the colliders and the
 * landscape, and keeps itself up to date when they are added, moved, hidden or removed.
 *
 *     ph_walk_map *map = ph_scene_walk_map(scene, &(ph_walk_desc){.size = {40, 40}});
 *     ph_run(scene, guard, PH_FOREVER(ph_walk_to(map, gate, .speed = 2), ph_delay(1),
 *                                     ph_walk_to(map, tower, .speed = 2)));
 *
 * A map has one floor: no walker can go both over a bridge and under it. Walkers do not block each
 * other. */
#ifndef PLAYHOUSE_WALK_H
#define PLAYHOUSE_WALK_H

#include <playhouse/action.h>
#include <playhouse/path.h>

/* Zero means the default. */
typedef struct ph_walk_desc {
    ph_vec2 size, center; /* these four are as in ph_walk_map_desc, but the default radius is 0.5 */
    float radius, cell;
    float height;    /* of the walker, who can pass under what is higher; default 2 */
    float step;      /* it walks over what is lower than this; default 0.3 */
    float max_slope; /* in degrees; default 40. Steeper ground is blocked, and so is water */
    float level;     /* the ground's y, where there is no landscape */
    /* What blocks the way, as in ph_filter. Triggers and characters never do, nor does a node that
     * has walked or been chased. Keep other things that move, such as bullets, off these layers. */
    uint32_t layers;
    uint32_t floors; /* the layers of colliders that are walked on, such as ramps and bridges */
} ph_walk_desc;

/* The map is destroyed with the scene. Use it with all of path.h, except that obstacles are added
 * as colliders. Returns NULL if the description is refused. */
ph_walk_map *ph_scene_walk_map(ph_scene *scene, const ph_walk_desc *desc);

/* ---- Actions. Each needs `.speed`; `.seconds` is a time limit. ----
 *
 * The node faces where it goes, keeps its height above the floor, and finds a new way when the map
 * changes. A later walk ends an earlier one. While an action such as ph_move_by moves the node, the
 * walk waits. Goals are world positions, and the node must have no parent. */

/* ph_walk_to(map, position, .speed): if the goal cannot be reached, it goes as near as it can. */
#define ph_walk_to(map, ...) ph_custom(ph_update_walk, .context = (map), .to = __VA_ARGS__)
/* ph_chase(map, node, .speed): ends within twice the map's radius of that node, or when it is gone.
 * While the node cannot be reached, the walker waits as near as it can get. */
#define ph_chase(map, ...) ph_custom(ph_update_chase, .context = (map), .other = __VA_ARGS__)
/* ph_follow_flow(flow, .speed): for crowds. It ends at a goal, and waits while there is no way. */
#define ph_follow_flow(flow, ...) ph_custom(ph_update_flow, .context = (flow), __VA_ARGS__)

/* Published when a walker finds that it has no way to its goal, with a ph_walk_event. */
extern const ph_topic ph_goal_unreachable;

typedef struct ph_walk_event {
    ph_node node;
} ph_walk_event;

/* Only for the macros above. */
ph_updater ph_update_walk, ph_update_chase, ph_update_flow;

#endif
