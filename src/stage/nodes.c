/* The life of a node: spawning, removal, and what it is made of. */
#include "files/files.h"
#include "model_hooks.h"
#include "stage.h"

#include <stdlib.h>

enum { MAX_PREFAB_NODES = 1000000, LAST_LAYER = 31 };

/* One node of a prefab that is being spawned. */
struct ph_spawn_entry {
    const ph_prefab *prefab;
    int parent; /* in the queue */
    uint32_t slot;
};

static void reserve(ph_nodes *nodes, int needed)
{
#define GROW(array) ((array) = ph_reserve(array, &(int){nodes->capacity}, needed, sizeof *(array)))
    GROW(nodes->now.position);
    GROW(nodes->now.rotation);
    GROW(nodes->now.scale);
    GROW(nodes->before.position);
    GROW(nodes->before.rotation);
    GROW(nodes->before.scale);
    GROW(nodes->family);
    GROW(nodes->info);
    GROW(nodes->caches[0]);
    GROW(nodes->caches[1]);
    GROW(nodes->color);
    GROW(nodes->since_step.slots);
    GROW(nodes->revision);
#undef GROW
    PH_RESERVE(nodes->generation, nodes->capacity, needed);
}

void ph_nodes_open(ph_nodes *nodes)
{
    *nodes = (ph_nodes){.slots = 1, .getter_blend = 1, .stamp = 1};
    reserve(nodes, 2);
}

void ph_nodes_close(ph_nodes *nodes)
{
    for (int slot = 1; ph_linked_models && slot < nodes->slots; slot++)
        if (nodes->info[slot].part)
            ph_linked_models->release(nodes->info[slot].part);
    void *arrays[] = {
        nodes->now.position,    nodes->now.rotation, nodes->now.scale, nodes->before.position,
        nodes->before.rotation, nodes->before.scale, nodes->family,    nodes->info,
        nodes->caches[0],       nodes->caches[1],    nodes->color,     nodes->since_step.slots,
        nodes->revision,        nodes->generation,   nodes->colliders, nodes->queue};
    for (int i = 0; i < PH_COUNT(arrays); i++)
        free(arrays[i]);
}

static void set_collider(ph_nodes *nodes, uint32_t slot, ph_collider collider)
{
    uint32_t *place = &nodes->info[slot].collider;
    if (collider.shape != PH_NO_SHAPE) {
        if (!*place) {
            *place = (uint32_t)++nodes->collider_count;
            PH_RESERVE(nodes->colliders, nodes->collider_capacity, nodes->collider_count);
        }
        nodes->colliders[*place - 1] = (ph_node_collider){slot, collider};
    } else {
        ph_node_collider last = nodes->colliders[--nodes->collider_count];
        nodes->colliders[*place - 1] = last;
        nodes->info[last.slot].collider = *place;
        ph_nodes_log(nodes, last.slot, PH_ALTERED);
        *place = 0;
    }
    ph_nodes_log(nodes, slot, PH_ALTERED);
}

static inline uint32_t add_node(ph_scene *scene, const ph_prefab *prefab, ph_vec3 position)
{
    ph_nodes *nodes = &scene->nodes;
    uint32_t slot = nodes->first_free;
    if (slot) {
        nodes->first_free = nodes->family[slot].next;
    } else {
        slot = (uint32_t)nodes->slots++;
        if (nodes->slots == nodes->capacity)
            reserve(nodes, nodes->slots + 1);
    }
    ph_check_files(prefab->mesh, prefab->texture);
    nodes->live++;
    nodes->generation[slot]++;
    nodes->family[slot] = (ph_family){0};
    nodes->color[slot] = prefab->color ? prefab->color : PH_WHITE;
    nodes->info[slot] = (ph_node_info){.name = prefab->name,
                                       .tag = prefab->tag,
                                       .mesh = prefab->mesh,
                                       .texture = prefab->texture,
                                       .uv.tiling = prefab->tiling,
                                       .emission = prefab->emission,
                                       .style = prefab->style,
                                       .hidden = prefab->hidden,
                                       .layer = (uint8_t)prefab->layer,
                                       .id = ++nodes->last_id,
                                       .owner = ph_nodes_handle(nodes, slot)};
    nodes->before.position[slot] = nodes->now.position[slot] = position;
    nodes->before.rotation[slot] = nodes->now.rotation[slot] =
        ph_is_zero(prefab->rotation) ? PH_NO_ROTATION : ph_quat_euler(prefab->rotation);
    nodes->before.scale[slot] = nodes->now.scale[slot] =
        ph_is_zero(prefab->scale) ? ph_v3(1, 1, 1) : prefab->scale;
    if (prefab->collider.shape != PH_NO_SHAPE)
        set_collider(nodes, slot, prefab->collider);
    if (prefab->light)
        ph_set_light(scene, ph_nodes_handle(nodes, slot), prefab->light);
    return slot;
}

static inline bool check_layer(ph_scene *scene, int layer)
{
    return (layer >= 0 && layer <= LAST_LAYER) ||
           ph_refuse(scene, "layer %d is not from 0 to %d", layer, LAST_LAYER);
}

