/* How a scene stores its nodes: a struct of arrays, indexed by slot. Slot 0 is
 * never used, so 0 means "none" in every link. The arrays move when a node is spawned. */
#ifndef PLAYHOUSE_STAGE_NODES_H
#define PLAYHOUSE_STAGE_NODES_H

#include "shown.h"

typedef struct ph_poses {
    ph_vec3 *position;
    ph_quat *rotation;
    ph_vec3 *scale;
} ph_poses;

/* Siblings form a list in which the first one's `previous` is the last. */
typedef struct ph_family {
    uint32_t parent, first_child, previous, next;
} ph_family;

typedef struct ph_node_info {
    const char *name, *tag;
    const ph_mesh *mesh; /* NULL in a free slot */
    const ph_texture *texture;
    ph_uv_transform uv;
    ph_color emission;
    float glow;
    unsigned style;
    bool hidden;
    uint8_t layer;
    uint32_t id;
    ph_node owner;
    uint32_t collider;             /* its index in `colliders`, plus one */
    struct ph_pooled_node *pooled; /* while it is out of a factory */
    struct ph_model_part *part;    /* if it belongs to a model */
} ph_node_info;

typedef struct ph_node_collider {
    uint32_t slot;
    ph_collider collider; /* as it was given: a size may be zero */
} ph_node_collider;

/* A node with all that it inherits from above. */
typedef struct ph_placed {
    ph_transform world;
    float glow;
    bool hidden;
} ph_placed;

/* A parent's ph_placed, cached for its children. */
typedef struct ph_placed_cache {
    ph_placed placed;
    uint64_t stamp;
    float blend;
    uint32_t below; /* the way back down, while a chain is being computed */
} ph_placed_cache;

/* What has happened to a node, or to what it passes on to its children. */
enum {
    PH_MOVED = 1, /* its position has changed */
    PH_ALTERED =
        2 /* anything else about its pose or collider, its parent, or whether it is hidden */
};

/* The nodes whose poses have changed in this step. Past the limit, any node may have. */
typedef struct ph_changes {
    uint32_t *slots;
    int count, limit;
    unsigned kinds;
} ph_changes;

enum { PH_RECENT_CHANGES = 64 };

typedef struct ph_nodes {
    int slots, capacity; /* every node's slot is below `slots`, and there is room for one more */
    int live;
    uint32_t *generation; /* odd while the slot holds a node */
    ph_poses now, before; /* after and before the latest step */
    ph_family *family;    /* a free slot's `next` is the next free slot */
    ph_node_info *info;
    ph_color *color;
    ph_placed_cache *caches[2]; /* for now, and for the latest other blend */
    uint32_t first_free;
    uint32_t last_id, last_old_id; /* nodes with a higher id than the second are new in this step */

    ph_node_collider *colliders;
    int collider_count, collider_capacity;

    /* For the copies of the colliders that picking keeps. See ph_nodes_log. */
    uint64_t change_count;
    uint32_t recent[PH_RECENT_CHANGES]; /* a ring buffer of the slots that changed last */
    uint32_t *revision;                 /* by slot; goes up with each PH_ALTERED change */
    /* Once many nodes have moved, every log says that all may have. Further moves need no entry,
     * until a log is read. */
    int unread_moves;
    bool all_moved;

    float getter_blend; /* see ph_scene_set_getter_blend */
    ph_changes since_step;
    uint64_t stamp; /* goes up when anything that children inherit may have changed */

    struct ph_spawn_entry *queue; /* for spawning */
    int queue_capacity;
} ph_nodes;

/* The node's slot, or 0 if it is gone. */
static inline uint32_t ph_nodes_slot(const ph_nodes *nodes, ph_node node)
{
    bool found =
        node.slot < (uint32_t)nodes->slots && nodes->generation[node.slot] == node.generation;
    return found ? node.slot : 0;
}

