/* The actions that walk a node along a path or a flow field. */
#include "paths.h"

#include <stdlib.h>

const ph_topic ph_goal_unreachable = {"goal unreachable"};

static const float turn_seconds = 0.09F;

typedef struct walker {
    const ph_action *action; /* the latest to start on the node */
    bool planned, stuck;
    ph_path path;
    int next;          /* the point of the path that it heads for */
    uint64_t revision; /* of the map, when the path was found */
    ph_vec3 goal;
    ph_vec3 left_at; /* where it put the node */
    float lift;      /* above the floor */
} walker;

typedef struct walkers {
    walker *by_slot;
    int capacity;
} walkers;

static void close_walkers(ph_scene *scene, void *self)
{
    (void)scene;
    walkers *all = self;
    for (int i = 0; i < all->capacity; i++)
        ph_path_free(&all->by_slot[i].path);
    free(all->by_slot);
}

static const ph_service walkers_service = {sizeof(walkers), .close = close_walkers};

/* The node's walker, or NULL if this action must end. */
static walker *walker_of(ph_scene *scene, ph_node node, const ph_walk_map *map,
                         ph_progress progress)
{
    if (!map || !node.slot || !progress.action || !(progress.action->speed > 0) ||
        ph_parent(scene, node).slot) {
        ph_refuse(scene, "a walk needs a map, a .speed, and a node that has no parent");
        return NULL;
    }
    walkers *all = ph_service_of(scene, &walkers_service);
    PH_RESERVE(all->by_slot, all->capacity, (int)node.slot + 1);
    walker *w = &all->by_slot[node.slot];
    ph_vec3 at = ph_position(scene, node);
    bool first = progress.elapsed == progress.step;
    if (first) {
        *w = (walker){progress.action, .path = w->path};
        ph_walk_ignore(scene, node);
    } else if (w->action != progress.action) {
        return NULL;
    }
    if (first || !ph_is_zero(ph_sub(at, w->left_at))) {
        w->planned = false;
        w->left_at = at;
        w->lift = at.y - ph_walk_floor(map, at);
    }
    return w;
}

static bool must_wait(const ph_scene *scene, ph_node node)
{
    return scene->actions.of_node[node.slot].drivers[PH_PROPERTY_POSITION] != NULL;
}

static float level_distance(ph_vec3 a, ph_vec3 b) { return ph_distance(a, ph_v3(b.x, a.y, b.z)); }

static void place(ph_scene *scene, ph_node node, walker *w, const ph_walk_map *map, ph_vec3 to,
                  float seconds)
{
    ph_vec3 way = {to.x - w->left_at.x, 0, to.z - w->left_at.z};
    if (ph_is_zero(way))
        return;
    w->left_at = ph_v3(to.x, ph_walk_floor(map, to) + w->lift, to.z);
    ph_set_position(scene, node, w->left_at);
    ph_turn_towards(scene, node, way, 1 - ph_exp(-seconds / turn_seconds));
}

/* A listener may do anything, so nothing uses the walker after this. */
static void report_if_stuck(ph_scene *scene, ph_node node, bool was_stuck, bool stuck)
{
    if (stuck && !was_stuck)
        ph_publish(scene, &ph_goal_unreachable, &(ph_walk_event){node});
}

/* Goes along the path, and finds a new one if need be. Returns whether there is more to go. */
static bool advance(ph_scene *scene, ph_node node, walker *w, ph_vec3 goal, ph_progress progress)
{
    ph_walk_map *map = progress.action->context;
    ph_vec3 at = w->left_at;
    if (must_wait(scene, node))
        return true;
    if (!ph_walk_map_ready(map, at, goal))
        return false;
    /* The further away a goal is, the more it may move before that matters. */
    float slack = w->next < w->path.count - 1 ? level_distance(at, goal) / 16 : 0;
    bool was_stuck = w->stuck;
    if (!w->planned || w->revision != map->revision || level_distance(goal, w->goal) > slack) {
        w->stuck = !ph_find_path(map, at, goal, &w->path);
        w->planned = true;
        w->next = 1;
        w->revision = map->revision;
        w->goal = goal;
    }
    for (float left = progress.action->speed * progress.step; w->next < w->path.count; w->next++) {
        ph_vec3 point = w->path.points[w->next];
        float length = level_distance(at, point);
        at = length > left ? ph_mix(at, point, left / length) : point;
        left -= length;
        if (left < 0)
            break;
    }
    place(scene, node, w, map, at, progress.step);
    bool more = w->next < w->path.count;
    report_if_stuck(scene, node, was_stuck, w->stuck);
    return more;
}

bool ph_update_walk(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)user;
    walker *w = walker_of(scene, node, progress.action ? progress.action->context : NULL, progress);
    return w && advance(scene, node, w, progress.action->to, progress);
}

bool ph_update_chase(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)user;
    ph_walk_map *map = progress.action ? progress.action->context : NULL;
    walker *w = walker_of(scene, node, map, progress);
    if (!w || !ph_exists(scene, progress.action->other))
        return false;
    ph_walk_ignore(scene, progress.action->other);
    ph_vec3 goal = ph_world_position(scene, progress.action->other);
    if (level_distance(w->left_at, goal) <= 2 * map->radius * map->cell)
        return false;
    advance(scene, node, w, goal, progress);
    return true;
}

bool ph_update_flow(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)user;
    ph_flow *flow = progress.action ? progress.action->context : NULL;
    ph_walk_map *map = flow ? ph_flow_map(flow) : NULL;
    walker *w = walker_of(scene, node, map, progress);
    if (!w || must_wait(scene, node) || progress.step <= 0)
        return w != NULL;
    ph_vec3 to = ph_flow_step(flow, w->left_at, progress.action->speed * progress.step);
    bool moved = !ph_is_zero(ph_sub(to, w->left_at));
    bool was_stuck = w->stuck;
    bool stuck = w->stuck = !moved && ph_flow_distance(flow, to) == INFINITY;
    place(scene, node, w, map, to, progress.step);
    report_if_stuck(scene, node, was_stuck, stuck);
    return moved || stuck;
}
