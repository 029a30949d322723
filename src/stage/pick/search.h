/* One ray's search for its nearest hits, whether in a scene as it is or as it was seen. */
#ifndef PLAYHOUSE_STAGE_PICK_SEARCH_H
#define PLAYHOUSE_STAGE_PICK_SEARCH_H

#include "solid.h"

#include <playhouse/pick.h>

typedef struct ph_search {
    ph_scene *scene;
    ph_ray ray;
    uint32_t layers;
    const char *tag;
    float limit;  /* nothing further away is wanted */
    ph_hit *hits; /* in order; until the end they hold only node, tag, distance and normal */
    int count, capacity;
} ph_search;

/* False if nothing can be found. */
bool ph_search_begin(ph_search *search, ph_scene *scene, const ph_ray *ray, const ph_filter *filter,
                     ph_hit *hits, int capacity);
/* Whether the filter lets a ray hit this node, when it is on this layer. */
bool ph_search_wants(const ph_search *search, ph_node node, int layer);
/* Keeps a contact if it is among the nearest. `tag` is for the landscape, which has no node. */
void ph_search_offer(ph_search *search, const ph_contact *contact, ph_node node, const char *tag);
/* Tries the landscape, completes the hits, and returns how many there are. */
int ph_search_end(ph_search *search);

/* Offers the ground, the water, and the trees and rocks. */
void ph_search_scenery(ph_search *search);

#endif
