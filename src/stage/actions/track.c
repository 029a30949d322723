/* The state machine that takes a track through its recipe.
 *
 * A callback may cancel, pause or finish the run that called it. So each state sets the next one
 * before it calls anything, and the track stops if its version has changed afterwards. */
#include "../model_hooks.h"
#include "../stage.h"

/* A repeat that goes round this often in no time is stuck. An endless one may do so once, as when
 * a guard starts at the first point of a route. */
enum { MAX_IDLE_TURNS = 1000000, MAX_ENDLESS_IDLE_TURNS = 2 };

ph_action_track *ph_track_fork(ph_scene *scene, ph_run_state *run, ph_action_node *part,
                               ph_track_state state)
{
    ph_action_track *track = ph_free_list_take(&scene->actions.spare_tracks, sizeof *track);
    track->next = run->tracks;
    track->previous = NULL;
    if (run->tracks)
        run->tracks->previous = track;
    run->tracks = track;
    track->run = run;
    track->part = part;
    track->due = run->now;
    track->state = state;
    track->reversing = state == PH_TRACK_REVERSE;
    track->turn = track->reversing ? (uint8_t)part->count++ : 0;
    track->driving = false;
    ph_track_wait(scene, track);
    return track;
}

void ph_track_end(ph_scene *scene, ph_action_track *track)
{
    if (track->driving && !track->run->paused)
        ph_driver_interrupt(scene, track);
    ph_lane_remove(&scene->actions, track);
    *(track->previous ? &track->previous->next : &track->run->tracks) = track->next;
    if (track->next)
        track->next->previous = track->previous;
    track->version++;
    ph_free_list_return(&scene->actions.spare_tracks, track);
}

static void go(ph_action_track *track, ph_action_node *part, ph_track_state state)
{
    track->part = part;
    track->state = state;
}

static void announce(ph_scene *scene, ph_action_track *track)
{
    const ph_run_state *run = track->run;
    track->state = PH_TRACK_ENTER;
    if (!run->internal && scene->events.count > 0)
        ph_publish(scene, &ph_action_started, &(ph_action_event){run->handle, run->node});
}

static void enter(ph_scene *scene, ph_action_track *track)
{
    track->state = PH_TRACK_BEGIN;
    if (track->run->node_removed)
        ph_run_end(scene, track->run);
    else if (track->part->recipe.on_start)
        track->part->recipe.on_start(scene, track->run->node, track->part->recipe.user);
}

static void start_clip(ph_scene *scene, ph_action_track *track)
{
    ph_motion_clip *clip = &track->clip;
    const ph_action *recipe = clip->motion.recipe;
    clip->began = track->run->now;
    track->state = PH_TRACK_WAIT;
    track->due = clip->began + ph_clip_duration(clip);
    track->reported = clip->first;
    track->shown = false;
    if (recipe->kind == PH_DO_PLAY)
        ph_play_sound(scene, recipe->sound);
    else if (recipe->kind == PH_DO_REMOVE)
        ph_run_remove_node(scene, track);
    else if (ph_plays_model(recipe))
        ph_linked_models->begin_clip(scene, track);
}

void ph_track_begin_motion(ph_scene *scene, ph_action_track *track)
{
    const ph_action *recipe = &track->part->recipe;
    if (ph_property_of(recipe) != PH_NO_PROPERTY)
        ph_driver_claim(scene, track, recipe);
    if (!ph_motion_plan(scene, track->run->node, recipe, &track->clip.motion)) {
        ph_driver_release(&scene->actions, track);
        track->driving = false;
        ph_run_end(scene, track->run);
        return;
    }
    track->clip.first = 0;
    track->clip.last = track->clip.motion.length;
    start_clip(scene, track);
}

static void begin(ph_scene *scene, ph_action_track *track)
{
    ph_action_node *part = track->part;
    const ph_action *recipe = &part->recipe;
    part->began = part->turned = track->run->now;
    part->count = 0;
    if (track->run->node_removed) {
        ph_run_end(scene, track->run);
    } else if (recipe->kind < PH_DO_SEQUENCE) {
        ph_track_begin_motion(scene, track);
    } else if (recipe->part_count == 0 || (recipe->kind == PH_DO_REPEAT && recipe->times == 0)) {
        track->state = PH_TRACK_TURN;
    } else {
        go(track, part->following, PH_TRACK_ENTER);
        if (recipe->kind != PH_DO_PARALLEL)
            return;
        part->count = recipe->part_count;
        for (ph_action_node *branch = part->following->next; branch; branch = branch->next)
            ph_track_fork(scene, track->run, branch, PH_TRACK_ENTER);
    }
}

