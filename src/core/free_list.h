/* Allocates structs of one size that never move. A struct that is returned keeps its contents,
 * except for its first member, which must be a pointer: the list links through it. */
#ifndef PLAYHOUSE_CORE_FREE_LIST_H
#define PLAYHOUSE_CORE_FREE_LIST_H

#include <playhouse/base.h>

#include <stdlib.h>

/* Start from {0}. */
typedef struct ph_free_list {
    void *first;
    char **chunks;
    int chunk_count, chunk_capacity;
} ph_free_list;

static inline void ph_free_list_return(ph_free_list *list, void *item)
{
    memcpy(item, &list->first, sizeof(void *));
    list->first = item;
}

/* The struct is zeroed only the first time that it is taken. */
static inline void *ph_free_list_take(ph_free_list *list, size_t size)
{
    enum { CHUNK_ITEMS = 256 };
    if (!list->first) {
        PH_RESERVE(list->chunks, list->chunk_capacity, list->chunk_count + 1);
        char *chunk = list->chunks[list->chunk_count++] = ph_alloc(CHUNK_ITEMS, size);
        for (size_t i = CHUNK_ITEMS; i > 0; i--)
            ph_free_list_return(list, chunk + (i - 1) * size);
    }
    void *item = list->first;
    memcpy(&list->first, item, sizeof(void *));
    return item;
}

static inline void ph_free_list_close(ph_free_list *list)
{
    for (int i = 0; i < list->chunk_count; i++)
        free(list->chunks[i]);
    free(list->chunks);
}

#endif
