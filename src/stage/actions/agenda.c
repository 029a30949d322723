#include "agenda.h"

/* Puts the appointment in the hole at `at`, or as far above it as it belongs. */
static inline void sift_up(ph_appointment *heap, int at, const ph_appointment *appointment)
{
    for (; at > 0 && ph_is_sooner(appointment, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = *appointment;
}

void ph_agenda_push(ph_agenda *agenda, const ph_appointment *appointment)
{
    if (agenda->heaped == agenda->heap_capacity)
        PH_RESERVE(agenda->heap, agenda->heap_capacity, agenda->heaped + 1);
    sift_up(agenda->heap, agenda->heaped++, appointment);
}

void ph_agenda_pop(ph_agenda *agenda)
{
    ph_appointment *heap = agenda->heap;
    int count = --agenda->heaped;
    int hole = 0;
    for (int child = 1; child < count; child = 2 * hole + 1) {
        child += ph_is_sooner(&heap[child + 1], &heap[child]) & (child + 1 < count);
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, &heap[count]);
}

void ph_agenda_make_room(ph_agenda *agenda)
{
    if (2 * agenda->served <= agenda->queued) {
        PH_RESERVE(agenda->queue, agenda->queue_capacity, agenda->queued + 1);
        return;
    }
    agenda->queued -= agenda->served;
    memmove(agenda->queue, agenda->queue + agenda->served,
            (size_t)agenda->queued * sizeof *agenda->queue);
    agenda->served = 0;
}
