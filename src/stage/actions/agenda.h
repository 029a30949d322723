/* Appointments in order of time. Many come in order already, and join a queue; the rest go into a
 * binary heap. */
#ifndef PLAYHOUSE_STAGE_ACTIONS_AGENDA_H
#define PLAYHOUSE_STAGE_ACTIONS_AGENDA_H

#include "actions.h"

void ph_agenda_push(ph_agenda *agenda, const ph_appointment *appointment);
void ph_agenda_pop(ph_agenda *agenda);
void ph_agenda_make_room(ph_agenda *agenda);

static inline bool ph_is_sooner(const ph_appointment *a, const ph_appointment *b)
{
    return a->time != b->time ? a->time < b->time : a->order < b->order;
}

/* Voids any appointment that the strand had. */
static inline void ph_agenda_add(ph_agenda *agenda, ph_strand *strand, ph_time time)
{
    if (agenda->queued == agenda->queue_capacity)
        ph_agenda_make_room(agenda);
    ph_appointment *last = &agenda->queue[agenda->queued];
    *last = (ph_appointment){time, ph_order_of(strand), strand, ++strand->ticket};
    if (agenda->queued > 0 && ph_is_sooner(last, last - 1))
        ph_agenda_push(agenda, last);
    else
        agenda->queued++;
}

/* The first appointment, or NULL. */
static inline const ph_appointment *ph_agenda_peek(const ph_agenda *agenda)
{
    const ph_appointment *queued = agenda->queued ? &agenda->queue[agenda->served] : NULL;
    return agenda->heaped && (!queued || ph_is_sooner(agenda->heap, queued)) ? agenda->heap
                                                                             : queued;
}

static inline void ph_agenda_drop(ph_agenda *agenda, const ph_appointment *first)
{
    if (first == agenda->heap)
        ph_agenda_pop(agenda);
    else if (++agenda->served == agenda->queued)
        agenda->served = agenda->queued = 0;
}

#endif
