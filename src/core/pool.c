/* A pool of plain structs, with handles that have generations. */
#include "given.h"

#include <playhouse/pool.h>

#include <stdlib.h>

typedef struct entry {
    uint32_t generation; /* odd while the item is out */
    int index;           /* in `order` */
} entry;

struct ph_pool {
    size_t item_size;
    int limit, live, created, capacity;
    char *items;
    entry *entries;
    uint32_t *order; /* the slots that are out, then the free ones, latest returned first */
};

static void reserve(ph_pool *pool, int needed)
{
    pool->items = ph_reserve(pool->items, &(int){pool->capacity}, needed, pool->item_size);
    pool->entries = ph_reserve(pool->entries, &(int){pool->capacity}, needed, sizeof(entry));
    PH_RESERVE(pool->order, pool->capacity, needed);
}

ph_pool *ph_pool_create(size_t item_size, int capacity)
{
    ph_pool *pool = ph_alloc(1, sizeof *pool);
    pool->item_size = item_size ? item_size : 1;
    pool->limit = capacity;
    if (capacity < 0)
        ph_warn("playhouse: ph_pool_create: a capacity of %d holds nothing", capacity);
    reserve(pool, ph_max_int(capacity, 1));
    return pool;
}

void ph_pool_destroy(ph_pool *pool)
{
    if (!pool)
        return;
    free(pool->items);
    free(pool->entries);
    free(pool->order);
    free(pool);
}

ph_handle ph_pool_take(ph_pool *pool)
{
    if (!PH_GIVEN(pool))
        return (ph_handle){0};
    if (pool->live == pool->created) {
        if (pool->limit != 0 && pool->created >= pool->limit)
            return (ph_handle){0};
        reserve(pool, ++pool->created);
        pool->order[pool->live] = (uint32_t)pool->live;
    }
    uint32_t slot = pool->order[pool->live];
    pool->entries[slot].index = pool->live++;
    memset(pool->items + slot * pool->item_size, 0, pool->item_size);
    return (ph_handle){slot, ++pool->entries[slot].generation, pool};
}

void *ph_pool_get(const ph_pool *pool, ph_handle handle)
{
    bool out = PH_GIVEN(pool) && handle.pool == pool && handle.slot < (uint32_t)pool->created &&
               handle.generation == pool->entries[handle.slot].generation && handle.generation % 2;
    return out ? pool->items + handle.slot * pool->item_size : NULL;
}

bool ph_pool_return(ph_pool *pool, ph_handle handle)
{
    if (!ph_pool_get(pool, handle))
        return false;
    entry *returned = &pool->entries[handle.slot];
    uint32_t last = pool->order[--pool->live];
    pool->order[returned->index] = last;
    pool->entries[last].index = returned->index;
    pool->order[pool->live] = handle.slot;
    returned->generation++;
    return true;
}

int ph_pool_live(const ph_pool *pool) { return PH_GIVEN(pool) ? pool->live : 0; }

int ph_pool_created(const ph_pool *pool) { return PH_GIVEN(pool) ? pool->created : 0; }

ph_handle ph_pool_at(const ph_pool *pool, int index)
{
    if (index < 0 || index >= ph_pool_live(pool))
        return (ph_handle){0};
    uint32_t slot = pool->order[index];
    return (ph_handle){slot, pool->entries[slot].generation, pool};
}
