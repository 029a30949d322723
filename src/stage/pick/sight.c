/* Captures sights. Each capture starts from the last one, and redoes only what has changed. */
#include "sight.h"

#include <stdlib.h>

static void clear(ph_sight *sight)
{
    ph_bvh_free(&sight->tree);
    free(sight->places);
    free(sight->shapes);
    free(sight->item_of_slot);
    *sight = (ph_sight){0};
}

/* A sight that outlives its scene becomes empty. */
static void close_sights(ph_scene *scene, void *self)
{
    (void)scene;
    for (ph_sight *sight = self, *next; sight; sight = next) {
        next = sight->next;
        clear(sight);
    }
}

static const ph_service sight_service = {sizeof(ph_sight), .close = close_sights};

static void set_scene(ph_sight *sight, ph_scene *scene)
{
    if (sight->scene) {
        ph_sight *previous = ph_service_of(sight->scene, &sight_service);
        while (previous->next != sight)
            previous = previous->next;
        previous->next = sight->next;
        clear(sight);
    }
    if (scene) {
        ph_sight *first = ph_service_of(scene, &sight_service);
        *sight = (ph_sight){scene, first->next};
        first->next = sight;
    }
}

ph_sight *ph_sight_create(void) { return ph_alloc(1, sizeof(ph_sight)); }

void ph_sight_destroy(ph_sight *sight)
{
    if (sight)
        set_scene(sight, NULL);
    free(sight);
}

/* Whether a node's turn and size in the world are the same at every blend, until its revision
 * changes. A parent's changes are not counted in the revisions of its children. */
static bool is_steady(const ph_nodes *nodes, uint32_t slot)
{
    ph_quat was = nodes->before.rotation[slot];
    ph_quat is = nodes->now.rotation[slot];
    return !nodes->family[slot].parent && was.x == is.x && was.y == is.y && was.z == is.z &&
           ph_is_zero(ph_sub(nodes->before.scale[slot], nodes->now.scale[slot]));
}

static void capture_collider(ph_sight *sight, const ph_nodes *nodes, int item)
{
    uint32_t slot = nodes->colliders[item].slot;
    ph_placed placed = ph_nodes_place(nodes, slot, sight->blend);
    ph_seen_shape *shape = &sight->shapes[item];
    shape->node = ph_nodes_handle(nodes, slot);
    shape->layer = nodes->info[slot].layer;
    shape->hidden = placed.hidden;
    shape->trigger = nodes->colliders[item].collider.trigger;
    shape->character = nodes->colliders[item].collider.character;
    shape->solid = ph_solid_at(sight->scene, slot, &placed);
    bool steady = is_steady(nodes, slot);
    sight->places[item] =
        (ph_seen_place){placed.world.origin, shape->solid.offset, steady ? slot : 0,
                        steady ? nodes->revision[slot] + 1 : 0};
    sight->tree.spheres[item] = shape->solid.bound;
    if (slot >= (uint32_t)sight->slot_capacity)
        PH_RESERVE(sight->item_of_slot, sight->slot_capacity, (int)slot + 1);
    sight->item_of_slot[slot] = item;
}

static void capture_all(ph_sight *sight, const ph_nodes *nodes)
{
    const ph_vec3 *before = nodes->before.position;
    const ph_vec3 *now = nodes->now.position;
    const uint32_t *revisions = nodes->revision;
    ph_bound *spheres = sight->tree.spheres;
    ph_seen_place *place = sight->places;
    float blend = sight->blend;
    for (int item = 0, count = sight->tree.count; item < count; item++, place++) {
        uint32_t slot = place->slot;
        if (place->revision != revisions[slot] + 1) {
            capture_collider(sight, nodes, item);
            continue;
        }
        place->position = blend == 1 ? now[slot] : ph_mix(before[slot], now[slot], blend);
        spheres[item].center = ph_add(place->offset, place->position);
    }
    sight->tree.fitted = false;
}

/* Captures the nodes that changed last, and all below them. Returns false if they are too many. */
static bool capture_recent(ph_sight *sight, const ph_nodes *nodes)
{
    int budget = PH_RECENT_CHANGES + nodes->collider_count / 32;
    for (uint64_t change = sight->change_count; change < nodes->change_count; change++) {
        uint32_t root = nodes->recent[change % PH_RECENT_CHANGES];
        if (nodes->generation[root] % 2 == 0)
            continue; /* removed */
        for (uint32_t slot = root; slot; slot = ph_nodes_walk(nodes->family, root, slot)) {
            if (--budget < 0)
                return false;
            int item = (int)nodes->info[slot].collider - 1;
            if (item >= 0) {
                capture_collider(sight, nodes, item);
                ph_bvh_update(&sight->tree, item);
            }
        }
    }
    return true;
}

static void capture(ph_sight *sight, float blend)
{
    const ph_nodes *nodes = ph_scene_nodes(sight->scene);
    uint64_t changes = nodes->change_count - sight->change_count;
    /* A step changes the poses before it, and is not logged. At blend 1 those do not matter. */
    bool logged = blend == 1 && sight->blend == 1 && changes <= PH_RECENT_CHANGES;
    if (logged && changes == 0)
        return;
    sight->blend = blend;
    sight->tree.fitted &= logged;
    ph_bvh_resize(&sight->tree, nodes->collider_count);
    PH_RESERVE(sight->places, (int){sight->capacity}, sight->tree.size);
    PH_RESERVE(sight->shapes, sight->capacity, sight->tree.size);
    if (!logged || !capture_recent(sight, nodes))
        capture_all(sight, nodes);
    sight->change_count = nodes->change_count;
}

void ph_sight_capture(ph_sight *sight, ph_scene *scene, float blend)
{
    if (sight && sight->scene != scene)
        set_scene(sight, scene);
    if (sight && scene)
        capture(sight, blend);
    else
        ph_warn("playhouse: ph_sight_capture: the sight or the scene is NULL");
}

ph_sight *ph_sight_now(ph_scene *scene)
{
    ph_sight *sight = ph_service_of(scene, &sight_service);
    sight->scene = scene;
    capture(sight, 1);
    return sight;
}

int ph_sight_find(const ph_sight *sight, ph_node node)
{
    int item = node.slot < (uint32_t)sight->slot_capacity ? sight->item_of_slot[node.slot] : 0;
    bool seen = item < sight->tree.count && !sight->shapes[item].hidden &&
                ph_same_node(sight->shapes[item].node, node);
    return seen ? item : -1;
}

ph_vec3 ph_seen_at(const ph_click *click, ph_node node)
{
    const ph_sight *sight = click ? click->sight : NULL;
    if (!sight || !sight->scene)
        return ph_v3(0, 0, 0);
    int item = ph_sight_find(sight, node);
    return item >= 0 ? sight->places[item].position : ph_world_position(sight->scene, node);
}
