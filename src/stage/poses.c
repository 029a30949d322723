/* Where nodes are: now, before the latest step, and in between. */
#include "stage.h"

static const ph_placed world = {.world = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/* In pieces: one long copy would use an instruction that is ten times slower on some processors. */
static void copy(void *to, const void *from, size_t size)
{
    enum { PIECE = 1920 };
    for (size_t at = 0; at < size; at += PIECE)
        memmove((char *)to + at, (const char *)from + at, size - at < PIECE ? size - at : PIECE);
}

void ph_nodes_remember(ph_nodes *nodes)
{
    ph_changes *changes = &nodes->since_step;
    size_t slots = (size_t)nodes->slots;
    bool all = changes->count > changes->limit;
    if (all)
        copy(nodes->before.position, nodes->now.position, slots * sizeof(ph_vec3));
    if (all && changes->kinds & PH_ALTERED) {
        copy(nodes->before.rotation, nodes->now.rotation, slots * sizeof(ph_quat));
        copy(nodes->before.scale, nodes->now.scale, slots * sizeof(ph_vec3));
    }
    for (int i = 0; !all && i < changes->count; i++) {
        uint32_t slot = changes->slots[i];
        nodes->before.position[slot] = nodes->now.position[slot];
        nodes->before.rotation[slot] = nodes->now.rotation[slot];
        nodes->before.scale[slot] = nodes->now.scale[slot];
    }
    *changes = (ph_changes){changes->slots, .limit = nodes->slots / 32};
    nodes->stamp++;
    ph_nodes_mark_read(nodes);
    nodes->last_old_id = nodes->last_id;
}

static inline ph_vec3 vector_at(const ph_vec3 *before, const ph_vec3 *now, uint32_t slot,
                                float blend)
{
    return blend == 1 ? now[slot] : ph_mix(before[slot], now[slot], blend);
}

static inline ph_quat rotation_at(const ph_nodes *nodes, uint32_t slot, float blend)
{
    ph_quat now = nodes->now.rotation[slot];
    ph_quat was = blend == 1 ? now : nodes->before.rotation[slot];
    return was.x != now.x || was.y != now.y || was.z != now.z ? ph_quat_mix(was, now, blend) : now;
}

/* Places a node whose parent, if it has one, is in `caches`. */
static ph_placed place(const ph_nodes *nodes, const ph_placed_cache *caches, uint32_t slot,
                       float blend)
{
    const ph_node_info *info = &nodes->info[slot];
    ph_vec3 position = vector_at(nodes->before.position, nodes->now.position, slot, blend);
    ph_vec3 scale = vector_at(nodes->before.scale, nodes->now.scale, slot, blend);
    ph_placed placed = {ph_transform_make(position, rotation_at(nodes, slot, blend), scale),
                        info->glow, info->hidden};
    uint32_t parent = nodes->family[slot].parent;
    if (!parent)
        return placed;
    const ph_placed *above = &caches[parent].placed;
    return (ph_placed){ph_transform_mul(&above->world, &placed.world),
                       ph_max(above->glow, placed.glow), above->hidden || placed.hidden};
}

ph_placed ph_nodes_place(const ph_nodes *nodes, uint32_t slot, float blend)
{
    if (!slot)
        return world;
    /* Climbs to the nearest ancestor that is cached, and computes the others on the way back. */
    ph_placed_cache *caches = nodes->caches[blend != 1];
    uint32_t at = slot;
    for (uint32_t up = nodes->family[at].parent; up; up = nodes->family[at].parent) {
        if (caches[up].stamp == nodes->stamp && caches[up].blend == blend)
            break;
        caches[up].below = at;
        at = up;
    }
    for (; at != slot; at = caches[at].below) {
        caches[at].placed = place(nodes, caches, at, blend);
        caches[at].stamp = nodes->stamp;
        caches[at].blend = blend;
        ph_nodes_mark_read((ph_nodes *)nodes); /* like the cache, this changes no answer */
    }
    return place(nodes, caches, slot, blend);
}

void ph_scene_set_getter_blend(ph_scene *scene, float blend) { scene->nodes.getter_blend = blend; }

ph_vec3 ph_position(const ph_scene *scene, ph_node node)
{
    const ph_nodes *n = ph_scene_nodes(scene);
    return vector_at(n->before.position, n->now.position, ph_nodes_slot(n, node), n->getter_blend);
}

ph_quat ph_rotation(const ph_scene *scene, ph_node node)
{
    const ph_nodes *n = ph_scene_nodes(scene);
    return rotation_at(n, ph_nodes_slot(n, node), n->getter_blend);
}

ph_vec3 ph_scale(const ph_scene *scene, ph_node node)
{
    const ph_nodes *n = ph_scene_nodes(scene);
    return vector_at(n->before.scale, n->now.scale, ph_nodes_slot(n, node), n->getter_blend);
}

ph_transform ph_world_transform(const ph_scene *scene, ph_node node)
{
    const ph_nodes *n = ph_scene_nodes(scene);
    uint32_t slot = ph_nodes_slot(n, node);
    return slot ? ph_nodes_place(n, slot, n->getter_blend).world : (ph_transform){0};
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

void ph_nodes_move(ph_nodes *nodes, uint32_t slot, ph_vec3 position, bool teleport)
{
    nodes->now.position[slot] = position;
    if (teleport || is_new(nodes, slot))
        nodes->before.position[slot] = position;
    if (nodes->all_moved)
        return;
    if (++nodes->unread_moves > 1 + nodes->slots / 32)
        ph_nodes_note_many(nodes, nodes->unread_moves, PH_MOVED);
    else
        ph_nodes_note(nodes, slot, PH_MOVED);
}

void ph_nodes_turn(ph_nodes *nodes, uint32_t slot, ph_quat rotation)
{
    nodes->now.rotation[slot] = rotation;
    if (is_new(nodes, slot))
        nodes->before.rotation[slot] = rotation;
    ph_nodes_note(nodes, slot, PH_ALTERED);
}

void ph_nodes_resize(ph_nodes *nodes, uint32_t slot, ph_vec3 scale)
{
    nodes->now.scale[slot] = scale;
    if (is_new(nodes, slot))
        nodes->before.scale[slot] = scale;
    ph_nodes_note(nodes, slot, PH_ALTERED);
}

/* Infinity or NaN in any of the numbers carries through to their sum. */
static inline bool can_set(ph_scene *scene, ph_node node, float sum, const char *caller)
{
    if (!PH_GIVEN(scene) || !ph_nodes_slot(&scene->nodes, node))
        return false;
    if (!isfinite(sum))
        ph_refuse(scene, "%s: a number is infinite or NaN", caller);
    return isfinite(sum);
}

void ph_set_position(ph_scene *scene, ph_node node, ph_vec3 position)
{
    if (can_set(scene, node, position.x + position.y + position.z, __func__))
        ph_nodes_move(&scene->nodes, node.slot, position, false);
}

void ph_teleport(ph_scene *scene, ph_node node, ph_vec3 position)
{
    if (can_set(scene, node, position.x + position.y + position.z, __func__))
        ph_nodes_move(&scene->nodes, node.slot, position, true);
}

void ph_set_rotation(ph_scene *scene, ph_node node, ph_quat rotation)
{
    if (can_set(scene, node, rotation.x + rotation.y + rotation.z + rotation.w, __func__))
        ph_nodes_turn(&scene->nodes, node.slot, rotation);
}

void ph_turn_towards(ph_scene *scene, ph_node node, ph_vec3 direction, float fraction)
{
    if (!ph_is_zero(direction))
        ph_set_rotation(scene, node,
                        ph_quat_mix(ph_rotation(scene, node), ph_quat_facing(direction), fraction));
}

void ph_set_scale(ph_scene *scene, ph_node node, ph_vec3 scale)
{
    if (can_set(scene, node, scale.x + scale.y + scale.z, __func__))
        ph_nodes_resize(&scene->nodes, node.slot, scale);
}

void ph_set_positions(ph_scene *scene, const ph_node *crowd, const ph_vec3 *positions, int count)
{
    for (int i = 0; i < count && PH_GIVEN(scene) && PH_GIVEN(crowd) && PH_GIVEN(positions); i++)
        ph_set_position(scene, crowd[i], positions[i]);
}

void ph_move_nodes(ph_scene *scene, const ph_node *crowd, const ph_vec3 *offsets, int count)
{
    for (int i = 0; i < count && PH_GIVEN(scene) && PH_GIVEN(crowd) && PH_GIVEN(offsets); i++)
        ph_set_position(scene, crowd[i], ph_add(ph_position(scene, crowd[i]), offsets[i]));
}