static bool is_call(const ph_motion *motion)
{
    return motion->recipe->kind == PH_DO_DELAY && motion->length == 0 && motion->recipe->on_done;
}

static void reverse(ph_scene *scene, ph_action_track *track)
{
    const ph_motion *motion = &track->clip.motion;
    if (ph_property_of(motion->recipe) != PH_NO_PROPERTY)
        ph_driver_claim(scene, track, motion->recipe);
    start_clip(scene, track);
    if (is_call(motion))
        motion->recipe->on_done(scene, track->run->node, motion->recipe->user);
}

/* Calls a user's updater. Returns whether the track must wait for the next step. */
static bool update(ph_scene *scene, ph_action_track *track)
{
    ph_run_state *run = track->run;
    ph_motion_clip *clip = &track->clip;
    const ph_motion *motion = &clip->motion;
    if (run->finishing && clip->last == PH_UNTIMED) {
        clip->last = track->reported;
        track->state = PH_TRACK_ARRIVE;
        return false;
    }
    ph_time now = run->finishing ? track->due : scene->actions.clock - run->origin;
    ph_time elapsed = ph_clip_elapsed(clip, now);
    if (elapsed == track->reported && elapsed != clip->last)
        return true;
    ph_progress progress = {0, (float)ph_seconds(elapsed),
                            (float)ph_seconds(elapsed - track->reported), motion->recipe};
    if (motion->length != PH_UNTIMED)
        progress.t = elapsed == motion->length
                         ? 1
                         : ph_eased(motion->recipe->ease, (float)elapsed / (float)motion->length);
    track->reported = elapsed;
    run->now = now;
    if (elapsed == clip->last)
        track->state = PH_TRACK_ARRIVE;
    ph_running handle = run->handle;
    void *user = ph_plays_model(motion->recipe) ? track : motion->recipe->user;
    if (motion->recipe->update(scene, run->node, progress, user))
        return track->state == PH_TRACK_WAIT;
    if (ph_is_running(scene, handle) && track->state == PH_TRACK_WAIT) {
        clip->last = elapsed;
        track->due = now;
        track->state = PH_TRACK_ARRIVE;
    }
    return false;
}

static void arrive(ph_scene *scene, ph_action_track *track)
{
    const ph_motion_clip *clip = &track->clip;
    const ph_motion *motion = &clip->motion;
    track->due = track->run->now;
    if (track->driving) {
        ph_motion_apply(scene, track->run->node, motion, clip->last);
        ph_driver_release(&scene->actions, track);
    }
    if (track->part->yoyo &&
        (track->driving || is_call(motion) || motion->recipe->kind == PH_DO_PLAY ||
         motion->recipe->kind == PH_DO_CUSTOM))
        ph_record_clip(&scene->actions, track, clip->last);
    track->driving = false;
    track->state = track->part->recipe.yoyo ? PH_TRACK_TURN : PH_TRACK_LEAVE;
    if (track->reversing)
        ph_track_end(scene, track);
}

static void turn(ph_scene *scene, ph_action_track *track)
{
    track->part->turned = track->run->now;
    track->part->count = 0;
    track->state = track->part->recipe.yoyo ? PH_TRACK_REWIND : PH_TRACK_LEAVE;
    if (track->state == PH_TRACK_REWIND && track->run->node_removed)
        ph_run_end(scene, track->run);
}

/* A clip that ended some time before the turn begins again, backwards, that long after the turn.
 * Returns whether the track must wait. It waits after each fork, to let the new track go first. */