static inline bool check_collider(ph_scene *scene, const ph_collider *collider)
{
    return collider->shape == PH_NO_SHAPE ||
           ((unsigned)collider->shape <= PH_MESH &&
            ph_is_finite(ph_add(collider->size, collider->center))) ||
           ph_refuse(scene, "a collider has no such shape, or a number that is infinite or NaN");
}

static inline bool check_prefab(ph_scene *scene, const ph_prefab *prefab, ph_vec3 position)
{
    if (!prefab || (prefab->child_count > 0 && !prefab->children)) {
        ph_refuse(scene, "a prefab, or its list of children, is NULL");
        return false;
    }
    if (!ph_is_finite(ph_add(position, ph_add(prefab->rotation, prefab->scale))))
        return ph_refuse(scene, "a new node's pose has a number that is infinite or NaN");
    return check_layer(scene, prefab->layer) && check_collider(scene, &prefab->collider);
}

/* Lists the prefab's nodes in the queue, parents first. Returns how many, or 0 if it is refused. */
static int list_prefab(ph_scene *scene, const ph_prefab *root)
{
    ph_nodes *nodes = &scene->nodes;
    if (!nodes->queue)
        PH_RESERVE(nodes->queue, nodes->queue_capacity, 1);
    nodes->queue[0].prefab = root;
    int count = 1;
    for (int i = 0; i < count; i++) {
        const ph_prefab *prefab = nodes->queue[i].prefab;
        if (i > 0 && !check_prefab(scene, prefab, prefab->position))
            return 0;
        if (prefab->child_count > MAX_PREFAB_NODES - count)
            return ph_refuse(scene, "a prefab holds itself, or over %d nodes", MAX_PREFAB_NODES);
        for (int child = 0; child < prefab->child_count; child++) {
            PH_RESERVE(nodes->queue, nodes->queue_capacity, count + 1);
            nodes->queue[count++] = (struct ph_spawn_entry){&prefab->children[child], i};
        }
    }
    return count;
}

/* A model's own nodes have no children in their prefabs, so they leave the queue as it is. */
static void spawn_model(ph_scene *scene, uint32_t slot, const ph_prefab *prefab)
{
    ph_error error;
    if (ph_linked_models && prefab->model->file) {
        ph_linked_models->spawn(scene, slot, prefab);
        return;
    }
    ph_fail(&error, "%s: no such model is among the assets; for a file on disk, call ph_load_model",
            prefab->model->file ? prefab->model->file : "(no .file)");
    ph_report_file_error(&error);
}

static uint32_t spawn_tree(ph_scene *scene, const ph_prefab *prefab, ph_vec3 position)
{
    ph_nodes *nodes = &scene->nodes;
    int count = list_prefab(scene, prefab);
    struct ph_spawn_entry *queue = nodes->queue;
    for (int i = 0; i < count; i++) {
        uint32_t slot = add_node(scene, queue[i].prefab, i ? queue[i].prefab->position : position);
        queue[i].slot = slot;
        nodes->info[slot].owner = ph_nodes_handle(nodes, queue[0].slot);
        if (i)
            ph_nodes_link(nodes, slot, queue[queue[i].parent].slot);
        if (queue[i].prefab->model)
            spawn_model(scene, slot, queue[i].prefab);
    }
    return count ? queue[0].slot : 0;
}

uint32_t ph_nodes_spawn(ph_scene *scene, uint32_t parent, const ph_prefab *prefab, ph_vec3 position)
{
    if (!check_prefab(scene, prefab, position))
        return 0;
    uint32_t root = prefab->child_count == 0 && !prefab->model
                        ? add_node(scene, prefab, position)
                        : spawn_tree(scene, prefab, position);
    if (root && parent)
        ph_nodes_link(&scene->nodes, root, parent);
    return root;
}

ph_node ph_spawn(ph_scene *scene, const ph_prefab *prefab)
{
    return ph_spawn_in(scene, PH_NO_NODE, prefab);
}

ph_node ph_spawn_in(ph_scene *scene, ph_node parent, const ph_prefab *prefab)
{
    if (!PH_GIVEN(scene))
        return PH_NO_NODE;
    if (parent.slot && !ph_exists(scene, parent)) {
        ph_refuse(scene, "ph_spawn_in: the parent is gone");
        return PH_NO_NODE;
    }
    ph_vec3 position = prefab ? prefab->position : ph_v3(0, 0, 0);
    return ph_nodes_handle(&scene->nodes, ph_nodes_spawn(scene, parent.slot, prefab, position));
}

static void remove_leaf(ph_scene *scene, uint32_t slot)
{
    ph_nodes *nodes = &scene->nodes;
    ph_node_info *info = &nodes->info[slot];
    if (ph_has_runs(&scene->actions, slot))
        ph_actions_drop(scene, slot);
    if (info->pooled)
        ph_pooled_node_end(info->pooled);
    if (info->collider)
        set_collider(nodes, slot, (ph_collider){PH_NO_SHAPE});
    if (nodes->family[slot].parent)
        ph_nodes_unlink(nodes, slot);
    if (info->part)
        ph_linked_models->release(info->part);
    info->mesh = NULL;
    info->part = NULL;
    nodes->live--;
    /* After its last generation a slot is never used again, so no old handle can match. */
    if (++nodes->generation[slot] != 0) {
        nodes->family[slot].next = nodes->first_free;
        nodes->first_free = slot;
    }
}

