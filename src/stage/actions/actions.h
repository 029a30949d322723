/* How actions run.
 *
 * ph_run copies a recipe into a tree of parts (recipe.c), and makes a run (runs.c). A strand walks
 * that tree (strand.c), forking at a parallel, until it must wait for a motion (motion.c) to end.
 *
 * A step first sweeps all that waits, which moves the nodes and finds what has fallen due (sweep.c,
 * glides.c, alarms.c). The agenda then wakes those strands in order of time (agenda.c). Each
 * carries on from the very instant that it was due, so no time is lost between one action and the
 * next. */
#ifndef PLAYHOUSE_STAGE_ACTIONS_ACTIONS_H
#define PLAYHOUSE_STAGE_ACTIONS_ACTIONS_H

#include "motion.h"
#include "slab.h"

/* A motion played from one point to another, forwards or backwards. */
typedef struct ph_stretch {
    ph_time began;       /* by the run's clock */
    ph_time first, last; /* the time elapsed in the motion, at either end */
    ph_motion motion;
} ph_stretch;

/* What a yo-yo has seen happen, latest first. Playing that backwards works for any tree. */
typedef struct ph_tape {
    struct ph_tape *earlier;
    ph_stretch stretch;
} ph_tape;

/* One move of a patrol, and all that the sweep needs to know of it. */
typedef struct ph_leg {
    const struct ph_leg *next;
    ph_vec3 from, to;
    int32_t length;
    ph_ease ease;
} ph_leg;

/* One part of a recipe that is running. */
typedef struct ph_clause {
    struct ph_clause *following; /* in the order written; a combinator's first part follows it */
    struct ph_clause *parent, *next;
    struct ph_clause *yoyo; /* the nearest at or above it */
    ph_tape *tape;
    ph_leg *leg;           /* if it is part of a patrol */
    ph_time began, turned; /* `turned`: when a repeat began this turn, or a yo-yo turned back */
    int rank;              /* in the order written */
    int count;             /* of a repeat's turns, or of a parallel's parts under way */
    bool may_take_time;
    ph_action recipe;
} ph_clause;

/* What a strand does next with its part. */
typedef enum ph_phase {
    PH_ANNOUNCE, /* tell of the run's start */
    PH_ENTER,    /* call on_start */
    PH_BEGIN,
    PH_RETRACE, /* begin a stretch for a yo-yo */
    PH_WAIT,    /* for its stretch to end */
    PH_LAND,
    PH_TURN,   /* back, if the part is a yo-yo */
    PH_REWIND, /* fork a strand for each stretch on the tape */
    PH_LEAVE,  /* call on_done */
    PH_RISE    /* to the part above */
} ph_phase;

/* Where a strand waits. */
typedef enum ph_room {
    PH_NOWHERE,
    PH_SLEEPING, /* with nothing to do until it is due */
    PH_GLIDING,
    PH_WAITING /* for any other motion, which is looked at in every step */
} ph_room;

typedef struct ph_strand {
    struct ph_strand *next, *previous; /* of its run */
    struct ph_run_state *run;
    ph_clause *part;
    ph_time due;     /* by the run's clock */
    uint32_t ticket; /* changes whenever an appointment made for it is void */
    ph_phase phase;
    ph_room room;
    int place;      /* in that room */
    bool retracing; /* it plays one stretch for the yo-yo `part`, and ends */
    bool driving;   /* its stretch changes a property, which nothing has taken over */
    ph_stretch stretch;
    ph_time told;                  /* the elapsed time that an updater last heard */
    struct ph_strand *same_bucket; /* among those that drive numbers */
} ph_strand;

typedef struct ph_run_state {
    struct ph_run_state *next, *previous; /* on its node */
    ph_running handle;
    ph_node node;
    ph_clause *root;
    ph_strand *strands;
    ph_time origin; /* the scene's time less the run's own */
    ph_time now;    /* its own time, as far as its strands have got */
    ph_time paused_at;
    uint64_t order;
    int idle_turns; /* of repeats since time last passed */
    int depth;      /* how many runs, each started by the last, led to it in one instant */
    bool paused, finishing;
    bool plain;    /* one thing at a time, on its own node, with no callback */
    bool internal; /* the kit's own timer, which the game knows nothing of */
    bool orphaned; /* it has removed its node */
} ph_run_state;

/* The actions on one node or, for slot 0, on the scene. */
typedef struct ph_cast {
    ph_run_state *runs;
    ph_strand *drivers[PH_NUMBER]; /* of each property */
} ph_cast;

/* A strand's turn to wake. */
typedef struct ph_appointment {
    ph_time time;   /* negative while its run is being finished, which puts it first */
    uint64_t order; /* of its run, then of its part */
    ph_strand *strand;
    uint32_t ticket;
} ph_appointment;

typedef struct ph_agenda {
    ph_appointment *queue, *heap;
    int served, queued, queue_capacity;
    int heaped, heap_capacity;
} ph_agenda;

typedef struct ph_strands {
    ph_strand **items;
    int count, capacity;
} ph_strands;

/* Straight moves, the commonest motion, laid out to be swept several at a time. */
typedef struct ph_glides {
    struct ph_glide_block *blocks;
    ph_time *soonest; /* for each block, a time before which none of its moves ends */
    struct ph_glider *gliders;
    int count, block_capacity, glider_capacity;
    int *gaps; /* places left by moves that have ended since the last sweep */
    int gaps_filled, gap_count, gap_capacity;
} ph_glides;

typedef struct ph_alarm {
    ph_time time;
    ph_strand *strand;
} ph_alarm;

typedef struct ph_alarms {
    ph_alarm *heap;
    int count, capacity;
} ph_alarms;

