/* Factories: pools of nodes, with lifetimes and data of the game's own. */
#include "stage.h"

#include <playhouse/factory.h>

/* One node that is out. It never moves, so timers and the game can point into it. */
typedef struct ph_pooled_node {
    ph_factory *factory;
    int index; /* in the factory's `out` */
    ph_node node;
    ph_running timer;
    max_align_t data[];
} ph_pooled_node;

struct ph_factory {
    ph_scene *scene;
    ph_factory *next; /* of the scene */
    ph_factory_desc desc;
    ph_pooled_node **out;
    int live, created, capacity;
    ph_free_list spare;
};

ph_factory *ph_factory_create(ph_scene *scene, const ph_factory_desc *desc)
{
    static const ph_factory_desc empty = {0};
    if (!PH_GIVEN(scene))
        return NULL;
    if (!desc || desc->capacity < 0 || !(desc->lifetime >= 0 && desc->lifetime <= PH_MAX_SECONDS) ||
        desc->data_size > INT32_MAX) {
        ph_refuse(scene, "ph_factory_create: no description, or its capacity, lifetime or data "
                         "size is out of range");
        desc = &empty;
    }
    ph_factory *factory = ph_alloc(1, sizeof *factory);
    *factory = (ph_factory){scene, scene->factories, *desc};
    scene->factories = factory;
    return factory;
}

void ph_factories_close(ph_scene *scene)
{
    while (scene->factories) {
        ph_factory *factory = scene->factories;
        scene->factories = factory->next;
        free(factory->out);
        ph_free_list_close(&factory->spare);
        free(factory);
    }
}

void ph_factories_count(const ph_scene *scene, ph_scene_counts *counts)
{
    for (const ph_factory *factory = scene->factories; factory; factory = factory->next) {
        counts->factories++;
        counts->pooled_live += ph_factory_live(factory);
        counts->pooled_created += ph_factory_created(factory);
    }
}

bool ph_scene_pool_at(const ph_scene *scene, int index, ph_pool_counts *counts)
{
    const ph_factory *factory = scene->factories;
    for (; factory && index > 0; index--)
        factory = factory->next;
    if (!factory)
        return false;
    const ph_prefab *prefab = factory->desc.prefab;
    *counts = (ph_pool_counts){NULL, ph_factory_live(factory), ph_factory_created(factory)};
    if (prefab)
        counts->name = prefab->tag ? prefab->tag : prefab->name;
    return true;
}

static void expire(ph_scene *scene, ph_node none, void *user)
{
    (void)none;
    const ph_pooled_node *pooled = user;
    const ph_factory_desc *desc = &pooled->factory->desc;
    ph_node node = pooled->node;
    if (desc->on_expire)
        desc->on_expire(scene, node, desc->user);
    ph_remove(scene, node);
}

ph_node ph_take(ph_factory *factory, ph_vec3 position)
{
    return ph_take_as(factory, factory ? factory->desc.prefab : NULL, position);
}

ph_node ph_take_as(ph_factory *factory, const ph_prefab *prefab, ph_vec3 position)
{
    if (!PH_GIVEN(factory))
        return PH_NO_NODE;
    ph_scene *scene = factory->scene;
    const ph_factory_desc *desc = &factory->desc;
    if (desc->capacity > 0 && factory->live == desc->capacity)
        return PH_NO_NODE;
    uint32_t slot = ph_nodes_spawn(scene, 0, prefab, position);
    if (!slot)
        return PH_NO_NODE;

    size_t units = (desc->data_size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    ph_pooled_node *pooled =
        ph_free_list_take(&factory->spare, sizeof *pooled + units * sizeof(max_align_t));
    *pooled = (ph_pooled_node){factory, factory->live++, ph_nodes_handle(&scene->nodes, slot)};
    if (desc->data_size > 0)
        memset(pooled->data, 0, desc->data_size);
    if (factory->live > factory->created) {
        factory->created = factory->live;
        PH_RESERVE(factory->out, factory->capacity, factory->created);
    }
    factory->out[pooled->index] = pooled;
    scene->nodes.info[slot].pooled = pooled;
    if (desc->lifetime > 0)
        pooled->timer = ph_timer_start(scene, desc->lifetime, expire, pooled);
    return pooled->node;
}

void ph_pooled_node_end(ph_pooled_node *pooled)
{
    ph_factory *factory = pooled->factory;
    if (pooled->timer.slot)
        ph_cancel(factory->scene, pooled->timer);
    ph_pooled_node *last = factory->out[--factory->live];
    factory->out[pooled->index] = last;
    last->index = pooled->index;
    ph_free_list_return(&factory->spare, pooled);
}

static ph_pooled_node *pooled_of(const ph_factory *factory, ph_node node)
{
    const ph_nodes *nodes = PH_GIVEN(factory) ? &factory->scene->nodes : NULL;
    ph_pooled_node *pooled = nodes ? nodes->info[ph_nodes_slot(nodes, node)].pooled : NULL;
    return pooled && pooled->factory == factory ? pooled : NULL;
}

bool ph_return(ph_factory *factory, ph_node node)
{
    if (!pooled_of(factory, node))
        return factory && ph_refuse(factory->scene, "ph_return: the node %s",
                                    ph_exists(factory->scene, node) ? "is not this factory's"
                                                                    : "was returned already");
    ph_remove(factory->scene, node);
    return true;
}

void *ph_factory_data(const ph_factory *factory, ph_node node)
{
    ph_pooled_node *pooled = pooled_of(factory, node);
    return pooled ? pooled->data : NULL;
}

float ph_time_left(const ph_factory *factory, ph_node node)
{
    const ph_pooled_node *pooled = pooled_of(factory, node);
    return pooled ? (float)ph_seconds(ph_timer_left(factory->scene, pooled->timer)) : 0;
}

int ph_factory_live(const ph_factory *factory) { return PH_GIVEN(factory) ? factory->live : 0; }

int ph_factory_created(const ph_factory *factory)
{
    return PH_GIVEN(factory) ? factory->created : 0;
}

ph_node ph_factory_at(const ph_factory *factory, int index)
{
    return index >= 0 && index < ph_factory_live(factory) ? factory->out[index]->node : PH_NO_NODE;
}
