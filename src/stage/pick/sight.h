/* A sight is a snapshot of a scene's colliders, in a tree. The director takes one for each frame,
 * for clicks. Each scene has one more that follows it as it changes, for ph_raycast. */
#ifndef PLAYHOUSE_STAGE_PICK_SIGHT_H
#define PLAYHOUSE_STAGE_PICK_SIGHT_H

#include "solid.h"

#include <playhouse/pick.h>

/* The part of a collider's record that every capture reads and writes. It is kept small. */
typedef struct ph_seen_place {
    ph_vec3 position, offset; /* of the node; and from there to the centre of its bound */
    uint32_t slot;            /* 0 where the shape cannot be used again */
    uint32_t revision;        /* the node's, plus one, when the shape was made */
} ph_seen_place;

/* The part that stays the same while a node only changes its position. */
typedef struct ph_seen_shape {
    ph_node node;
    uint8_t layer;
    bool hidden, trigger, character;
    ph_solid solid; /* before use, move it to the position in ph_seen_place */
} ph_seen_shape;

struct ph_sight {
    ph_scene *scene; /* NULL before a capture, and once the scene is destroyed */
    ph_sight *next;  /* a list of the scene's sights, which starts with its own */
    float blend;
    uint64_t change_count; /* the nodes', at the capture */

    /* The tree's items are the indices of the scene's colliders. These arrays use them too. */
    ph_bvh tree;
    ph_seen_place *places;
    ph_seen_shape *shapes;
    int *item_of_slot; /* may be out of date: check the shape's node */
    int capacity, slot_capacity;
};

/* A living node's tag, or else its owner's. */
static inline const char *ph_hit_tag(const ph_nodes *nodes, ph_node node)
{
    const ph_node_info *info = &nodes->info[node.slot];
    return info->tag ? info->tag : nodes->info[ph_nodes_slot(nodes, info->owner)].tag;
}

static inline uint32_t ph_filter_layers(const ph_filter *filter)
{
    return filter->layers ? filter->layers : ~PH_LAYER(PH_LAYER_IGNORED);
}

static inline bool ph_filter_wants_tag(const ph_filter *filter, const char *tag)
{
    return !filter->tag || ph_same(filter->tag, tag);
}

/* False also for a node that has been removed since the capture. */
static inline bool ph_filter_accepts(const ph_filter *filter, const ph_nodes *nodes,
                                     const ph_seen_shape *shape)
{
    return ph_filter_layers(filter) & PH_LAYER(shape->layer) && ph_nodes_slot(nodes, shape->node) &&
           (!shape->trigger || filter->triggers) &&
           !(shape->character && filter->skip_characters) &&
           !(filter->ignore.slot && ph_nodes_is_within(nodes, shape->node.slot, filter->ignore)) &&
           (!filter->tag || ph_same(filter->tag, ph_hit_tag(nodes, shape->node)));
}

/* The scene's own sight, brought up to date. */
ph_sight *ph_sight_now(ph_scene *scene);
/* The item of a node's collider, or -1 if the sight did not show one. */
int ph_sight_find(const ph_sight *sight, ph_node node);
/* Whether the nearest collider on `layers` is the node's, or that of a part below it that it owns.
 * In a crowd this is much faster than ph_pick, since any one thing in the way settles it. */
bool ph_click_reaches(const ph_click *click, uint32_t layers, ph_node node);

#endif
