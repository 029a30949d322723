/* Starting, pausing and ending runs. */
#include "drivers.h"

#include <stdlib.h>

/* Callbacks that keep starting actions which call them again in no time are cut off here. */
enum { DEEP = 3, MAX_CHAINED = 100000 };

const ph_topic ph_action_started = {"action started"};
const ph_topic ph_action_completed = {"action completed"};

void ph_actions_close(ph_actions *actions)
{
    ph_slab_free(&actions->run_slab);
    ph_slab_free(&actions->part_slab);
    ph_slab_free(&actions->strand_slab);
    ph_slab_free(&actions->tape_slab);
    ph_slab_free(&actions->leg_slab);
    free(actions->runs);
    free(actions->casts);
    free(actions->waiting.items);
    free(actions->fallen_due.items);
    free(actions->glides.blocks);
    free(actions->glides.gliders);
    free(actions->glides.soonest);
    free(actions->glides.gaps);
    free(actions->alarms.heap);
    free(actions->agenda.queue);
    free(actions->agenda.heap);
    free(actions->buckets);
}

static ph_run_state *find(const ph_scene *scene, ph_running handle)
{
    if (handle.slot == 0 || handle.slot > (uint32_t)scene->actions.run_slots)
        return NULL;
    ph_run_state *run = scene->actions.runs[handle.slot - 1];
    return run->root && run->handle.generation == handle.generation ? run : NULL;
}

static void join_cast(ph_actions *actions, ph_run_state *run)
{
    if ((int)run->node.slot >= actions->cast_capacity)
        PH_RESERVE(actions->casts, actions->cast_capacity, (int)run->node.slot + 1);
    ph_cast *cast = &actions->casts[run->node.slot];
    run->next = cast->runs;
    if (run->next)
        run->next->previous = run;
    cast->runs = run;
}

static void leave_cast(ph_actions *actions, ph_run_state *run)
{
    if (run->previous)
        run->previous->next = run->next;
    else if ((int)run->node.slot < actions->cast_capacity &&
             actions->casts[run->node.slot].runs == run)
        actions->casts[run->node.slot].runs = run->next;
    if (run->next)
        run->next->previous = run->previous;
    run->next = run->previous = NULL;
}

static ph_running start(ph_scene *scene, ph_node node, const ph_action *recipe, bool internal)
{
    ph_actions *actions = &scene->actions;
    ph_run_state *run = ph_slab_take(&actions->run_slab, sizeof *run);
    if (run->handle.slot == 0) {
        PH_RESERVE(actions->runs, actions->run_capacity, actions->run_slots + 1);
        actions->runs[actions->run_slots++] = run;
        run->handle.slot = (uint32_t)actions->run_slots;
    }
    /* An ended run has no strands left, and clearing the whole struct would be slower. */
    run->handle.generation++;
    run->node = node;
    run->origin = actions->clock;
    run->now = 0;
    run->order = actions->started++;
    run->idle_turns = 0;
    run->depth = actions->depth;
    run->paused = run->finishing = run->orphaned = false;
    run->internal = internal;
    run->next = run->previous = NULL;
    actions->live += !internal;
    if (!ph_clauses_build(scene, run, recipe)) {
        ph_run_end(scene, run);
        return (ph_running){0};
    }
    if (!internal)
        join_cast(actions, run);
    ph_strand_fork(scene, run, run->root, PH_ANNOUNCE);
    return run->handle;
}

ph_running ph_run(ph_scene *scene, ph_node node, ph_action recipe)
{
    if (node.slot && !ph_nodes_slot(&scene->nodes, node))
        ph_refuse(scene, "ph_run: the node is gone");
    else if (scene->actions.depth < DEEP || ++scene->actions.chained <= MAX_CHAINED)
        return start(scene, node, &recipe, false);
    else if (scene->actions.chained == MAX_CHAINED + 1)
        ph_refuse(scene, "ph_run: actions keep starting each other and take no time");
    return (ph_running){0};
}

