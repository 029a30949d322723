/* Where nodes are: now, before the latest step, and in between. */
#include "stage.h"

#include <string.h>

static const ph_placed world = {.world = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/* In pieces: one long copy would use an instruction that is ten times slower on some processors. */
static void copy_positions(ph_vec3 *to, const ph_vec3 *from, int count)
{
    enum { PIECE = 160 };
    for (int i = 0; i < count; i += PIECE)
        memmove(to + i, from + i, (size_t)(count - i < PIECE ? count - i : PIECE) * sizeof *to);
}

void ph_nodes_remember(ph_nodes *nodes)
{
    ph_changes *changes = &nodes->since_step;
    if (changes->crowd_moved)
        copy_positions(nodes->before.position, nodes->now.position, nodes->slots);
    changes->crowd_moved = false;
    while (changes->count > 0) {
        uint32_t slot = changes->slots[--changes->count];
        changes->kinds[slot] = 0;
        nodes->before.position[slot] = nodes->now.position[slot];
        nodes->before.rotation[slot] = nodes->now.rotation[slot];
        nodes->before.scale[slot] = nodes->now.scale[slot];
    }
    nodes->stamp++;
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
        if (memos[up].stamp == nodes->stamp && memos[up].blend == blend)
            break;
        memos[up].below = at;
        at = up;
    }
    for (; at != slot; at = memos[at].below) {
        memos[at].placed = place(nodes, memos, at, blend);
        memos[at].stamp = nodes->stamp;
        memos[at].blend = blend;
    }
    return place(nodes, memos, slot, blend);
}

void ph_scene_set_getter_blend(ph_scene *scene, float blend) { scene->nodes.getter_blend = blend; }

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
    ph_nodes_note(nodes, node.slot, PH_MOVED);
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
    ph_nodes_note(nodes, node.slot, PH_ALTERED);
}

void ph_set_scale(ph_scene *scene, ph_node node, ph_vec3 scale)
{
    ph_nodes *nodes = &scene->nodes;
    if (!ph_nodes_slot(nodes, node))
        return;
    nodes->now.scale[node.slot] = scale;
    if (is_new(nodes, node.slot))
        nodes->before.scale[node.slot] = scale;
    ph_nodes_note(nodes, node.slot, PH_ALTERED);
}

void ph_set_positions(ph_scene *scene, const ph_node *crowd, const ph_vec3 *positions, int count)
{
    for (int i = 0; i < count; i++)
        ph_set_position(scene, crowd[i], positions[i]);
}

void ph_move_nodes(ph_scene *scene, const ph_node *crowd, const ph_vec3 *offsets, int count)
{
    for (int i = 0; i < count; i++)
        ph_set_position(scene, crowd[i], ph_add(ph_position(scene, crowd[i]), offsets[i]));
}
