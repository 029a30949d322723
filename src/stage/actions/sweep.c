/* One step of all the actions, and where strands wait between steps. */
#include "../stage.h"
#include "agenda.h"

/* Taken from the times of a run that is being finished. */
static const ph_time hurry = (ph_time)1 << 62;

void ph_strand_fetch(ph_actions *actions, ph_strand *strand)
{
    if (strand->room == PH_GLIDING) {
        ph_glides_remove(&actions->glides, strand->place);
    } else if (strand->room == PH_SLEEPING) {
        ph_alarms_remove(&actions->alarms, strand->place);
    } else if (strand->room == PH_WAITING) {
        ph_strand *last = actions->waiting.items[--actions->waiting.count];
        actions->waiting.items[strand->place] = last;
        last->place = strand->place;
    }
    strand->room = PH_NOWHERE;
}

/* When the strand should next wake, in the scene's time. An updater does at the end of each step.
 */
static inline ph_time waking_time(const ph_scene *scene, const ph_strand *strand)
{
    ph_time origin = strand->run->origin;
    if (strand->due + origin > scene->time && ph_is_updating(strand) &&
        strand->told != ph_stretch_elapsed(&strand->stretch, scene->time - origin))
        return scene->time;
    return strand->due + origin;
}

static void show(ph_scene *scene, const ph_strand *strand)
{
    if (strand->driving)
        ph_motion_apply(scene, strand->run->node, &strand->stretch.motion,
                        ph_stretch_elapsed(&strand->stretch, scene->time - strand->run->origin));
}

static bool can_glide(const ph_strand *strand)
{
    const ph_stretch *stretch = &strand->stretch;
    return strand->driving && stretch->first == 0 && stretch->last == stretch->motion.length &&
           ph_is_glide(stretch->motion.recipe, stretch->motion.length);
}

static void fall_asleep(ph_scene *scene, ph_strand *strand)
{
    ph_time time = strand->due + strand->run->origin;
    ph_strand_fetch(&scene->actions, strand);
    if (time <= scene->time) {
        ph_agenda_add(&scene->actions.agenda, strand, time);
    } else {
        strand->room = PH_SLEEPING;
        ph_alarms_add(&scene->actions.alarms, strand, time);
    }
}

/* Puts a strand that has something to do at every step where the sweep will find it. */
static void keep_watch(ph_actions *actions, ph_strand *strand)
{
    ph_room room = can_glide(strand) ? PH_GLIDING : PH_WAITING;
    if (strand->room != room)
        ph_strand_fetch(actions, strand);
    if (room == PH_GLIDING) {
        ph_glides_put(&actions->glides, strand);
    } else if (strand->room == PH_NOWHERE) {
        strand->room = PH_WAITING;
        strand->place = actions->waiting.count;
        ph_strands_add(&actions->waiting, strand);
    }
}

void ph_strand_rest(ph_scene *scene, ph_strand *strand)
{
    ph_actions *actions = &scene->actions;
    if (strand->run->finishing) {
        ph_agenda_add(&actions->agenda, strand, strand->due - hurry);
        return;
    }
    if (!strand->driving && !ph_is_updating(strand)) {
        fall_asleep(scene, strand);
        return;
    }
    if (actions->stepping) {
        show(scene, strand);
        ph_time time = waking_time(scene, strand);
        if (time <= scene->time)
            ph_agenda_add(&actions->agenda, strand, time);
    }
    keep_watch(actions, strand);
}

void ph_actions_catch_up(ph_scene *scene, ph_time until)
{
    ph_actions *actions = &scene->actions;
    for (const ph_appointment *first; (first = ph_agenda_peek(&actions->agenda));) {
        if (first->time > until)
            break;
        ph_appointment due = *first;
        ph_agenda_drop(&actions->agenda, first);
        if (due.ticket != due.strand->ticket)
            continue;
        if (due.time > actions->clock) {
            actions->clock = due.time;
            actions->chained = 0;
        }
        if (due.time >= 0)
            actions->turn = due.order;
        if (ph_strand_wake(scene, due.strand))
            ph_strand_rest(scene, due.strand);
    }
}

