/* One step of all the actions, and the event queue. */
#include "../lanes.h"
#include "../stage.h"

enum { CACHED_RUNS = 2000 }; /* so few need no prefetch */

/* Subtracted from the times of a run that is being finished, which puts its events first. */
static const ph_time finishing_lead = (ph_time)1 << 62;

static bool is_current(const ph_heap_item *event)
{
    return event->version == ((const ph_action_track *)event->value)->version;
}

/* Cancelled timers stay in the heap until it is full. */
static void drop_cancelled(ph_heap *timers)
{
    int count = timers->count;
    timers->count = 0;
    for (int i = 0; i < count; i++)
        if (is_current(&timers->items[i]))
            ph_heap_push(timers, timers->items[i]);
    PH_RESERVE(timers->items, timers->capacity, 2 * timers->count + 1);
}

static inline ph_heap_item *append(ph_event_queue *queue)
{
    if (queue->count == queue->capacity)
        PH_RESERVE(queue->sorted, queue->capacity, queue->count + 1);
    return &queue->sorted[queue->count++];
}

/* Events at one time come in the order of their runs, and then of their parts. A yo-yo that is
 * rewinding comes after the tracks that it forked. */
static inline ph_heap_item event_for(ph_action_track *track, ph_time time)
{
    uint64_t rank = 2 * (uint64_t)track->part->rank + (track->state == PH_TRACK_REWIND);
    uint64_t order = track->run->order << 28U | rank << 8U | track->turn;
    return (ph_heap_item){time, order, track, ++track->version};
}

static inline void schedule(ph_scene *scene, ph_action_track *track, ph_time time)
{
    ph_event_queue *queue = &scene->actions.queue;
    bool later = time > scene->time;
    if (later && queue->timers.count == queue->timers.capacity)
        drop_cancelled(&queue->timers);
    if (later || scene->actions.waking || time < 0)
        ph_heap_push(later ? &queue->timers : &queue->added, event_for(track, time));
    else
        *append(queue) = event_for(track, time);
}

static inline void add_updater(ph_event_queue *queue, ph_action_track *track, ph_time end)
{
    if (queue->updater_count == queue->updater_capacity)
        PH_RESERVE(queue->updaters, queue->updater_capacity, queue->updater_count + 1);
    queue->updaters[queue->updater_count++] = event_for(track, end);
}

void ph_track_wait(ph_scene *scene, ph_action_track *track)
{
    const ph_run_state *run = track->run;
    ph_time time = track->due + run->origin;
    bool plays = track->driving || ph_is_updating(track);
    ph_lane_remove(&scene->actions, track);
    track->format1_loop = false;
    if (run->finishing) {
        schedule(scene, track, track->due - finishing_lead);
        return;
    }
    if (plays && scene->actions.stepping) {
        ph_time elapsed = ph_clip_elapsed(&track->clip, scene->time - run->origin);
        if (track->driving)
            ph_motion_apply(scene, run->node, &track->clip.motion, elapsed);
        else if (time > scene->time && elapsed != track->reported)
            time = scene->time; /* an updater is called at the end of each step */
        plays = time > scene->time;
    }
    track->shown = true;
    if (plays && track->driving)
        ph_lane_add(&scene->actions, track);
    else if (plays)
        add_updater(&scene->actions.queue, track, time);
    else
        schedule(scene, track, time);
}

/* An updater is due in every step. Those that end in this one go first, so that the rest stay in
 * the order in which they were last called, and need no sorting. */
static void schedule_updaters(ph_event_queue *queue, ph_time now)
{
    for (int i = 0; i < queue->updater_count; i++)
        if (queue->updaters[i].key < now)
            *append(queue) = queue->updaters[i];
    for (int i = 0; i < queue->updater_count; i++)
        if (queue->updaters[i].key >= now) {
            ph_heap_item *event = append(queue);
            *event = queue->updaters[i];
            event->key = now;
        }
    queue->updater_count = 0;
}

/* A counting sort, which puts the events of a step nearly in order of time. */
static void presort_events(ph_event_queue *queue, ph_time start, ph_time step)
{
    int count = queue->count - queue->served;
    if (count == 0)
        return;
    ph_heap_item *events = queue->sorted + queue->served;
    int ordered = 1;
    while (ordered < count && events[ordered - 1].key <= events[ordered].key)
        ordered++;
    if (ordered == count)
        return;
    int buckets = 4 * count;
    PH_RESERVE(queue->scratch, queue->scratch_capacity, count);
    PH_RESERVE(queue->bucket_ends, queue->bucket_capacity, buckets + 1);
    int *ends = memset(queue->bucket_ends, 0, ((size_t)buckets + 1) * sizeof *ends);
    float scale = (float)buckets / (float)(step + 1);
#define BUCKET_OF(event) (int)ph_clamp((float)((event).key - start) * scale, 0, (float)buckets)
    for (int i = 0; i < count; i++) {
        queue->scratch[i] = events[i];
        ends[BUCKET_OF(events[i])]++;
    }
    for (int i = 0, sum = 0; i <= buckets; i++)
        ends[i] = sum += ends[i];
    for (int i = count - 1; i >= 0; i--)
        events[--ends[BUCKET_OF(queue->scratch[i])]] = queue->scratch[i];
#undef BUCKET_OF
}

