/* How actions run.
 *
 * ph_run copies a recipe into a tree of action nodes (recipe.c) and makes a run (runs.c). A track
 * walks that tree (track.c), forking at a parallel, until it must wait for a motion (motion.c) to
 * end. It waits in a batch of motions of the same kind and ease (batch.c). A delay or a custom
 * action waits in the event queue.
 *
 * A step (step.c) first sweeps the batches, which moves the nodes and finds the motions that end.
 * The event queue then wakes those tracks in order of time. Each goes on from the instant when it
 * was due, so no time is lost between one action and the next. */
#ifndef PLAYHOUSE_STAGE_ACTIONS_ACTIONS_H
#define PLAYHOUSE_STAGE_ACTIONS_ACTIONS_H

#include "core/free_list.h"
#include "core/heap.h"
#include "motion.h"

#include <playhouse/table.h>

/* A motion played from one point to another, forwards or backwards. */
typedef struct ph_motion_clip {
    ph_time began;       /* by the run's clock */
    ph_time first, last; /* the time elapsed in the motion, at each end of the clip */
    ph_motion motion;
} ph_motion_clip;

/* The clips that a yo-yo has played, latest first. Playing them backwards works for any tree. */
typedef struct ph_played_clip {
    struct ph_played_clip *earlier;
    ph_motion_clip clip;
} ph_played_clip;

/* One part of a recipe that is running. */
typedef struct ph_action_node {
    struct ph_action_node *following; /* in the order written; for a combinator, its first part */
    struct ph_action_node *parent, *next;
    struct ph_action_node *yoyo; /* the nearest at or above it */
    ph_played_clip *played;
    ph_time began, turned; /* `turned`: when a repeat began this turn, or a yo-yo turned back */
    int rank;              /* in the order written */
    int count;             /* a repeat's turns, a parallel's unfinished parts, or a yo-yo's forks */
    bool may_take_time;
    ph_action recipe;
} ph_action_node;

/* What a track does next with its part. */
typedef enum ph_track_state {
    PH_TRACK_ANNOUNCE, /* publish the start of the run */
    PH_TRACK_ENTER,    /* call on_start */
    PH_TRACK_BEGIN,
    PH_TRACK_REVERSE, /* begin a clip backwards, for a yo-yo */
    PH_TRACK_WAIT,    /* for its clip to end */
    PH_TRACK_ARRIVE,
    PH_TRACK_TURN,   /* back, if the part is a yo-yo */
    PH_TRACK_REWIND, /* fork a track for each clip that the yo-yo played */
    PH_TRACK_LEAVE,  /* call on_done */
    PH_TRACK_NEXT    /* go to the next part, or to the parent */
} ph_track_state;

typedef struct ph_action_track {
    struct ph_action_track *next, *previous; /* in its run */
    struct ph_run_state *run;
    ph_action_node *part;
    struct ph_motion_batch *batch; /* where it waits, or NULL */
    int lane;                      /* in that batch */
    uint32_t version;              /* goes up to cancel any event that it has in the queue */
    ph_time due;                   /* by the run's clock */
    ph_track_state state;
    bool reversing;    /* it plays one clip backwards for the yo-yo `part`, and ends */
    bool driving;      /* its clip changes a property that no other clip has taken over */
    bool shown;        /* its clip has given that property a value */
    bool format1_loop; /* see format1.c */
    uint8_t turn;      /* of a reversing track, among those of its yo-yo */
    ph_motion_clip clip;
    ph_time reported; /* the elapsed time that an updater was last given */
} ph_action_track;

typedef struct ph_run_state {
    struct ph_run_state *next, *previous; /* on its node */
    ph_running handle;
    ph_node node;
    ph_action_node *root;
    ph_action_track *tracks;
    ph_time origin; /* the scene's time minus the run's own */
    ph_time now;    /* its own time, as far as its tracks have got */
    ph_time paused_at;
    uint64_t order;
    int idle_turns; /* of repeats, since time last passed */
    int depth;      /* how many runs, each started by the one before, led to it in one instant */
    bool paused, finishing;
    bool internal; /* a timer of the kit's own, which the game cannot see */
    bool node_removed;
} ph_run_state;

/* The actions on one node or, for slot 0, on the scene. */
typedef struct ph_node_actions {
    ph_run_state *runs;
    ph_action_track *drivers[PH_PROPERTY_NUMBER]; /* of each property */
} ph_node_actions;

typedef struct ph_number_driver {
    const float *key;
    ph_action_track *track;
} ph_number_driver;

typedef struct ph_motion_batch {
    struct ph_motion_block *blocks;
    int count, block_capacity;
} ph_motion_batch;

/* An event wakes a track: its key is the time, and its value the track. The events of a step are
 * sorted once, which is faster than a heap, and shows what memory to fetch next. */
typedef struct ph_event_queue {
    ph_heap_item *sorted, *scratch;
    int *bucket_ends; /* for sorting */
    int served, count, capacity, scratch_capacity, bucket_capacity;
    ph_heap added;          /* after the sort */
    ph_heap timers;         /* for later steps */
    ph_heap_item *updaters; /* custom actions that wait for the next step; the key is their end */
    int updater_count, updater_capacity;
} ph_event_queue;

