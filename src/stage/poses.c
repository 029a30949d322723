/* Where nodes are: now, before the latest step, and in between. */
#include "stage.h"

static const ph_placed world = {.world = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

void ph_nodes_remember(ph_nodes *nodes)
{
    size_t count = (size_t)nodes->slots;
    if (nodes->stamps.moved != nodes->remembered.moved)
        memcpy(nodes->before.position, nodes->now.position, count * sizeof(ph_vec3));
    if (nodes->stamps.turned != nodes->remembered.turned) {
        memcpy(nodes->before.rotation, nodes->now.rotation, count * sizeof(ph_quat));
        memcpy(nodes->before.scale, nodes->now.scale, count * sizeof(ph_vec3));
    }
    nodes->stamps.parents++;
    nodes->remembered = nodes->stamps;
    nodes->last_old_id = nodes->last_id;
}

static ph_transform local_transform(const ph_nodes *nodes, uint32_t slot, float blend)
{
    ph_vec3 position = nodes->now.position[slot];
    ph_quat rotation = nodes->now.rotation[slot];
    ph_vec3 scale = nodes->now.scale[slot];
    if (blend != 1) {
        position = ph_mix(nodes->before.position[slot], position, blend);
        scale = ph_mix(nodes->before.scale[slot], scale, blend);
        ph_quat was = nodes->before.rotation[slot];
        if (was.x != rotation.x || was.y != rotation.y || was.z != rotation.z)
            rotation = ph_quat_mix(was, rotation, blend);
    }
    return ph_transform_make(position, rotation, scale);
}

/* Places a node whose parent, if it has one, is in `memos`. */
static ph_placed place(const ph_nodes *nodes, const ph_placed_memo *memos, uint32_t slot,
                       float blend)
{
    const ph_node_info *info = &nodes->info[slot];
    ph_placed placed = {local_transform(nodes, slot, blend), info->glow, info->hidden};
    uint32_t parent = nodes->family[slot].parent;
    if (!parent)
        return placed;
    const ph_placed *above = &memos[parent].placed;
    return (ph_placed){ph_transform_mul(&above->world, &placed.world),
                       ph_max(above->glow, placed.glow), above->hidden || placed.hidden};
}

ph_placed ph_nodes_place(const ph_nodes *nodes, uint32_t slot, float blend)
{
    if (!slot)
        return world;
    /* Climbs to the nearest ancestor that is remembered, and works out those on the way back. */
    ph_placed_memo *memos = nodes->memos[blend != 1];
    uint32_t at = slot;
    for (uint32_t up = nodes->family[at].parent; up; up = nodes->family[at].parent) {
        if (memos[up].stamp == nodes->stamps.parents && memos[up].blend == blend)
            break;
        memos[up].below = at;
        at = up;
    }
    for (; at != slot; at = memos[at].below) {
        memos[at].placed = place(nodes, memos, at, blend);
        memos[at].stamp = nodes->stamps.parents;
        memos[at].blend = blend;
    }
    return place(nodes, memos, slot, blend);
}

ph_vec3 ph_position(const ph_scene *scene, ph_node node)
{
    return scene->nodes.now.position[ph_nodes_slot(&scene->nodes, node)];
}

ph_quat ph_rotation(const ph_scene *scene, ph_node node)
{
    return scene->nodes.now.rotation[ph_nodes_slot(&scene->nodes, node)];
}

ph_vec3 ph_scale(const ph_scene *scene, ph_node node)
{
    return scene->nodes.now.scale[ph_nodes_slot(&scene->nodes, node)];
}

ph_transform ph_world_transform(const ph_scene *scene, ph_node node)
{
    uint32_t slot = ph_nodes_slot(&scene->nodes, node);
    return slot ? ph_nodes_place(&scene->nodes, slot, 1).world : (ph_transform){0};
}

ph_vec3 ph_world_position(const ph_scene *scene, ph_node node)
{
    return ph_world_transform(scene, node).origin;
}

/* A new node was nowhere before, so it is shown where it is put, with no motion on the way. */
static bool is_new(const ph_nodes *nodes, uint32_t slot)
{
    return nodes->last_id != nodes->last_old_id && nodes->info[slot].id > nodes->last_old_id;
}

void ph_set_position(ph_scene *scene, ph_node node, ph_vec3 position)
{
    ph_nodes *nodes = &scene->nodes;
    if (!ph_nodes_slot(nodes, node))
        return;
    nodes->now.position[node.slot] = position;
    if (is_new(nodes, node.slot))
        nodes->before.position[node.slot] = position;
    nodes->stamps.moved++;
    ph_nodes_touch(nodes, node.slot);
}

void ph_teleport(ph_scene *scene, ph_node node, ph_vec3 position)
{
    ph_set_position(scene, node, position);
    if (ph_exists(scene, node))
        scene->nodes.before.position[node.slot] = position;
}

void ph_set_rotation(ph_scene *scene, ph_node node, ph_quat rotation)
{
    ph_nodes *nodes = &scene->nodes;
    if (!ph_nodes_slot(nodes, node))
        return;
    nodes->now.rotation[node.slot] = rotation;
    if (is_new(nodes, node.slot))
        nodes->before.rotation[node.slot] = rotation;
    nodes->stamps.turned++;
    ph_nodes_touch(nodes, node.slot);
}

void ph_set_scale(ph_scene *scene, ph_node node, ph_vec3 scale)
{
    ph_nodes *nodes = &scene->nodes;
    if (!ph_nodes_slot(nodes, node))
        return;
    nodes->now.scale[node.slot] = scale;
    if (is_new(nodes, node.slot))
        nodes->before.scale[node.slot] = scale;
    nodes->stamps.turned++;
    ph_nodes_touch(nodes, node.slot);
}

static inline void place_crowd(ph_nodes *nodes, const ph_node *crowd, const ph_vec3 *values,
                               int count, bool relative)
{
    const ph_nodes store = *nodes; /* a copy, which the compiler can keep in registers */
    for (int i = 0; i < count; i++) {
        if (!ph_nodes_slot(&store, crowd[i]))
            continue;
        ph_vec3 *position = &store.now.position[crowd[i].slot];
        *position = relative ? ph_add(*position, values[i]) : values[i];
        if (is_new(&store, crowd[i].slot))
            store.before.position[crowd[i].slot] = *position;
    }
    nodes->stamps.moved++;
    nodes->stamps.parents++;
}

void ph_set_positions(ph_scene *scene, const ph_node *crowd, const ph_vec3 *positions, int count)
{
    place_crowd(&scene->nodes, crowd, positions, count, false);
}

void ph_move_nodes(ph_scene *scene, const ph_node *crowd, const ph_vec3 *offsets, int count)
{
    place_crowd(&scene->nodes, crowd, offsets, count, true);
}
