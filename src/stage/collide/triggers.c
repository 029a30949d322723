/* Enter and exit events. After each step, what the triggers overlap is compared with the last. */
#include "obstacles.h"
#include "stage/pick/sight.h"
#include "stage/stage.h"

#include "core/heap.h"

#include <playhouse/collide.h>

#include <stdlib.h>

typedef struct touch {
    uint64_t key; /* the trigger's id, then the other's */
    ph_trigger_event event;
    bool announced;
} touch;

/* In order of key. */
typedef struct touch_list {
    touch *items;
    int count, capacity;
} touch_list;

typedef struct triggers {
    touch_list now, before;
    ph_heap by_age; /* of this step's triggers */
} triggers;

static void add_touches(ph_scene *scene, touch_list *list, uint32_t slot)
{
    const ph_nodes *nodes = &scene->nodes;
    ph_node trigger = ph_nodes_handle(nodes, slot);
    ph_solid solid = ph_solid_of(scene, slot, 1);
    if (isnan(solid.bound.radius))
        return; /* hidden */
    ph_obstacles found = ph_obstacles_touching(scene, &solid, &(ph_filter){.ignore = trigger});
    for (int i = 0; i < found.count; i++) {
        const ph_obstacle *other = &found.items[i];
        if (ph_nodes_is_within(nodes, slot, other->node))
            continue;
        ph_hit hit = ph_obstacle_hit(scene, other, &other->separation, 0);
        PH_RESERVE(list->items, list->capacity, list->count + 1);
        list->items[list->count++] =
            (touch){(uint64_t)nodes->info[slot].id << 32U | ph_obstacle_id(other),
                    {trigger, hit.node, ph_hit_tag(nodes, trigger), hit.tag}};
    }
}

static void find_touches(ph_scene *scene, triggers *all)
{
    const ph_nodes *nodes = &scene->nodes;
    for (int i = 0; i < nodes->collider_count; i++) {
        ph_node_collider *item = &nodes->colliders[i];
        if (item->collider.trigger)
            ph_heap_push(&all->by_age, (ph_heap_item){nodes->info[item->slot].id, item->slot});
    }
    all->now.count = 0;
    while (all->by_age.count > 0)
        add_touches(scene, &all->now, (uint32_t)ph_heap_pop(&all->by_age).order);
}

static void publish_changes(ph_scene *scene, void *self)
{
    triggers *all = self;
    touch_list before = all->now;
    all->now = all->before;
    all->before = before;
    find_touches(scene, all);
    touch *now = all->now.items;
    for (int i = 0, at = 0; i < before.count; i++) {
        while (at < all->now.count && now[at].key < before.items[i].key)
            at++;
        if (at < all->now.count && now[at].key == before.items[i].key)
            now[at].announced = before.items[i].announced;
        else if (before.items[i].announced)
            ph_publish(scene, &ph_trigger_exited, &before.items[i].event);
    }
    for (int i = 0; i < all->now.count; i++) {
        const ph_trigger_event *event = &now[i].event;
        if (!now[i].announced && ph_exists(scene, event->trigger) &&
            (!event->other.slot || ph_exists(scene, event->other))) {
            now[i].announced = true;
            ph_publish(scene, &ph_trigger_entered, event);
        }
    }
}

static void close_triggers(ph_scene *scene, void *self)
{
    (void)scene;
    triggers *all = self;
    free(all->now.items);
    free(all->before.items);
    free(all->by_age.items);
}

static const ph_service trigger_service = {sizeof(triggers), .close = close_triggers,
                                           .after_step = publish_changes};

const ph_topic ph_trigger_entered = {"trigger entered", &trigger_service};
const ph_topic ph_trigger_exited = {"trigger exited", &trigger_service};