void ph_remove(ph_scene *scene, ph_node node)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    const ph_family *family = nodes->family;
    uint32_t root = ph_nodes_slot(nodes, node);
    for (uint32_t slot = root; slot;) {
        while (family[slot].first_child)
            slot = family[slot].first_child;
        uint32_t next = slot == root ? 0 : family[slot].parent;
        remove_leaf(scene, slot);
        slot = next;
    }
}

const ph_nodes *ph_scene_nodes(const ph_scene *scene)
{
    static ph_vec3 vector;
    static ph_quat rotation;
    static uint32_t zero;
    static ph_family family;
    static ph_node_info info;
    static const ph_nodes none = {.generation = &zero,
                                  .now = {&vector, &rotation, &vector},
                                  .family = &family,
                                  .info = &info,
                                  .getter_blend = 1};
    return PH_GIVEN(scene) ? &scene->nodes : &none;
}

bool ph_exists(const ph_scene *scene, ph_node node)
{
    return ph_nodes_slot(ph_scene_nodes(scene), node);
}

/* Slot 0 stays zeroed, so a node that is gone reads as zeros. */
static const ph_node_info *info_of(const ph_scene *scene, ph_node node)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    return &nodes->info[ph_nodes_slot(nodes, node)];
}

uint32_t ph_node_id(const ph_scene *scene, ph_node node) { return info_of(scene, node)->id; }
const char *ph_tag(const ph_scene *scene, ph_node node) { return info_of(scene, node)->tag; }
int ph_layer(const ph_scene *scene, ph_node node) { return info_of(scene, node)->layer; }

ph_node ph_owner(const ph_scene *scene, ph_node node)
{
    ph_node owner = info_of(scene, node)->owner;
    /* A part that was taken off can last longer than its owner. It is then its own owner. */
    return owner.slot && !ph_exists(scene, owner) ? node : owner;
}

ph_color ph_color_of(const ph_scene *scene, ph_node node)
{
    return ph_exists(scene, node) ? scene->nodes.color[node.slot] : 0;
}

void ph_set_color(ph_scene *scene, ph_node node, ph_color color)
{
    if (ph_exists(scene, node))
        scene->nodes.color[node.slot] = color;
}

void ph_set_mesh(ph_scene *scene, ph_node node, const ph_mesh *mesh)
{
    if (!ph_exists(scene, node) || scene->nodes.info[node.slot].mesh == mesh)
        return;
    scene->nodes.info[node.slot].mesh = mesh;
    ph_check_files(mesh, NULL);
    ph_nodes_log(&scene->nodes, node.slot, PH_ALTERED);
}

void ph_set_texture(ph_scene *scene, ph_node node, const ph_texture *texture)
{
    if (!ph_exists(scene, node))
        return;
    scene->nodes.info[node.slot].texture = texture;
    ph_check_files(NULL, texture);
}

void ph_set_tiling(ph_scene *scene, ph_node node, ph_vec2 tiling, ph_vec2 offset)
{
    if (!ph_exists(scene, node))
        return;
    if (ph_is_finite(ph_v3(tiling.x + offset.x, tiling.y + offset.y, 0)))
        scene->nodes.info[node.slot].uv = (ph_uv_transform){tiling, offset};
    else
        ph_refuse(scene, "ph_set_tiling: a number is infinite or NaN");
}

void ph_set_emission(ph_scene *scene, ph_node node, ph_color emission)
{
    if (ph_exists(scene, node))
        scene->nodes.info[node.slot].emission = emission;
}

void ph_set_hidden(ph_scene *scene, ph_node node, bool hidden)
{
    if (!ph_exists(scene, node) || scene->nodes.info[node.slot].hidden == hidden)
        return;
    scene->nodes.info[node.slot].hidden = hidden;
    ph_nodes_note(&scene->nodes, node.slot, PH_ALTERED);
}

void ph_set_glow(ph_scene *scene, ph_node node, float glow)
{
    if (!ph_exists(scene, node))
        return;
    scene->nodes.info[node.slot].glow = ph_clamp(glow, 0, 1);
    scene->nodes.stamp += scene->nodes.family[node.slot].first_child != 0;
}

void ph_set_layer(ph_scene *scene, ph_node node, int layer)
{
    if (!ph_exists(scene, node) || !check_layer(scene, layer))
        return;
    scene->nodes.info[node.slot].layer = (uint8_t)layer;
    ph_nodes_log(&scene->nodes, node.slot, PH_ALTERED);
}

void ph_set_collider(ph_scene *scene, ph_node node, ph_collider collider)
{
    if (ph_exists(scene, node) && check_collider(scene, &collider) &&
        (collider.shape != PH_NO_SHAPE || info_of(scene, node)->collider))
        set_collider(&scene->nodes, node.slot, collider);
}
