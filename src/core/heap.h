/* A binary heap: a priority queue whose first item has the lowest key, and then the lowest order.
 */
#ifndef PLAYHOUSE_CORE_HEAP_H
#define PLAYHOUSE_CORE_HEAP_H

#include <playhouse/base.h>

#include <stdint.h>

typedef struct ph_heap_item {
    int64_t key;
    uint64_t order;
    void *value;
    uint64_t version; /* for the caller to tell an item that is out of date */
} ph_heap_item;

/* Start from {0}, and free `items` at the end. */
typedef struct ph_heap {
    ph_heap_item *items;
    int count, capacity;
} ph_heap;

static inline bool ph_heap_before(const ph_heap_item *a, const ph_heap_item *b)
{
    return (a->key < b->key) | ((a->key == b->key) & (a->order < b->order));
}

void ph_heap_push(ph_heap *heap, ph_heap_item item);
ph_heap_item ph_heap_pop(ph_heap *heap);

#endif
