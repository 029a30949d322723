/* A strand's walk through its recipe, one phase at a time.
 *
 * A callback may cancel, pause or finish the very run that called it. So each phase names the next
 * one before it calls anything, and the strand's ticket tells whether to go on afterwards. */
#include "drivers.h"

/* A repeat that goes round this often in no time is taken to be stuck. An endless one may idle
 * once, as when a patrol begins at its first post. */
enum { MAX_IDLE_TURNS = 1000000, MAX_ENDLESS_IDLE_TURNS = 2 };

ph_strand *ph_strand_fork(ph_scene *scene, ph_run_state *run, ph_clause *part, ph_phase phase)
{
    ph_strand *strand = ph_slab_take(&scene->actions.strand_slab, sizeof *strand);
    strand->next = run->strands;
    strand->previous = NULL;
    if (run->strands)
        run->strands->previous = strand;
    run->strands = strand;
    strand->run = run;
    strand->part = part;
    strand->due = run->now;
    strand->phase = phase;
    strand->retracing = phase == PH_RETRACE;
    strand->driving = false;
    ph_strand_rest(scene, strand);
    return strand;
}

void ph_strand_end(ph_scene *scene, ph_strand *strand)
{
    if (strand->driving)
        ph_driver_unseat(&scene->actions, strand);
    ph_strand_fetch(&scene->actions, strand);
    *(strand->previous ? &strand->previous->next : &strand->run->strands) = strand->next;
    if (strand->next)
        strand->next->previous = strand->previous;
    strand->ticket++;
    ph_slab_return(&scene->actions.strand_slab, strand);
}

static void go(ph_strand *strand, ph_clause *part, ph_phase phase)
{
    strand->part = part;
    strand->phase = phase;
}

static void call(ph_scene *scene, const ph_strand *strand, ph_callback *callback, void *user)
{
    if (callback)
        callback(scene, strand->run->node, user);
}

static void announce(ph_scene *scene, ph_strand *strand)
{
    const ph_run_state *run = strand->run;
    strand->phase = PH_ENTER;
    if (!run->internal)
        ph_publish(scene, &ph_action_started, &(ph_action_event){run->handle, run->node});
}

static void enter(ph_scene *scene, ph_strand *strand)
{
    strand->phase = PH_BEGIN;
    if (strand->run->orphaned)
        ph_run_end(scene, strand->run);
    else
        call(scene, strand, strand->part->recipe.on_start, strand->part->recipe.user);
}

/* Sets the strand's stretch going. */
static void set_off(ph_scene *scene, ph_strand *strand)
{
    ph_stretch *stretch = &strand->stretch;
    const ph_action *recipe = stretch->motion.recipe;
    stretch->began = strand->run->now;
    strand->phase = PH_WAIT;
    strand->due = stretch->began + ph_stretch_span(stretch);
    strand->told = stretch->first;
    strand->driving = ph_property_of(recipe) != PH_NO_PROPERTY;
    if (strand->driving)
        ph_driver_seat(&scene->actions, strand);
    else if (recipe->kind == PH_DO_PLAY)
        ph_play_sound(scene, recipe->sound);
    else if (recipe->kind == PH_DO_REMOVE)
        ph_run_remove_node(scene, strand);
}

void ph_strand_begin_motion(ph_scene *scene, ph_strand *strand)
{
    const ph_action *recipe = &strand->part->recipe;
    if (ph_property_of(recipe) != PH_NO_PROPERTY)
        ph_driver_evict(scene, strand->run, recipe);
    if (!ph_motion_plan(scene, strand->run->node, recipe, &strand->stretch.motion)) {
        ph_run_end(scene, strand->run);
        return;
    }
    strand->stretch.first = 0;
    strand->stretch.last = strand->stretch.motion.length;
    set_off(scene, strand);
}

