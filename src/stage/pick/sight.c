/* Captures sights. Each capture starts from the last one, and redoes only what has changed. */
#include "sight.h"

#include "stage/lanes.h"
#include "stage/stage.h"

#include <stdlib.h>

static void clear(ph_sight *sight)
{
    ph_bvh_free(&sight->tree);
    free(sight->shapes);
    free(sight->anchors);
    free(sight->positions);
    free(sight->revisions);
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
    shape->steady = is_steady(nodes, slot);
    shape->position = placed.world.origin;
    if (shape->steady)
        sight->positions[slot] = shape->position;
    sight->revisions[slot] = nodes->revision[slot] - !shape->steady;
    sight->item_of_slot[slot] = item;
    sight->anchors[item] = (ph_seen_anchor){shape->solid.offset, shape->steady ? slot : 0};
    sight->tree.spheres[item] = shape->solid.bound;
    ph_bvh_update(&sight->tree, item);
}

PH_INLINE void capture_revised(ph_sight *sight, const ph_nodes *nodes)
{
    enum { CHUNK = 256 };
    for (int first = 0; first < nodes->slots; first += CHUNK) {
        int end = nodes->slots - first < CHUNK ? nodes->slots : first + CHUNK;
        if (memcmp(sight->revisions + first, nodes->revision + first,
                   (size_t)(end - first) * sizeof(uint32_t)) == 0)
            continue;
        for (int slot = first; slot < end; slot++) {
            if (sight->revisions[slot] == nodes->revision[slot])
                continue;
            sight->revisions[slot] = nodes->revision[slot];
            if (nodes->info[slot].collider)
                capture_collider(sight, nodes, (int)nodes->info[slot].collider - 1);
        }
    }
}

/* Sets `count` coordinates, and returns the largest change. */
PH_INLINE float capture_coordinates(float *restrict seen, const float *before, const float *now,
                                    float blend, int count)
{
    /* Positive floats have the same order as their bits, and that maximum becomes SIMD code. */
    union {
        float number;
        int32_t bits;
    } change, largest = {0};
    for (int i = 0; i < count; i++) {
        float shown = blend == 1 ? now[i] : ph_lerp(before[i], now[i], blend);
        change.number = fabsf(shown - seen[i]);
        largest.bits = change.bits > largest.bits ? change.bits : largest.bits;
        seen[i] = shown;
    }
    return largest.number;
}

/* Colliders that have only moved keep their old spheres, and the tree is told how far off they are.
 */
PH_INLINE void capture_all(ph_sight *sight, const ph_nodes *nodes)
{
    capture_revised(sight, nodes);
    sight->tree.drift +=
        capture_coordinates((float *)sight->positions, (const float *)nodes->before.position,
                            (const float *)nodes->now.position, sight->blend, 3 * nodes->slots);
}

PH_WIDEN(capture_all, (ph_sight * sight, const ph_nodes *nodes), sight, nodes)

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
            if (item >= 0)
                capture_collider(sight, nodes, item);
        }
    }
    return true;
}

static void capture(ph_sight *sight, float blend)
{
    ph_nodes *nodes = &sight->scene->nodes;
    ph_nodes_mark_read(nodes);
    uint64_t changes = nodes->change_count - sight->change_count;
    /* A step changes the poses before it, and is not logged. At blend 1 those do not matter. */
    bool logged = blend == 1 && sight->blend == 1 && changes <= PH_RECENT_CHANGES;
    if (logged && changes == 0)
        return;
    sight->blend = blend;
    ph_bvh_resize(&sight->tree, nodes->collider_count);
    if (sight->tree.size > sight->capacity || nodes->slots > sight->slot_capacity) {
        PH_RESERVE(sight->anchors, (int){sight->capacity}, sight->tree.size);
        PH_RESERVE(sight->shapes, sight->capacity, sight->tree.size);
        PH_RESERVE(sight->positions, (int){sight->slot_capacity}, nodes->slots);
        PH_RESERVE(sight->revisions, (int){sight->slot_capacity}, nodes->slots);
        PH_RESERVE(sight->item_of_slot, sight->slot_capacity, nodes->slots);
    }
    if (!logged || !capture_recent(sight, nodes))
        capture_all_widely(sight, nodes);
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

void ph_sight_update_spheres(ph_sight *sight)
{
    ph_bvh *tree = &sight->tree;
    if (tree->drift == 0)
        return;
    for (int item = 0; item < tree->count; item++)
        tree->spheres[item] = ph_seen_bound(sight, item);
    tree->drift = 0;
    tree->fitted = false;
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
    return item >= 0 ? ph_seen_position(sight, &sight->shapes[item])
                     : ph_world_position(sight->scene, node);
}