/* The scene's nodes. For NULL it prints a message and gives an empty set, so getters give zeros. */
const ph_nodes *ph_scene_nodes(const ph_scene *scene);

/* The handle of the node in a slot; PH_NO_NODE for slot 0. */
static inline ph_node ph_nodes_handle(const ph_nodes *nodes, uint32_t slot)
{
    return (ph_node){slot, nodes->generation[slot]};
}

/* The node at `blend`: 0 before the latest step, 1 now. Parents are cached, so asking for every
 * node takes linear time however deep the tree is. Slot 0 gives the world itself. */
ph_placed ph_nodes_place(const ph_nodes *nodes, uint32_t slot, float blend);

/* The node after `slot` in a walk of all that is below `root`, or 0 at the end. */
uint32_t ph_nodes_walk(const ph_family *family, uint32_t root, uint32_t slot);

/* Whether the node in `slot` is `root`, or is below it. */
static inline bool ph_nodes_is_within(const ph_nodes *nodes, uint32_t slot, ph_node root)
{
    while (slot && slot != root.slot)
        slot = nodes->family[slot].parent;
    return slot && nodes->generation[slot] == root.generation;
}

/* ---- For the scene and its actions ---- */

void ph_nodes_open(ph_nodes *nodes);
void ph_nodes_close(ph_nodes *nodes);
/* Makes `before` the same as `now`, as a step begins. */
void ph_nodes_remember(ph_nodes *nodes);
/* Makes a root the last child of `parent`, or a child a root. Poses do not change. */
void ph_nodes_link(ph_nodes *nodes, uint32_t slot, uint32_t parent);
void ph_nodes_unlink(ph_nodes *nodes, uint32_t slot);
/* ph_spawn_in by slot, with the root at `position`. Returns 0 if the prefab is refused. */
uint32_t ph_nodes_spawn(ph_scene *scene, uint32_t parent, const ph_prefab *prefab,
                        ph_vec3 position);

/* Tells picking that a node has changed. ph_nodes_note does this too. */
static inline void ph_nodes_log(ph_nodes *nodes, uint32_t slot, unsigned kind)
{
    nodes->recent[nodes->change_count++ % PH_RECENT_CHANGES] = slot;
    if (kind & PH_ALTERED)
        nodes->revision[slot]++;
}

/* Call when reading a log of changes, or when caching anything that is made from positions. */
static inline void ph_nodes_mark_read(ph_nodes *nodes)
{
    nodes->unread_moves = 0;
    nodes->all_moved = false;
}

/* Call after changing a node. */
static inline void ph_nodes_note(ph_nodes *nodes, uint32_t slot, unsigned kind)
{
    nodes->stamp += nodes->family[slot].first_child != 0;
    nodes->since_step.kinds |= kind;
    if (nodes->since_step.count <= nodes->since_step.limit)
        nodes->since_step.slots[nodes->since_step.count++] = slot;
    ph_nodes_log(nodes, slot, kind);
}

/* Call after changing `count` nodes. If it returns false they are few, and each must be noted. If
 * not, the caller must still raise the `revision` of each node that it has turned or scaled. */
static inline bool ph_nodes_note_many(ph_nodes *nodes, int count, unsigned kind)
{
    if (count <= nodes->since_step.limit)
        return false;
    nodes->since_step.count = nodes->since_step.limit + 1;
    nodes->since_step.kinds |= kind;
    nodes->change_count += PH_RECENT_CHANGES + 1; /* more than the ring holds */
    nodes->stamp++;
    nodes->all_moved = true;
    return true;
}

/* The pose setters, by slot and with no checks. */
void ph_nodes_move(ph_nodes *nodes, uint32_t slot, ph_vec3 position, bool teleport);
void ph_nodes_turn(ph_nodes *nodes, uint32_t slot, ph_quat rotation);
void ph_nodes_resize(ph_nodes *nodes, uint32_t slot, ph_vec3 scale);

#endif
