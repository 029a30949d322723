/* Appointments in order of time. Many come in order already, and join a queue; the rest go into a
 * binary heap. */
#include "actions.h"

static bool sooner(const ph_appointment *a, const ph_appointment *b)
{
    return a->time != b->time ? a->time < b->time : a->order < b->order;
}

/* Puts the appointment in the hole at `at`, or as far above it as it belongs. */
static inline void sift_up(ph_appointment *heap, int at, const ph_appointment *appointment)
{
    for (; at > 0 && sooner(appointment, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = *appointment;
}

void ph_agenda_add(ph_agenda *agenda, ph_strand *strand, ph_time time)
{
    ph_appointment appointment = {time, ph_order_of(strand), strand, ++strand->ticket};
    if (agenda->queued == 0 || !sooner(&appointment, &agenda->queue[agenda->queued - 1])) {
        if (agenda->queued == agenda->queue_capacity)
            PH_RESERVE(agenda->queue, agenda->queue_capacity, agenda->queued + 1);
        agenda->queue[agenda->queued++] = appointment;
    } else {
        if (agenda->heaped == agenda->heap_capacity)
            PH_RESERVE(agenda->heap, agenda->heap_capacity, agenda->heaped + 1);
        sift_up(agenda->heap, agenda->heaped++, &appointment);
    }
}

const ph_appointment *ph_agenda_peek(const ph_agenda *agenda)
{
    const ph_appointment *queued = agenda->queued ? &agenda->queue[agenda->served] : NULL;
    return agenda->heaped && (!queued || sooner(agenda->heap, queued)) ? agenda->heap : queued;
}

void ph_agenda_drop(ph_agenda *agenda, const ph_appointment *first)
{
    ph_appointment *heap = agenda->heap;
    if (first != heap) {
        /* Closing up once half is served keeps the queue short in a long step. */
        if (2 * ++agenda->served >= agenda->queued) {
            agenda->queued -= agenda->served;
            memmove(agenda->queue, first + 1, (size_t)agenda->queued * sizeof *first);
            agenda->served = 0;
        }
        return;
    }
    int count = --agenda->heaped;
    int hole = 0;
    for (int child = 1; child < count; child = 2 * hole + 1) {
        child += sooner(&heap[child + 1], &heap[child]) & (child + 1 < count);
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, &heap[count]);
}