void ph_run_end(ph_scene *scene, ph_run_state *run)
{
    ph_actions *actions = &scene->actions;
    while (run->strands)
        ph_strand_end(scene, run->strands);
    leave_cast(actions, run);
    ph_clauses_release(actions, run->root);
    run->root = NULL;
    actions->live -= !run->internal;
    /* One that has used up its generations is retired, so no old handle can come back. */
    if (run->handle.generation != UINT32_MAX)
        ph_slab_return(&actions->run_slab, run);
}

void ph_run_remove_node(ph_scene *scene, ph_strand *remover)
{
    ph_run_state *run = remover->run;
    for (ph_strand *strand = run->strands, *next; strand; strand = next) {
        next = strand->next;
        if (strand != remover)
            ph_strand_end(scene, strand);
    }
    run->orphaned = true;
    leave_cast(&scene->actions, run);
    ph_remove(scene, run->node);
}

void ph_actions_drop(ph_scene *scene, uint32_t slot)
{
    while (ph_has_runs(&scene->actions, slot))
        ph_run_end(scene, scene->actions.casts[slot].runs);
}

bool ph_is_running(const ph_scene *scene, ph_running action) { return find(scene, action); }

bool ph_is_busy(const ph_scene *scene, ph_node node)
{
    return (!node.slot || ph_exists(scene, node)) && ph_has_runs(&scene->actions, node.slot);
}

void ph_cancel(ph_scene *scene, ph_running action)
{
    ph_run_state *run = find(scene, action);
    if (run)
        ph_run_end(scene, run);
}

void ph_cancel_all(ph_scene *scene, ph_node node)
{
    if (ph_is_busy(scene, node))
        ph_actions_drop(scene, node.slot);
}

void ph_set_paused(ph_scene *scene, ph_running action, bool paused)
{
    ph_actions *actions = &scene->actions;
    ph_run_state *run = find(scene, action);
    if (!run || run->paused == paused || run->finishing)
        return;
    run->paused = paused;
    if (paused)
        run->paused_at = actions->clock;
    else
        run->origin += actions->clock - run->paused_at;
    /* While it is paused, other actions are free to change what it was changing. */
    for (ph_strand *strand = run->strands; strand; strand = strand->next) {
        if (paused) {
            ph_patrol_catch_up(actions, strand);
            strand->ticket++;
            ph_strand_fetch(actions, strand);
            if (strand->driving)
                ph_driver_unseat(actions, strand);
            continue;
        }
        if (strand->driving) {
            ph_driver_evict(scene, run, strand->stretch.motion.recipe);
            ph_driver_seat(actions, strand);
        }
        ph_strand_rest(scene, strand);
    }
}

void ph_finish(ph_scene *scene, ph_running action)
{
    ph_run_state *run = find(scene, action);
    if (!run || run->finishing)
        return;
    ph_set_paused(scene, action, false);
    for (ph_strand *strand = run->strands; strand; strand = strand->next)
        ph_patrol_catch_up(&scene->actions, strand);
    run->finishing = true;
    for (ph_strand *strand = run->strands; strand; strand = strand->next)
        ph_strand_rest(scene, strand);
    int depth = scene->actions.depth;
    scene->actions.finishes++;
    ph_actions_catch_up(scene, -1);
    scene->actions.finishes--;
    scene->actions.depth = depth;
}

ph_running ph_timer_start(ph_scene *scene, float seconds, ph_callback *callback, void *user)
{
    /* One that took no time could start itself again for ever. */
    seconds = ph_max(seconds, PH_LEAST_SECONDS);
    return start(scene, PH_NO_NODE, &ph_delay(seconds, .on_done = callback, .user = user), true);
}

ph_time ph_timer_left(const ph_scene *scene, ph_running timer)
{
    const ph_run_state *run = find(scene, timer);
    return run ? run->origin + ph_duration(run->root->recipe.seconds) - scene->actions.clock : 0;
}
