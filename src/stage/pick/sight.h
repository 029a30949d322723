/* A sight is a snapshot of a scene's colliders, in a tree. The director takes one for each frame,
 * for clicks. Each scene has one more that follows it as it changes, for ph_raycast. */
#ifndef PLAYHOUSE_STAGE_PICK_SIGHT_H
#define PLAYHOUSE_STAGE_PICK_SIGHT_H

#include "solid.h"

#include <playhouse/pick.h>

/* A collider as it was captured. One that is "steady" can change only its position without a new
 * revision of its node, so later captures need not make it again. */
typedef struct ph_seen_shape {
    ph_node node;
    uint8_t layer;
    bool hidden, trigger, character, steady;
    ph_vec3 position; /* of its node, unless it is steady */
    ph_solid solid;   /* before use, move it to ph_seen_position */
} ph_seen_shape;

/* Where a steady collider's sphere is: at `offset` from the node in `slot`. Others have slot 0. */
typedef struct ph_seen_anchor {
    ph_vec3 offset;
    uint32_t slot;
} ph_seen_anchor;

struct ph_sight {
    ph_scene *scene; /* NULL before a capture, and once the scene is destroyed */
    ph_sight *next;  /* a list of the scene's sights, which starts with its own */
    float blend;
    uint64_t change_count; /* the nodes', at the capture */

    /* By item of the tree, which is the index of a collider in the scene. */
    ph_bvh tree;
    ph_seen_shape *shapes;
    ph_seen_anchor *anchors;
    int capacity;

    /* By slot, so that a capture goes through the nodes' arrays in order. */
    ph_vec3 *positions;
    uint32_t *revisions; /* those that the shapes were made from; never current if not steady */
    int *item_of_slot;   /* may be out of date: check the shape's node */
    int slot_capacity;
};

static inline ph_vec3 ph_seen_position(const ph_sight *sight, const ph_seen_shape *shape)
{
    return shape->steady ? sight->positions[shape->node.slot] : shape->position;
}

/* The sphere around an item's collider. The tree's copy of it may have drifted. */
static inline ph_bound ph_seen_bound(const ph_sight *sight, int item)
{
    const ph_seen_anchor *anchor = &sight->anchors[item];
    ph_bound bound = sight->tree.spheres[item];
    if (anchor->slot)
        bound.center = ph_add(anchor->offset, sight->positions[anchor->slot]);
    return bound;
}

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
/* Moves the tree's spheres to where their colliders are, which takes away its drift. */
void ph_sight_update_spheres(ph_sight *sight);
/* The item of a node's collider, or -1 if the sight did not show one. */
int ph_sight_find(const ph_sight *sight, ph_node node);
/* Whether the nearest collider on `layers` is the node's, or that of a part below it that it owns.
 * In a crowd this is much faster than ph_pick, since any one thing in the way settles it. */
bool ph_click_reaches(const ph_click *click, uint32_t layers, ph_node node);

#endif