static void begin(ph_scene *scene, ph_strand *strand)
{
    ph_clause *part = strand->part;
    const ph_action *recipe = &part->recipe;
    part->began = part->turned = strand->run->now;
    part->count = 0;
    if (strand->run->orphaned) {
        ph_run_end(scene, strand->run);
    } else if (recipe->kind < PH_DO_SEQUENCE) {
        ph_strand_begin_motion(scene, strand);
    } else if (recipe->part_count == 0 || (recipe->kind == PH_DO_REPEAT && recipe->times == 0)) {
        strand->phase = PH_TURN;
    } else {
        go(strand, part->following, PH_ENTER);
        if (recipe->kind != PH_DO_PARALLEL)
            return;
        part->count = recipe->part_count;
        for (ph_clause *branch = part->following->next; branch; branch = branch->next)
            ph_strand_fork(scene, strand->run, branch, PH_ENTER);
    }
}

static bool is_call(const ph_motion *motion)
{
    return motion->recipe->kind == PH_DO_DELAY && motion->length == 0 && motion->recipe->on_done;
}

static void retrace(ph_scene *scene, ph_strand *strand)
{
    const ph_motion *motion = &strand->stretch.motion;
    if (ph_property_of(motion->recipe) != PH_NO_PROPERTY)
        ph_driver_evict(scene, strand->run, motion->recipe);
    set_off(scene, strand);
    if (is_call(motion))
        call(scene, strand, motion->recipe->on_done, motion->recipe->user);
}

/* Calls a user's updater. Returns whether the strand must wait for the next step. */
static bool update(ph_scene *scene, ph_strand *strand)
{
    ph_run_state *run = strand->run;
    ph_stretch *stretch = &strand->stretch;
    const ph_motion *motion = &stretch->motion;
    if (run->finishing && stretch->last == PH_UNTIMED) {
        stretch->last = strand->told;
        strand->phase = PH_LAND;
        return false;
    }
    ph_time now = run->finishing ? strand->due : scene->actions.clock - run->origin;
    ph_time elapsed = ph_stretch_elapsed(stretch, now);
    if (elapsed == strand->told && elapsed != stretch->last)
        return true;
    ph_progress progress = {0, (float)ph_seconds(elapsed),
                            (float)ph_seconds(elapsed - strand->told)};
    if (motion->length != PH_UNTIMED)
        progress.t = elapsed == motion->length
                         ? 1
                         : ph_eased(motion->recipe->ease, (float)elapsed / (float)motion->length);
    strand->told = elapsed;
    run->now = now;
    if (elapsed == stretch->last)
        strand->phase = PH_LAND;
    ph_running handle = run->handle;
    if (motion->recipe->update(scene, run->node, progress, motion->recipe->user))
        return strand->phase == PH_WAIT;
    if (ph_is_running(scene, handle) && strand->phase == PH_WAIT) {
        stretch->last = elapsed;
        strand->due = now;
        strand->phase = PH_LAND;
    }
    return false;
}

static void land(ph_scene *scene, ph_strand *strand)
{
    const ph_stretch *stretch = &strand->stretch;
    const ph_motion *motion = &stretch->motion;
    if (strand->driving) {
        ph_motion_apply(scene, strand->run->node, motion, stretch->last);
        ph_driver_unseat(&scene->actions, strand);
    }
    if (strand->part->yoyo &&
        (strand->driving || is_call(motion) || motion->recipe->kind == PH_DO_PLAY ||
         motion->recipe->kind == PH_DO_CUSTOM))
        ph_record(&scene->actions, strand, stretch->last);
    strand->driving = false;
    strand->phase = strand->part->recipe.yoyo ? PH_TURN : PH_LEAVE;
    if (strand->retracing)
        ph_strand_end(scene, strand);
}

static void turn(ph_scene *scene, ph_strand *strand)
{
    strand->part->turned = strand->run->now;
    strand->phase = strand->part->recipe.yoyo ? PH_REWIND : PH_LEAVE;
    if (strand->phase == PH_REWIND && strand->run->orphaned)
        ph_run_end(scene, strand->run);
}

/* What ended some time before the turn begins, backwards, as long after it. Returns whether the
 * strand must wait, which it does after each fork to let that go first. */