/* Whether the strand's run is new, and is one motion that takes time, with no `on_start`. */
static bool starts_quietly(const ph_strand *strand)
{
    const ph_action *recipe = &strand->part->recipe;
    return strand->phase == PH_ANNOUNCE && !recipe->on_start && recipe->kind < PH_DO_PLAY &&
           recipe->speed == 0 && recipe->seconds >= PH_LEAST_SECONDS;
}

/* Most runs that were started between steps can begin before the sweep, and be moved by it. The
 * first that cannot might affect the rest, which therefore keep their turns. */
static void launch(ph_scene *scene)
{
    ph_agenda *agenda = &scene->actions.agenda;
    for (const ph_appointment *first; (first = ph_agenda_peek(agenda));) {
        ph_strand *strand = first->strand;
        bool stands = first->ticket == strand->ticket;
        if (stands && !starts_quietly(strand))
            return;
        ph_agenda_drop(agenda, first);
        if (stands) {
            ph_strand_begin_motion(scene, strand);
            ph_strand_rest(scene, strand);
        }
    }
}

/* Moves the nodes, and lists the strands that are due. */
static void sweep(ph_scene *scene)
{
    ph_actions *actions = &scene->actions;
    actions->fallen_due.count = 0;
    if (actions->glides.count > 0)
        ph_glides_sweep(scene, &actions->fallen_due);
    while (actions->alarms.count > 0 && actions->alarms.heap->time <= scene->time) {
        ph_strands_add(&actions->fallen_due, actions->alarms.heap->strand);
        ph_strand_fetch(actions, actions->alarms.heap->strand);
    }
    for (int i = 0; i < actions->waiting.count; i++) {
        ph_strand *strand = actions->waiting.items[i];
        show(scene, strand);
        if (waking_time(scene, strand) <= scene->time)
            ph_strands_add(&actions->fallen_due, strand);
    }
}

/* A plain run that has its node to itself can affect nothing else. Until the first appointment,
 * nothing else can affect it either, so up to then it needs no place on the agenda. */
static void share_out(ph_scene *scene)
{
    ph_actions *actions = &scene->actions;
    ph_strands *due = &actions->fallen_due;
    bool watched =
        ph_has_listener(scene, &ph_action_started) || ph_has_listener(scene, &ph_action_completed);
    int loners = 0;
    for (int i = 0; i < due->count; i++) {
        ph_strand *strand = due->items[i];
        const ph_run_state *run = strand->run;
        if (!watched && run->plain && !run->next && !run->previous)
            due->items[loners++] = strand;
        else
            ph_agenda_add(&actions->agenda, strand, waking_time(scene, strand));
    }
    const ph_appointment *first = ph_agenda_peek(&actions->agenda);
    ph_time until = first ? first->time - 1 : scene->time;
    for (int i = 0; i < loners; i++) {
        ph_strand *strand = due->items[i];
        bool waits = true;
        while (waits && strand->due + strand->run->origin <= until)
            waits = ph_strand_wake(scene, strand);
        if (waits)
            ph_strand_rest(scene, strand);
    }
}

void ph_actions_step(ph_scene *scene, ph_time step)
{
    ph_actions *actions = &scene->actions;
    if (ph_agenda_peek(&actions->agenda) && !ph_has_listener(scene, &ph_action_started))
        launch(scene);
    scene->time += step;
    actions->stepping = true;
    actions->chained = 0;
    sweep(scene);
    if (actions->fallen_due.count > 0)
        share_out(scene);
    ph_actions_catch_up(scene, scene->time);
    actions->stepping = false;
    actions->clock = scene->time;
    actions->turn = UINT64_MAX;
    actions->depth = 0;
}