typedef struct ph_actions {
    ph_slab run_slab, part_slab, strand_slab, tape_slab, leg_slab;
    ph_run_state **runs; /* by the slot of a handle */
    int run_slots, run_capacity;
    ph_cast *casts;
    int cast_capacity;
    int live;
    uint64_t started;

    ph_strands waiting, fallen_due;
    ph_glides glides;
    ph_alarms alarms;
    ph_agenda agenda;

    ph_strand **buckets; /* the drivers of numbers, hashed by address */
    int bucket_count, numbers_driven;

    bool stepping;
    ph_time clock; /* the instant being acted on; between steps, the scene's time */
    uint64_t turn; /* the `order` of the latest appointment; between steps, past them all */
    int finishes;  /* calls of ph_finish under way */
    int depth;     /* for runs that start now */
    int chained;   /* deep runs started in this instant */
} ph_actions;

enum {
    PH_RANK_BITS = 20,
    PH_MAX_PARTS = 500000,
    PH_LONGEST_GLIDE = 1 << 29 /* 12 minutes; two such times add up within 32 bits */
};

static inline uint64_t ph_order_of(const ph_strand *strand)
{
    /* A yo-yo that is rewinding lets the strands that it forked go first. */
    uint64_t rank = 2 * (uint64_t)strand->part->rank + (strand->phase == PH_REWIND);
    return strand->run->order << PH_RANK_BITS | rank;
}

static inline bool ph_is_glide(const ph_action *recipe, ph_time length)
{
    return recipe->kind == PH_DO_MOVE && recipe->ease <= PH_EASE_IN_OUT && length > 0 &&
           length < PH_LONGEST_GLIDE;
}

static inline void ph_strands_add(ph_strands *list, ph_strand *strand)
{
    if (list->count == list->capacity)
        PH_RESERVE(list->items, list->capacity, list->count + 1);
    list->items[list->count++] = strand;
}

static inline ph_time ph_stretch_span(const ph_stretch *stretch)
{
    return stretch->last > stretch->first ? stretch->last - stretch->first
                                          : stretch->first - stretch->last;
}

/* The time elapsed in its motion when the run's clock reads `now`. */
static inline ph_time ph_stretch_elapsed(const ph_stretch *stretch, ph_time now)
{
    ph_time gone = now > stretch->began ? now - stretch->began : 0;
    if (gone >= ph_stretch_span(stretch))
        return stretch->last;
    return stretch->last > stretch->first ? stretch->first + gone : stretch->first - gone;
}

static inline bool ph_is_updating(const ph_strand *strand)
{
    return strand->phase == PH_WAIT && strand->stretch.motion.recipe->kind == PH_DO_CUSTOM;
}

static inline bool ph_has_runs(const ph_actions *actions, uint32_t slot)
{
    return (int)slot < actions->cast_capacity && actions->casts[slot].runs;
}

/* ---- recipe.c ---- */

/* Copies the recipe into the run's parts, or refuses it. Either way they must be released. */
bool ph_clauses_build(ph_scene *scene, ph_run_state *run, const ph_action *recipe);
void ph_clauses_release(ph_actions *actions, ph_clause *root);

/* ---- runs.c ---- */

void ph_actions_close(ph_actions *actions);
void ph_run_end(ph_scene *scene, ph_run_state *run);
/* Removes the run's node, while the run lasts long enough to report that it is complete. */
void ph_run_remove_node(ph_scene *scene, ph_strand *remover);
/* Ends the actions of a node that is being removed. */
void ph_actions_drop(ph_scene *scene, uint32_t slot);
/* A timer for the kit's own use, which is neither counted, announced nor cancelled with others. */
ph_running ph_timer_start(ph_scene *scene, float seconds, ph_callback *callback, void *user);
ph_time ph_timer_left(const ph_scene *scene, ph_running timer);

/* ---- strand.c ---- */

ph_strand *ph_strand_fork(ph_scene *scene, ph_run_state *run, ph_clause *part, ph_phase phase);
void ph_strand_end(ph_scene *scene, ph_strand *strand);
/* Plans the motion that is its part, and sets it going. */
void ph_strand_begin_motion(ph_scene *scene, ph_strand *strand);
/* Does all that the strand has to do at the instant it is due. True if it must now wait; false if
 * it has ended, or a callback has taken it in hand. */
bool ph_strand_wake(ph_scene *scene, ph_strand *strand);

/* ---- sweep.c ---- */

/* Advances the scene's time, and everything with it. */
void ph_actions_step(ph_scene *scene, ph_time step);
/* Leaves the strand to wait: in the right room, and on the agenda if it is due in this step. */
void ph_strand_rest(ph_scene *scene, ph_strand *strand);
/* Takes it out of its room. */
void ph_strand_fetch(ph_actions *actions, ph_strand *strand);
/* Wakes the strands whose appointments are no later than `until`. */
void ph_actions_catch_up(ph_scene *scene, ph_time until);

/* ---- glides.c ---- */

/* Adds the strand's move, or replaces the one it had. */
void ph_glides_put(ph_glides *glides, ph_strand *strand);
void ph_glides_remove(ph_glides *glides, int place);
/* Moves every node to where it is at the scene's time, and lists the strands that have arrived. */
void ph_glides_sweep(ph_scene *scene, ph_strands *ended);

/* ---- alarms.c ---- */

void ph_alarms_add(ph_alarms *alarms, ph_strand *strand, ph_time time);
void ph_alarms_remove(ph_alarms *alarms, int place);

/* ---- patrols.c ---- */

/* Gives legs to the parts of an endless repeat, if it is a patrol. */
void ph_patrol_plan(ph_actions *actions, ph_clause *repeat);
/* If the strand has slept through legs of a patrol, brings it to the one under way. */
void ph_patrol_catch_up(const ph_actions *actions, ph_strand *strand);

#endif