static bool rewind_yoyo(ph_scene *scene, ph_action_track *track)
{
    ph_action_node *yoyo = track->part;
    ph_played_clip *played = yoyo->played;
    ph_time mirrored = played ? played->clip.began + ph_clip_duration(&played->clip) : yoyo->began;
    if (2 * yoyo->turned - mirrored > track->run->now) {
        track->due = 2 * yoyo->turned - mirrored;
        return true;
    }
    if (!played) {
        track->state = PH_TRACK_LEAVE;
        return false;
    }
    ph_motion_clip *back = &ph_track_fork(scene, track->run, yoyo, PH_TRACK_REVERSE)->clip;
    *back = (ph_motion_clip){0, played->clip.last, played->clip.first, played->clip.motion};
    if (back->motion.length == 0) {
        back->motion.from = played->clip.motion.to;
        back->motion.to = played->clip.motion.from;
    }
    yoyo->played = played->earlier;
    ph_free_list_return(&scene->actions.spare_clips, played);
    return true;
}

static void leave(ph_scene *scene, ph_action_track *track)
{
    ph_run_state *run = track->run;
    ph_callback *on_done = track->part->recipe.on_done;
    void *user = track->part->recipe.user;
    ph_action_event event = {run->handle, run->node};
    bool completes = !track->part->parent && !run->internal;
    /* A run is over before anyone is told, so that they find its node free. */
    if (track->part->parent)
        track->state = PH_TRACK_NEXT;
    else
        ph_run_end(scene, run);
    if (on_done)
        on_done(scene, event.node, user);
    if (completes && scene->events.count > 0)
        ph_publish(scene, &ph_action_completed, &event);
}

static void repeat(ph_scene *scene, ph_action_track *track, ph_action_node *part)
{
    ph_run_state *run = track->run;
    bool endless = part->recipe.times == PH_ENDLESS;
    if (endless ? run->finishing : ++part->count == part->recipe.times) {
        go(track, part, PH_TRACK_TURN);
        return;
    }
    bool idle = part->turned == run->now;
    run->idle_turns = idle ? run->idle_turns + 1 : 0;
    if (endless)
        part->count = idle ? part->count + 1 : 0;
    part->turned = run->now;
    go(track, part->following, PH_TRACK_ENTER);
    if (run->idle_turns > MAX_IDLE_TURNS || (endless && part->count == MAX_ENDLESS_IDLE_TURNS)) {
        ph_refuse(scene, "a repeat was stopped: it goes round and round and takes no time");
        ph_run_end(scene, run);
    }
}

static void go_on(ph_scene *scene, ph_action_track *track)
{
    ph_action_node *parent = track->part->parent;
    if (parent->recipe.kind == PH_DO_PARALLEL) {
        if (--parent->count == 0)
            go(track, parent, PH_TRACK_TURN);
        else if (track->run->node_removed)
            ph_run_end(scene, track->run);
        else
            ph_track_end(scene, track);
    } else if (track->part->next) {
        go(track, track->part->next, PH_TRACK_ENTER);
    } else if (parent->recipe.kind == PH_DO_REPEAT) {
        repeat(scene, track, parent);
    } else {
        go(track, parent, PH_TRACK_TURN);
    }
}

/* Does the work of one state, and returns whether the track must wait. */
static bool proceed(ph_scene *scene, ph_action_track *track)
{
    ph_track_state state = track->state;
    if (state == PH_TRACK_WAIT && track->due > track->run->now)
        return true;
    if (state == PH_TRACK_REWIND)
        return rewind_yoyo(scene, track);
    if (state == PH_TRACK_ANNOUNCE)
        announce(scene, track);
    else if (state == PH_TRACK_ENTER)
        enter(scene, track);
    else if (state == PH_TRACK_BEGIN)
        begin(scene, track);
    else if (state == PH_TRACK_REVERSE)
        reverse(scene, track);
    else if (state == PH_TRACK_WAIT || state == PH_TRACK_ARRIVE)
        arrive(scene, track);
    else if (state == PH_TRACK_TURN)
        turn(scene, track);
    else if (state == PH_TRACK_LEAVE)
        leave(scene, track);
    else
        go_on(scene, track);
    return false;
}

void ph_track_wake(ph_scene *scene, ph_action_track *track)
{
    ph_run_state *run = track->run;
    uint32_t version = ++track->version;
    bool waits = false;
    scene->actions.depth = track->due == 0 ? run->depth + 1 : 0;
    if (ph_is_updating(track))
        waits = update(scene, track);
    else if (track->due > run->now)
        run->now = track->due;
    while (!waits && track->version == version)
        waits = proceed(scene, track);
    if (track->version == version)
        ph_track_wait(scene, track);
}
