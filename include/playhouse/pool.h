/* A pool of plain structs, taken and returned in constant time. For pooled nodes, see factory.h.
 *
 *     ph_pool *pool = ph_pool_create(sizeof(bullet), 64);
 *     ph_handle shot = ph_pool_take(pool);
 *     bullet *b = ph_pool_get(pool, shot);
 *     ph_pool_return(pool, shot);            // ph_pool_get(pool, shot) is now NULL for ever
 */
#ifndef PLAYHOUSE_POOL_H
#define PLAYHOUSE_POOL_H

#include <playhouse/maths.h>

typedef struct ph_pool ph_pool;

/* Refers to one item, until that item is returned. {0} refers to nothing. */
typedef struct ph_handle {
    uint32_t slot, generation;
    const ph_pool *pool;
} ph_handle;

/* A pool of at most `capacity` items, or with 0 one that grows. */
ph_pool *ph_pool_create(size_t item_size, int capacity);
void ph_pool_destroy(ph_pool *pool);

/* A zeroed item, or {0} when a fixed pool is empty. The last one returned is the first taken. */
ph_handle ph_pool_take(ph_pool *pool);
/* Returns false and does nothing if the item was returned already, or is from another pool. */
bool ph_pool_return(ph_pool *pool, ph_handle handle);
/* The item, or NULL once it is returned. Taking from a growing pool may move items. */
void *ph_pool_get(const ph_pool *pool, ph_handle handle);

/* How many items are out, and how many were ever made. */
int ph_pool_live(const ph_pool *pool);
int ph_pool_created(const ph_pool *pool);
/* The items that are out, by index from 0. To return items in the loop, count down. */
ph_handle ph_pool_at(const ph_pool *pool, int index);

#endif