enum { PH_EASES = PH_EASE_BOUNCE + 1, PH_MAX_PARTS = 500000 };

typedef struct ph_actions {
    ph_free_list spare_runs, spare_parts, spare_tracks, spare_clips;
    ph_run_state **runs; /* by the slot of a handle */
    int run_slots, run_capacity;
    ph_node_actions *of_node; /* by slot */
    int node_capacity;
    ph_table number_drivers;
    int live;
    uint64_t started;

    ph_motion_batch batches[PH_FORMULAS * PH_EASES];
    ph_action_track **ended; /* what the latest sweep took out of them */
    int ended_count, ended_capacity;
    ph_event_queue queue;
    bool stepping, waking;
    ph_time clock; /* the instant of the current event; between steps, the scene's time */
    int finishes;  /* calls of ph_finish that have not returned */
    int depth;     /* for runs that start now */
    int chained;   /* deep runs started in this instant */
} ph_actions;

static inline ph_time ph_clip_duration(const ph_motion_clip *clip)
{
    return clip->last > clip->first ? clip->last - clip->first : clip->first - clip->last;
}

/* The time elapsed in its motion when the run's clock reads `now`. */
static inline ph_time ph_clip_elapsed(const ph_motion_clip *clip, ph_time now)
{
    ph_time gone = now > clip->began ? now - clip->began : 0;
    if (gone >= ph_clip_duration(clip))
        return clip->last;
    return clip->last > clip->first ? clip->first + gone : clip->first - gone;
}

static inline ph_action_node *ph_yoyo_above(const ph_action_node *part)
{
    return part->parent ? part->parent->yoyo : NULL;
}

static inline bool ph_is_updating(const ph_action_track *track)
{
    return track->state == PH_TRACK_WAIT && track->clip.motion.recipe->kind == PH_DO_CUSTOM;
}

static inline bool ph_has_runs(const ph_actions *actions, uint32_t slot)
{
    return (int)slot < actions->node_capacity && actions->of_node[slot].runs;
}

/* ---- recipe.c ---- */
/* Copies the recipe into the run's parts, or refuses it. In both cases they must be released. */
bool ph_parts_build(ph_scene *scene, ph_run_state *run, const ph_action *recipe);
void ph_parts_release(ph_actions *actions, ph_action_node *root);

/* ---- runs.c ---- */
void ph_actions_close(ph_actions *actions);
void ph_run_end(ph_scene *scene, ph_run_state *run);
/* Removes the run's node. The run lasts long enough to report that it is complete. */
void ph_run_remove_node(ph_scene *scene, ph_action_track *remover);
/* Ends the actions of a node. */
void ph_actions_drop(ph_scene *scene, uint32_t slot);
/* A timer for the kit's own use. It is not counted, published, or cancelled with the game's. */
ph_running ph_timer_start(ph_scene *scene, float seconds, ph_callback *callback, void *user);
ph_time ph_timer_left(const ph_scene *scene, ph_running timer);

/* ---- track.c ---- */
ph_action_track *ph_track_fork(ph_scene *scene, ph_run_state *run, ph_action_node *part,
                               ph_track_state state);
void ph_track_end(ph_scene *scene, ph_action_track *track);
/* Plans the motion that is its part, and starts it. */
void ph_track_begin_motion(ph_scene *scene, ph_action_track *track);
/* Does all that the track has to do at the instant when it is due, and leaves it waiting. */
void ph_track_wake(ph_scene *scene, ph_action_track *track);

/* ---- drivers.c ---- */
/* Makes the track the driver of the property that `recipe` changes, and stops any earlier one. */
void ph_driver_claim(ph_scene *scene, ph_action_track *track, const ph_action *recipe);
void ph_driver_release(ph_actions *actions, const ph_action_track *track);
/* Releases it in the middle of its clip, with the property as it is at this instant. */
void ph_driver_interrupt(ph_scene *scene, const ph_action_track *track);
/* Adds the track's clip, as far as `last`, to those played by every yo-yo above it. */
void ph_record_clip(ph_actions *actions, const ph_action_track *track, ph_time last);

/* ---- step.c ---- */
/* Advances the scene's time, and everything with it. */
void ph_actions_step(ph_scene *scene, ph_time step);
/* Puts the track in a batch or in the event queue. */
void ph_track_wait(ph_scene *scene, ph_action_track *track);
/* Wakes the tracks whose events are no later than `until`. */
void ph_actions_wake(ph_scene *scene, ph_time until);

/* ---- batch.c ---- */
void ph_lane_add(ph_actions *actions, ph_action_track *track);
/* Does nothing to a track that is in no batch. */
void ph_lane_remove(ph_actions *actions, ph_action_track *track);
/* Moves the tracks that are due by `until` to `ended`, and evaluates the rest. */
void ph_batches_sweep(ph_scene *scene, double until);

/* ---- format1.c ---- */
/* For a track that the sweep has just found to be due. */
void ph_format1_swept(ph_scene *scene, ph_action_track *track);
/* In place of ph_track_wake, for a track with `format1_loop`. */
void ph_format1_wake(ph_scene *scene, ph_action_track *track);

#endif
