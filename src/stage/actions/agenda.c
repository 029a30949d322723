/* Appointments in order of time: a binary heap. */
#include "actions.h"

static bool sooner(const ph_appointment *a, const ph_appointment *b)
{
    return a->time != b->time ? a->time < b->time : a->order < b->order;
}

/* Puts the appointment in the hole at `at`, or as far above it as it belongs. */
static void sift_up(ph_appointment *heap, int at, ph_appointment appointment)
{
    for (; at > 0 && sooner(&appointment, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = appointment;
}

void ph_agenda_add(ph_agenda *agenda, ph_appointment appointment)
{
    if (agenda->count == agenda->capacity)
        PH_RESERVE(agenda->heap, agenda->capacity, agenda->count + 1);
    sift_up(agenda->heap, agenda->count++, appointment);
}

const ph_appointment *ph_agenda_peek(const ph_agenda *agenda)
{
    return agenda->count > 0 ? agenda->heap : NULL;
}

ph_appointment ph_agenda_take(ph_agenda *agenda)
{
    ph_appointment *heap = agenda->heap;
    ph_appointment first = heap[0];
    int count = --agenda->count;
    int hole = 0;
    for (int child = 1; child < count; child = 2 * hole + 1) {
        child += sooner(&heap[child + 1], &heap[child]) & (child + 1 < count);
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
    return first;
}
