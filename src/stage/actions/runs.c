/* Starting, pausing and ending runs. */
#include "../model_hooks.h"
#include "../stage.h"

/* Limits for callbacks that keep starting actions, which call them again in no time. */
enum { DEEP = 3, MAX_CHAINED = 100000 };

const ph_topic ph_action_started = {"action started"};
const ph_topic ph_action_completed = {"action completed"};

void ph_actions_close(ph_actions *actions)
{
    ph_free_list_close(&actions->spare_runs);
    ph_free_list_close(&actions->spare_parts);
    ph_free_list_close(&actions->spare_tracks);
    ph_free_list_close(&actions->spare_clips);
    ph_table_free(&actions->number_drivers);
    for (int i = 0; i < PH_COUNT(actions->batches); i++)
        free(actions->batches[i].blocks);
    ph_event_queue *queue = &actions->queue;
    void *arrays[] = {actions->runs,       actions->of_node, actions->ended,
                      queue->sorted,       queue->scratch,   queue->added.items,
                      queue->timers.items, queue->updaters,  queue->bucket_ends};
    for (int i = 0; i < PH_COUNT(arrays); i++)
        free(arrays[i]);
}

static ph_run_state *find(const ph_scene *scene, ph_running handle)
{
    if (!PH_GIVEN(scene) || handle.slot == 0 || handle.slot > (uint32_t)scene->actions.run_slots)
        return NULL;
    ph_run_state *run = scene->actions.runs[handle.slot - 1];
    return run->root && run->handle.generation == handle.generation ? run : NULL;
}

static void link_to_node(ph_actions *actions, ph_run_state *run)
{
    if ((int)run->node.slot >= actions->node_capacity)
        PH_RESERVE(actions->of_node, actions->node_capacity, (int)run->node.slot + 1);
    ph_node_actions *all = &actions->of_node[run->node.slot];
    run->next = all->runs;
    if (run->next)
        run->next->previous = run;
    all->runs = run;
}

static void unlink_from_node(ph_actions *actions, ph_run_state *run)
{
    if (run->previous)
        run->previous->next = run->next;
    else if ((int)run->node.slot < actions->node_capacity &&
             actions->of_node[run->node.slot].runs == run)
        actions->of_node[run->node.slot].runs = run->next;
    if (run->next)
        run->next->previous = run->previous;
    run->next = run->previous = NULL;
}

static ph_running start(ph_scene *scene, ph_node node, const ph_action *recipe, bool internal)
{
    ph_actions *actions = &scene->actions;
    ph_run_state *run = ph_free_list_take(&actions->spare_runs, sizeof *run);
    if (run->handle.slot == 0) {
        PH_RESERVE(actions->runs, actions->run_capacity, actions->run_slots + 1);
        actions->runs[actions->run_slots++] = run;
        run->handle.slot = (uint32_t)actions->run_slots;
    }
    /* An ended run has no tracks left, and clearing the whole struct would be slower. */
    run->handle.generation++;
    run->node = node;
    run->origin = actions->clock;
    run->now = 0;
    run->order = actions->started++;
    run->idle_turns = 0;
    run->depth = actions->depth;
    run->paused = run->finishing = run->node_removed = false;
    run->internal = internal;
    run->next = run->previous = NULL;
    actions->live += !internal;
    if (!ph_parts_build(scene, run, recipe)) {
        ph_run_end(scene, run);
        return (ph_running){0};
    }
    if (!internal)
        link_to_node(actions, run);
    if (ph_linked_models)
        ph_linked_models->prepare_run(scene, run);
    ph_track_fork(scene, run, run->root, PH_TRACK_ANNOUNCE);
    return run->handle;
}

ph_running ph_run(ph_scene *scene, ph_node node, ph_action recipe)
{
    if (!PH_GIVEN(scene))
        return (ph_running){0};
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
    while (run->tracks)
        ph_track_end(scene, run->tracks);
    unlink_from_node(actions, run);
    ph_parts_release(actions, run->root);
    run->root = NULL;
    actions->live -= !run->internal;
    /* After its last generation it is never used again, so no old handle can match. */
    if (run->handle.generation != UINT32_MAX)
        ph_free_list_return(&actions->spare_runs, run);
}

void ph_run_remove_node(ph_scene *scene, ph_action_track *remover)
{
    ph_run_state *run = remover->run;
    for (ph_action_track *track = run->tracks, *next; track; track = next) {
        next = track->next;
        if (track != remover)
            ph_track_end(scene, track);
    }
    run->node_removed = true;
    unlink_from_node(&scene->actions, run);
    ph_remove(scene, run->node);
}

void ph_actions_drop(ph_scene *scene, uint32_t slot)
{
    while (ph_has_runs(&scene->actions, slot))
        ph_run_end(scene, scene->actions.of_node[slot].runs);
}

bool ph_is_running(const ph_scene *scene, ph_running action) { return find(scene, action); }

/* A miss gives PH_NO_NODE, so that must not stand for the scene, as it does in format-1 replays. */
bool ph_is_busy(const ph_scene *scene, ph_node node)
{
    return PH_GIVEN(scene) && (node.slot ? ph_exists(scene, node) : scene->format1_timing) &&
           ph_has_runs(&scene->actions, node.slot);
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
    else if (scene && !node.slot && ph_has_runs(&scene->actions, 0))
        ph_refuse(scene,
                  "ph_cancel_all: there is no node; for the scene's timers, use ph_cancel_timers");
}

void ph_cancel_timers(ph_scene *scene)
{
    if (PH_GIVEN(scene))
        ph_actions_drop(scene, 0);
}

void ph_set_paused(ph_scene *scene, ph_running action, bool paused)
{
    ph_run_state *run = find(scene, action);
    if (!run || run->paused == paused || run->finishing)
        return;
    run->paused = paused;
    if (paused)
        run->paused_at = scene->actions.clock;
    else
        run->origin += scene->actions.clock - run->paused_at;
    /* While it is paused, other actions are free to change what it was changing. */
    for (ph_action_track *track = run->tracks; track; track = track->next) {
        if (paused) {
            track->version++;
            ph_lane_remove(&scene->actions, track);
            if (track->driving)
                ph_driver_interrupt(scene, track);
            continue;
        }
        if (track->driving)
            ph_driver_claim(scene, track, track->clip.motion.recipe);
        ph_track_wait(scene, track);
    }
}

void ph_finish(ph_scene *scene, ph_running action)
{
    ph_run_state *run = find(scene, action);
    if (!run || run->finishing || !ph_scene_enter(scene, "ph_finish"))
        return;
    ph_set_paused(scene, action, false);
    run->finishing = true;
    for (ph_action_track *track = run->tracks; track; track = track->next)
        ph_track_wait(scene, track);
    int depth = scene->actions.depth;
    scene->actions.finishes++;
    ph_actions_wake(scene, -1);
    scene->actions.finishes--;
    scene->actions.depth = depth;
    ph_scene_leave(scene);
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
