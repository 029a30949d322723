#include "stage.h"

#include <playhouse/factory.h>

#include <stdlib.h>

/* One node that is out. Leases never move, so that timers and the game can point into them. */
typedef struct ph_lease {
    ph_factory *factory;
    int place; /* in the factory's `out` */
    ph_node node;
    ph_running timer;
    max_align_t data[];
} ph_lease;

struct ph_factory {
    ph_scene *scene;
    ph_factory *next; /* of the scene */
    ph_factory_desc desc;
    ph_lease **out;
    int live, created, capacity;
    ph_slab leases;
};

ph_factory *ph_factory_create(ph_scene *scene, const ph_factory_desc *desc)
{
    static const ph_factory_desc empty = {0};
    if (desc->capacity < 0 || !(desc->lifetime >= 0 && desc->lifetime <= PH_MAX_SECONDS)) {
        ph_refuse(scene, "ph_factory_create: capacity %d or lifetime %g is out of range",
                  desc->capacity, desc->lifetime);
        /* An empty factory is safe to go on with, as NULL would not be. */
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
        ph_slab_free(&factory->leases);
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
    const ph_lease *lease = user;
    const ph_factory_desc *desc = &lease->factory->desc;
    ph_node node = lease->node;
    if (desc->on_expire)
        desc->on_expire(scene, node, desc->user);
    ph_remove(scene, node);
}

ph_node ph_take(ph_factory *factory, ph_vec3 position)
{
    return ph_take_as(factory, factory->desc.prefab, position);
}

ph_node ph_take_as(ph_factory *factory, const ph_prefab *prefab, ph_vec3 position)
{
    ph_scene *scene = factory->scene;
    const ph_factory_desc *desc = &factory->desc;
    if (desc->capacity > 0 && factory->live == desc->capacity)
        return PH_NO_NODE;
    uint32_t slot = ph_nodes_spawn(scene, 0, prefab, position);
    if (!slot)
        return PH_NO_NODE;

    size_t units = (desc->data_size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    ph_lease *lease = ph_slab_take(&factory->leases, sizeof *lease + units * sizeof(max_align_t));
    *lease = (ph_lease){factory, factory->live++, ph_nodes_handle(&scene->nodes, slot)};
    if (desc->data_size > 0)
        memset(lease->data, 0, desc->data_size);
    if (factory->live > factory->created) {
        factory->created = factory->live;
        PH_RESERVE(factory->out, factory->capacity, factory->created);
    }
    factory->out[lease->place] = lease;
    scene->nodes.info[slot].lease = lease;
    if (desc->lifetime > 0)
        lease->timer = ph_timer_start(scene, desc->lifetime, expire, lease);
    return lease->node;
}

void ph_lease_end(ph_lease *lease)
{
    ph_factory *factory = lease->factory;
    if (lease->timer.slot)
        ph_cancel(factory->scene, lease->timer);
    ph_lease *last = factory->out[--factory->live];
    factory->out[lease->place] = last;
    last->place = lease->place;
    ph_slab_return(&factory->leases, lease);
}

static ph_lease *lease_of(const ph_factory *factory, ph_node node)
{
    const ph_nodes *nodes = &factory->scene->nodes;
    ph_lease *lease = nodes->info[ph_nodes_slot(nodes, node)].lease;
    return lease && lease->factory == factory ? lease : NULL;
}

bool ph_return(ph_factory *factory, ph_node node)
{
    if (!lease_of(factory, node))
        return ph_refuse(factory->scene, "ph_return: the node %s",
                         ph_exists(factory->scene, node) ? "is not this factory's"
                                                         : "was returned already");
    ph_remove(factory->scene, node);
    return true;
}

void *ph_factory_data(const ph_factory *factory, ph_node node)
{
    ph_lease *lease = lease_of(factory, node);
    return lease ? lease->data : NULL;
}

float ph_time_left(const ph_factory *factory, ph_node node)
{
    const ph_lease *lease = lease_of(factory, node);
    return lease ? (float)ph_seconds(ph_timer_left(factory->scene, lease->timer)) : 0;
}

int ph_factory_live(const ph_factory *factory) { return factory->live; }

int ph_factory_created(const ph_factory *factory) { return factory->created; }

ph_node ph_factory_at(const ph_factory *factory, int index)
{
    return index >= 0 && index < factory->live ? factory->out[index]->node : PH_NO_NODE;
}
