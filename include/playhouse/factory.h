/* A factory hands out nodes from a pool and takes them back, in constant time.
 *
 *     ph_factory *marks = ph_factory_create(scene, &(ph_factory_desc){
 *         .prefab = &mark, .capacity = 3, .lifetime = 2});
 *     ph_node placed = ph_take(marks, hit.point);       // PH_NO_NODE while all three are out
 *
 * A node is "out" from ph_take until it returns. A node that is used again is the same as a new
 * one: old handles, actions and callbacks do not affect it. A factory belongs to its scene and is
 * destroyed with it. */
#ifndef PLAYHOUSE_FACTORY_H
#define PLAYHOUSE_FACTORY_H

#include <playhouse/action.h>

typedef struct ph_factory ph_factory;

typedef struct ph_factory_desc {
    const ph_prefab *prefab; /* must last as long as the factory */
    int capacity;            /* the most that can be out; 0 grows as needed */
    float lifetime;          /* seconds after which a node returns by itself; 0 for never */
    size_t data_size;        /* the size of the game's own struct for each node */
    ph_callback *on_expire;  /* called when a lifetime ends, just before the node returns */
    void *user;
} ph_factory_desc;

ph_factory *ph_factory_create(ph_scene *scene, const ph_factory_desc *desc);

ph_node ph_take(ph_factory *factory, ph_vec3 position);
/* The same from another prefab, so that one pool serves several kinds. */
ph_node ph_take_as(ph_factory *factory, const ph_prefab *prefab, ph_vec3 position);
/* Refuses a node that was returned already or is not this factory's; see ph_scene_error. */
bool ph_return(ph_factory *factory, ph_node node);

/* The node's own struct, zeroed when it was taken; NULL unless the node is out of this factory.
 * Its address does not change while the node is out. */
void *ph_factory_data(const ph_factory *factory, ph_node node);
/* Seconds until the node returns by itself. */
float ph_time_left(const ph_factory *factory, ph_node node);

/* How many nodes are out, and how many were ever made. */
int ph_factory_live(const ph_factory *factory);
int ph_factory_created(const ph_factory *factory);
/* The nodes that are out, by index from 0. To return nodes in the loop, count down. */
ph_node ph_factory_at(const ph_factory *factory, int index);

#endif
