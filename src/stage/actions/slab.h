/* Hands out structs of one size that never move, so they may point at each other. A returned struct
 * keeps its contents, but for its first member: a pointer, which the slab borrows. */
#ifndef PLAYHOUSE_STAGE_ACTIONS_SLAB_H
#define PLAYHOUSE_STAGE_ACTIONS_SLAB_H

#include <playhouse/base.h>

/* Start from {0}. */
typedef struct ph_slab {
    void *first_free;
    void **chunks;
    int chunk_count, chunk_capacity;
} ph_slab;

void ph_slab_grow(ph_slab *slab, size_t size);
void ph_slab_free(ph_slab *slab);

/* Zeroed only the first time it is handed out. */
static inline void *ph_slab_take(ph_slab *slab, size_t size)
{
    if (!slab->first_free)
        ph_slab_grow(slab, size);
    void *item = slab->first_free;
    memcpy(&slab->first_free, item, sizeof(void *));
    return item;
}

static inline void ph_slab_return(ph_slab *slab, void *item)
{
    memcpy(item, &slab->first_free, sizeof(void *));
    slab->first_free = item;
}

#endif