static bool rewind_tape(ph_scene *scene, ph_strand *strand)
{
    ph_clause *yoyo = strand->part;
    ph_tape *tape = yoyo->tape;
    ph_time mirrored = tape ? tape->stretch.began + ph_stretch_span(&tape->stretch) : yoyo->began;
    if (2 * yoyo->turned - mirrored > strand->run->now) {
        strand->due = 2 * yoyo->turned - mirrored;
        return true;
    }
    if (!tape) {
        strand->phase = PH_LEAVE;
        return false;
    }
    ph_stretch *back = &ph_strand_fork(scene, strand->run, yoyo, PH_RETRACE)->stretch;
    *back = (ph_stretch){0, tape->stretch.last, tape->stretch.first, tape->stretch.motion};
    if (back->motion.length == 0) {
        back->motion.from = tape->stretch.motion.to;
        back->motion.to = tape->stretch.motion.from;
    }
    yoyo->tape = tape->earlier;
    ph_slab_return(&scene->actions.tape_slab, tape);
    return true;
}

static void leave(ph_scene *scene, ph_strand *strand)
{
    ph_run_state *run = strand->run;
    ph_callback *on_done = strand->part->recipe.on_done;
    void *user = strand->part->recipe.user;
    if (strand->part->parent) {
        strand->phase = PH_RISE;
        call(scene, strand, on_done, user);
        return;
    }
    /* The run is over before anyone is told, so that they find its node free. */
    ph_action_event event = {run->handle, run->node};
    bool internal = run->internal;
    ph_run_end(scene, run);
    if (on_done)
        on_done(scene, event.node, user);
    if (!internal && scene->events.count > 0)
        ph_publish(scene, &ph_action_completed, &event);
}

static void repeat(ph_scene *scene, ph_strand *strand, ph_clause *part)
{
    ph_run_state *run = strand->run;
    bool endless = part->recipe.times == PH_ENDLESS;
    if (endless ? run->finishing : ++part->count == part->recipe.times) {
        go(strand, part, PH_TURN);
        return;
    }
    bool idle = part->turned == run->now;
    run->idle_turns = idle ? run->idle_turns + 1 : 0;
    if (endless)
        part->count = idle ? part->count + 1 : 0;
    part->turned = run->now;
    go(strand, part->following, PH_ENTER);
    if (run->idle_turns > MAX_IDLE_TURNS || (endless && part->count == MAX_ENDLESS_IDLE_TURNS)) {
        ph_refuse(scene, "a repeat was stopped: it goes round and round and takes no time");
        ph_run_end(scene, run);
    }
}

static void rise(ph_scene *scene, ph_strand *strand)
{
    ph_clause *parent = strand->part->parent;
    if (parent->recipe.kind == PH_DO_PARALLEL) {
        if (--parent->count == 0)
            go(strand, parent, PH_TURN);
        else if (strand->run->orphaned)
            ph_run_end(scene, strand->run);
        else
            ph_strand_end(scene, strand);
    } else if (strand->part->next) {
        go(strand, strand->part->next, PH_ENTER);
    } else if (parent->recipe.kind == PH_DO_REPEAT) {
        repeat(scene, strand, parent);
    } else {
        go(strand, parent, PH_TURN);
    }
}

/* Does one phase, and returns whether the strand must wait. */
static bool proceed(ph_scene *scene, ph_strand *strand)
{
    switch (strand->phase) {
    case PH_ANNOUNCE:
        announce(scene, strand);
        return false;
    case PH_ENTER:
        enter(scene, strand);
        return false;
    case PH_BEGIN:
        begin(scene, strand);
        return false;
    case PH_RETRACE:
        retrace(scene, strand);
        return false;
    case PH_WAIT:
        if (strand->due > strand->run->now)
            return true;
        __attribute__((fallthrough));
    case PH_LAND:
        strand->due = strand->run->now;
        land(scene, strand);
        return false;
    case PH_TURN:
        turn(scene, strand);
        return false;
    case PH_REWIND:
        return rewind_tape(scene, strand);
    case PH_LEAVE:
        leave(scene, strand);
        return false;
    default:
        rise(scene, strand);
        return false;
    }
}

bool ph_strand_wake(ph_scene *scene, ph_strand *strand)
{
    ph_run_state *run = strand->run;
    uint32_t ticket = ++strand->ticket;
    bool waits = false;
    scene->actions.depth = strand->due == 0 ? run->depth + 1 : 0;
    if (ph_is_updating(strand))
        waits = update(scene, strand);
    else if (strand->due > run->now)
        run->now = strand->due;
    while (!waits && strand->ticket == ticket)
        waits = proceed(scene, strand);
    return strand->ticket == ticket;
}
