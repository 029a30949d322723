#include "slab.h"

#include <stdlib.h>

enum { CHUNK_ITEMS = 256 };

void ph_slab_grow(ph_slab *slab, size_t size)
{
    char *chunk = ph_alloc(CHUNK_ITEMS, size);
    PH_RESERVE(slab->chunks, slab->chunk_capacity, slab->chunk_count + 1);
    slab->chunks[slab->chunk_count++] = chunk;
    for (size_t i = CHUNK_ITEMS; i > 0; i--)
        ph_slab_return(slab, chunk + (i - 1) * size);
}

void ph_slab_free(ph_slab *slab)
{
    for (int i = 0; i < slab->chunk_count; i++)
        free(slab->chunks[i]);
    free(slab->chunks);
}
