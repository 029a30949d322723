/* One ray's search for its nearest hits, whether in a scene as it is or as it was seen. */
#ifndef PLAYHOUSE_STAGE_PICK_SEARCH_H
#define PLAYHOUSE_STAGE_PICK_SEARCH_H

#include "solid.h"
#include "stage/stage.h"

#include <playhouse/pick.h>

#include <float.h>

typedef struct ph_search {
    ph_scene *scene;
    const ph_nodes *nodes;
    ph_ray ray;
    uint32_t layers;
    const char *tag;
    float limit;  /* nothing further away is wanted */
    ph_hit *hits; /* in order; until the end they hold only node, tag, distance and normal */
    int count, capacity;
} ph_search;

/* Gives the ray's direction a length of 1. */
void ph_search_straighten(ph_search *search);

/* False if nothing can be found. */
static inline bool ph_search_begin(ph_search *search, ph_scene *scene, const ph_ray *ray,
                                   const ph_filter *filter, ph_hit *hits, int capacity)
{
    *search = (ph_search){.scene = scene,
                          .nodes = &scene->nodes,
                          .ray = *ray,
                          .layers = filter->layers ? filter->layers : ~PH_LAYER(PH_LAYER_IGNORED),
                          .tag = filter->tag,
                          .limit = filter->reach != 0 ? ph_min(filter->reach, FLT_MAX) : FLT_MAX,
                          .hits = hits,
                          .capacity = capacity};
    float square = ph_dot(ray->direction, ray->direction);
    if (fabsf(square - 1) > 1e-6F)
        ph_search_straighten(search);
    return capacity > 0 && isnormal(square) && isfinite(ph_dot(ray->origin, ray->origin));
}

/* A living node's tag, or else its owner's. */
static inline const char *ph_search_tag(const ph_search *search, ph_node node)
{
    const ph_node_info *info = search->nodes->info;
    const char *tag = info[node.slot].tag;
    return tag ? tag : info[ph_nodes_slot(search->nodes, info[node.slot].owner)].tag;
}

/* Whether the filter lets a ray hit this node, when it is on this layer. */
static inline bool ph_search_wants(const ph_search *search, ph_node node, int layer)
{
    return search->layers & PH_LAYER(layer) &&
           (!search->tag || ph_same(search->tag, ph_search_tag(search, node)));
}

/* Keeps a contact if it is among the nearest. `tag` is for the landscape, which has no node. */
void ph_search_offer(ph_search *search, const ph_contact *contact, ph_node node, const char *tag);
/* Tries the landscape, completes the hits, and returns how many there are. */
int ph_search_end(ph_search *search);

/* Offers the ground, the water, and the trees and rocks. */
void ph_search_scenery(ph_search *search);

#endif
