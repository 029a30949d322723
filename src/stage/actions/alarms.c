/* Strands with nothing to do until they are due, in a binary heap: a step looks only at the first.
 */
#include "actions.h"

static void put(ph_alarms *alarms, int place, ph_alarm alarm)
{
    alarms->heap[place] = alarm;
    alarm.strand->place = place;
}

/* Puts the alarm in the hole at `place`, or as far above or below it as it belongs. */
static void settle(ph_alarms *alarms, int place, ph_alarm alarm)
{
    const ph_alarm *heap = alarms->heap;
    for (; place > 0 && alarm.time < heap[(place - 1) / 2].time; place = (place - 1) / 2)
        put(alarms, place, heap[(place - 1) / 2]);
    for (int child = 2 * place + 1; child < alarms->count; child = 2 * place + 1) {
        child += child + 1 < alarms->count && heap[child + 1].time < heap[child].time;
        if (heap[child].time >= alarm.time)
            break;
        put(alarms, place, heap[child]);
        place = child;
    }
    put(alarms, place, alarm);
}

void ph_alarms_add(ph_alarms *alarms, ph_strand *strand, ph_time time)
{
    PH_RESERVE(alarms->heap, alarms->capacity, alarms->count + 1);
    settle(alarms, alarms->count++, (ph_alarm){time, strand});
}

void ph_alarms_remove(ph_alarms *alarms, int place)
{
    if (place < --alarms->count)
        settle(alarms, place, alarms->heap[alarms->count]);
}