/* A merge sort, from the bottom up. It is quick where the events are in order already. */
static void sort_events(ph_event_queue *queue)
{
    int count = queue->count;
    PH_RESERVE(queue->scratch, queue->scratch_capacity, count);
    for (int width = 1; width < count; width *= 2) {
        for (int first = queue->served; first + width < count; first += 2 * width) {
            ph_heap_item *out = queue->sorted + first;
            const ph_heap_item *right = out + width;
            const ph_heap_item *end =
                first + 2 * width < count ? right + width : queue->sorted + count;
            if (ph_heap_before(right - 1, right))
                continue;
            for (int i = 0; i < width; i++)
                queue->scratch[i] = out[i];
            for (const ph_heap_item *left = queue->scratch; out < right;) {
                bool take_right = right < end && ph_heap_before(right, left);
                *out++ = *(take_right ? right : left);
                right += take_right;
                left += !take_right;
            }
        }
    }
}

/* With many actions, most of the time goes on waiting for memory. So this asks for the memory of
 * three tracks that will be needed soon, following each one's pointers a little further. */
PH_INLINE void prefetch(const ph_scene *scene, const ph_action_track *far,
                        const ph_action_track *middle, const ph_action_track *near)
{
    ph_prefetch(far, sizeof *far);
    ph_prefetch(middle->part, sizeof *middle->part);
    ph_prefetch(middle->run, sizeof *middle->run);
    const ph_action_node *part = near->part;
    ph_prefetch(part->next ? part->next : part, sizeof *part);
    ph_prefetch(part->parent ? part->parent : part, sizeof *part);
    uint32_t slot = near->run->node.slot;
    __builtin_prefetch(&scene->nodes.family[slot]);
    __builtin_prefetch(&scene->nodes.now.position[slot]);
    __builtin_prefetch(&scene->nodes.now.rotation[slot]);
    __builtin_prefetch(&scene->nodes.now.scale[slot]);
    if ((int)slot < scene->actions.node_capacity)
        __builtin_prefetch(&scene->actions.of_node[slot]);
}

void ph_actions_wake(ph_scene *scene, ph_time until)
{
    ph_actions *actions = &scene->actions;
    ph_event_queue *queue = &actions->queue;
    for (;;) {
        const ph_heap_item *next =
            queue->served < queue->count ? &queue->sorted[queue->served] : NULL;
        bool added = queue->added.count && (!next || ph_heap_before(queue->added.items, next));
        if (!(added || next) || (added ? queue->added.items : next)->key > until)
            return;
        if (!added && queue->served + 6 < queue->count && actions->live > CACHED_RUNS)
            prefetch(scene, next[6].value, next[4].value, next[2].value);
        ph_heap_item event = added ? ph_heap_pop(&queue->added) : queue->sorted[queue->served++];
        if (!is_current(&event))
            continue;
        if (event.key > actions->clock) {
            actions->clock = event.key;
            actions->chained = 0;
        }
        ph_action_track *track = event.value;
        (track->format1_loop ? ph_format1_wake : ph_track_wake)(scene, track);
    }
}

/* Most runs that start between steps are one motion with no `on_start`. They can begin before the
 * sweep, which then moves them. Any other run could affect those after it, so this stops there. */
static void begin_new_motions(ph_scene *scene)
{
    ph_event_queue *queue = &scene->actions.queue;
    for (sort_events(queue); queue->served < queue->count; queue->served++) {
        ph_action_track *track = queue->sorted[queue->served].value;
        const ph_action *recipe = &track->part->recipe;
        if (!is_current(&queue->sorted[queue->served]))
            continue;
        if (track->state != PH_TRACK_ANNOUNCE || recipe->on_start || recipe->kind >= PH_DO_PLAY ||
            recipe->speed > 0 || recipe->seconds < PH_LEAST_SECONDS)
            return;
        ph_track_begin_motion(scene, track);
        ph_track_wait(scene, track);
    }
}

void ph_actions_step(ph_scene *scene, ph_time step)
{
    ph_actions *actions = &scene->actions;
    ph_event_queue *queue = &actions->queue;
    if (queue->count > 0 && !ph_has_listener(scene, &ph_action_started))
        begin_new_motions(scene);
    scene->time += step;
    actions->stepping = true;
    actions->chained = 0;

    /* A motion at its very start needs its exact value, which ph_track_wait gives it. */
    ph_batches_sweep(scene, step > 0 ? (double)scene->time : INFINITY);
    for (int i = actions->ended_count - 1; i >= 0; i--) {
        ph_action_track **ended = actions->ended;
        if (i >= 12 && actions->live > CACHED_RUNS)
            prefetch(scene, ended[i - 12], ended[i - 8], ended[i - 4]);
        ended[i]->batch = NULL;
        ph_track_wait(scene, ended[i]);
        if (scene->format1_timing && !ended[i]->batch)
            ph_format1_swept(scene, ended[i]);
    }
    while (queue->timers.count > 0 && queue->timers.items->key <= scene->time)
        *append(queue) = ph_heap_pop(&queue->timers);
    presort_events(queue, scene->time - step, step);
    schedule_updaters(queue, scene->time);

    sort_events(queue);
    actions->waking = true;
    ph_actions_wake(scene, scene->time);
    queue->served = queue->count = 0;
    actions->stepping = actions->waking = false;
    actions->clock = scene->time;
    actions->depth = 0;
}
