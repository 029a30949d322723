/* A binary heap: a priority queue whose first item has the lowest key, then the lowest order. */
#ifndef PLAYHOUSE_CORE_HEAP_H
#define PLAYHOUSE_CORE_HEAP_H

#include <playhouse/base.h>

#include <stdint.h>

typedef struct ph_heap_item {
    int64_t key; /* below INT64_MAX */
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
    return a->key < b->key + (a->order < b->order); /* with no branch to guess wrong */
}

/* Puts the item in the hole at `at`, or as far above it as it belongs. */
static inline void ph_heap_sift_up(ph_heap_item *items, int at, const ph_heap_item *item)
{
    for (; at > 0 && ph_heap_before(item, &items[(at - 1) / 2]); at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = *item;
}

static inline void ph_heap_push(ph_heap *heap, ph_heap_item item)
{
    if (heap->count == heap->capacity)
        PH_RESERVE(heap->items, heap->capacity, heap->count + 1);
    ph_heap_sift_up(heap->items, heap->count++, &item);
}

static inline ph_heap_item ph_heap_pop(ph_heap *heap)
{
    ph_heap_item *items = heap->items;
    ph_heap_item first = items[0];
    int count = --heap->count;
    int hole = 0;
    for (int child = 1; child < count; child = 2 * hole + 1) {
        child += ph_heap_before(&items[child + 1], &items[child]) & (child + 1 < count);
        items[hole] = items[child];
        hole = child;
    }
    ph_heap_sift_up(items, hole, &items[count]);
    return first;
}

#endif
