/* The binary heap. */
#include "heap.h"

/* Puts the item in the hole at `at`, or as far above it as it belongs. */
static inline void sift_up(ph_heap_item *items, int at, const ph_heap_item *item)
{
    for (; at > 0 && ph_heap_before(item, &items[(at - 1) / 2]); at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = *item;
}

void ph_heap_push(ph_heap *heap, ph_heap_item item)
{
    if (heap->count == heap->capacity)
        PH_RESERVE(heap->items, heap->capacity, heap->count + 1);
    sift_up(heap->items, heap->count++, &item);
}

ph_heap_item ph_heap_pop(ph_heap *heap)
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
    sift_up(items, hole, &items[count]);
    return first;
}
