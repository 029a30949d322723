/* Actions (tweens) move things over time. A recipe is a plain value that describes one:
 *
 *     ph_run(scene, priest, PH_SEQUENCE(
 *         ph_jump_to(seat, .height = 1.5F, .seconds = 0.4F),
 *         PH_PARALLEL(ph_scale_to(squashed, .seconds = 0.1F, .yoyo = true), ph_play(&thud)),
 *         ph_call(on_boarded, game)));
 *
 * ph_run copies the recipe, so one may be run on many nodes. A combinator, such as PH_SEQUENCE,
 * joins actions and holds pointers to them. They last only to the end of the C block, so do not
 * return a combinator from a function.
 *
 * Each action starts from where the node is at that moment, and ends exactly on its target.
 * Time that is left over goes to the next action, so the size of a step never changes the result.
 *
 * If two actions change the same position, rotation, scale, colour or number, the later one takes
 * over. The earlier one then only waits until its time is up. To add two motions together, run one
 * on the node and the other on its parent.
 *
 * Callbacks run inside ph_scene_step, after all actions have advanced to the end of the step. They
 * run in order of the time when each was due, then in the order that their recipes were run. They
 * may do anything except step or destroy their scene. An action that a callback starts, pauses,
 * cancels or takes over does so at the instant when the callback was due. */
#ifndef PLAYHOUSE_ACTION_H
#define PLAYHOUSE_ACTION_H

#include <playhouse/events.h>
#include <playhouse/node.h>
#include <playhouse/sound.h>

typedef enum ph_ease {
    PH_LINEAR,
    PH_EASE_IN, /* these three are quadratic */
    PH_EASE_OUT,
    PH_EASE_IN_OUT,
    PH_EASE_SINE,    /* in and out, for swaying and breathing */
    PH_EASE_BACK,    /* overshoots a little */
    PH_EASE_ELASTIC, /* swings past the target like a spring */
    PH_EASE_BOUNCE
} ph_ease;

/* The fraction of the way that is covered when the fraction `t` of the time has passed. */
float ph_eased(ph_ease ease, float t);

typedef void ph_callback(ph_scene *scene, ph_node node, void *user);

/* What a custom action is given at each step. */
typedef struct ph_progress {
    float t;       /* eased, 0 to 1; stays 0 without `.seconds` */
    float elapsed; /* seconds since it started; counts down on a yo-yo's way back */
    float step;    /* the change in `elapsed` since the last call */
    const struct ph_action *action; /* its recipe, for options such as `.to` and `.speed` */
} ph_progress;

/* The function of a custom action. It returns false to end the action. An action without
 * `.seconds` ends only in that way. */
typedef bool ph_updater(ph_scene *scene, ph_node node, ph_progress progress, void *user);

typedef enum ph_action_kind {
    PH_DO_DELAY,
    PH_DO_MOVE,
    PH_DO_JUMP,
    PH_DO_BALLISTIC,
    PH_DO_ARC,
    PH_DO_ROTATE,
    PH_DO_SCALE,
    PH_DO_TINT,
    PH_DO_FLOAT,
    PH_DO_PLAY,
    PH_DO_REMOVE,
    PH_DO_CUSTOM,
    PH_DO_SEQUENCE,
    PH_DO_PARALLEL,
    PH_DO_REPEAT
} ph_action_kind;

/* A recipe. Make one with the macros below. */
typedef struct ph_action {
    ph_action_kind kind;

    /* Options. Each kind uses those that make sense for it. */
    float seconds;
    float speed; /* in place of `seconds`: units a second, or degrees for a rotation */
    ph_ease ease;
    float height, gravity, floor, pitch, max_pitch;
    bool yoyo; /* there and back again, which takes twice as long */
    union {
        bool relative; /* the target is added to the start */
        bool loop;     /* of a model's clip; see model.h */
    };
    bool plays_clip; /* set by ph_play_clip */
    ph_callback *on_start, *on_done;
    void *user;

    /* What the macros fill in: one of each union, by kind. */
    union {
        ph_vec3 to;
        ph_color color;
        float target;
        ph_node other;
        struct {
            int times, part_count;
        };
        struct {
            const char *clip;
            float fade, offset;
        };
    };
    union {
        float *value;
        const ph_sound *sound;
        ph_updater *update;
        const struct ph_action *parts;
    };
    void *context; /* data for a custom kind, so that `user` is free for callbacks */
} ph_action;

#define PH_ACTION(what, ...) ((ph_action){.kind = (what), __VA_ARGS__})

/* ph_move_to(position, .seconds or .speed): in a straight line. */
#define ph_move_to(...) PH_ACTION(PH_DO_MOVE, .to = __VA_ARGS__)
#define ph_move_by(...) PH_ACTION(PH_DO_MOVE, .relative = true, .to = __VA_ARGS__)
/* ph_jump_to(position, .height, .seconds): along a parabola `height` above the straight line. */
#define ph_jump_to(...) PH_ACTION(PH_DO_JUMP, .to = __VA_ARGS__)
#define ph_jump_by(...) PH_ACTION(PH_DO_JUMP, .relative = true, .to = __VA_ARGS__)
/* ph_throw(velocity, .gravity, .seconds or .floor): flies like a thrown ball. Without `.seconds`,
 * it ends when it falls to y = floor. If it never gets above the floor, it ends when it stops
 * rising. A throw that would never fall is refused. */
#define ph_throw(...) PH_ACTION(PH_DO_BALLISTIC, .to = __VA_ARGS__)
/* ph_arc_to(position, .speed, .pitch, .max_pitch): flies to the target in a curve, at a constant
 * speed. It aims above the target by an angle: `pitch` times the fraction of the distance that is
 * left, but `max_pitch` at most. */
#define ph_arc_to(...) PH_ACTION(PH_DO_ARC, .to = __VA_ARGS__)
/* ph_rotate_to(euler degrees, .seconds or .speed): the short way round. */
#define ph_rotate_to(...) PH_ACTION(PH_DO_ROTATE, .to = __VA_ARGS__)
/* ph_rotate_by(degrees about each of the node's own axes, ...): 360 makes a full turn. */
#define ph_rotate_by(...) PH_ACTION(PH_DO_ROTATE, .relative = true, .to = __VA_ARGS__)
/* ph_scale_to(scale, .seconds) */
#define ph_scale_to(...) PH_ACTION(PH_DO_SCALE, .to = __VA_ARGS__)
/* ph_tint_to(color, .seconds) */
#define ph_tint_to(...) PH_ACTION(PH_DO_TINT, .color = __VA_ARGS__)
/* ph_float_to(&number, target, .seconds): the variable must exist until the action ends. */
#define ph_float_to(number, ...) PH_ACTION(PH_DO_FLOAT, .value = (number), .target = __VA_ARGS__)
/* ph_delay(seconds) */
#define ph_delay(...) PH_ACTION(PH_DO_DELAY, .seconds = __VA_ARGS__)
/* These three take no time. Nothing that comes after ph_remove_self is run. */
#define ph_call(callback, data) PH_ACTION(PH_DO_DELAY, .on_done = (callback), .user = (data))
#define ph_play(effect) PH_ACTION(PH_DO_PLAY, .sound = (effect))
#define ph_remove_self() PH_ACTION(PH_DO_REMOVE, .seconds = 0)
/* ph_custom(updater, .user, .seconds): calls your function at each step. */
#define ph_custom(...) PH_ACTION(PH_DO_CUSTOM, .update = __VA_ARGS__)

/* ---- Combinators, which may hold each other ---- */

#define PH_PARTS(...)                          \
    .parts = (const ph_action[]){__VA_ARGS__}, \
    .part_count = (int)(sizeof((const ph_action[]){__VA_ARGS__}) / sizeof(ph_action))

/* One after another. */
#define PH_SEQUENCE(...) PH_ACTION(PH_DO_SEQUENCE, PH_PARTS(__VA_ARGS__))
/* All at once, until the longest ends. */
#define PH_PARALLEL(...) PH_ACTION(PH_DO_PARALLEL, PH_PARTS(__VA_ARGS__))
/* The sequence `count` times. */
#define PH_REPEAT(count, ...) PH_ACTION(PH_DO_REPEAT, .times = (count), PH_PARTS(__VA_ARGS__))
/* The sequence without end. One that takes no time is refused. */
#define PH_FOREVER(...) PH_REPEAT(PH_ENDLESS, __VA_ARGS__)
/* Plays the sequence forwards and then backwards. ph_call and ph_play happen again on the way back.
 * The `on_start` and `on_done` of the other parts are not called again. */
#define PH_YOYO(...) PH_ACTION(PH_DO_SEQUENCE, .yoyo = true, PH_PARTS(__VA_ARGS__))
/* PH_WITH(action, .on_start, .on_done, .user): options for a combinator. */
#define PH_WITH(action, ...) \
    PH_ACTION(PH_DO_SEQUENCE, .parts = (const ph_action[]){action}, .part_count = 1, __VA_ARGS__)

enum { PH_ENDLESS = -1 };

/* ---- Running ---- */

/* One run of a recipe. Safe to keep: once it has ended, calls on it do nothing. */
typedef struct ph_running {
    uint32_t slot, generation;
} ph_running;

/* Starts the recipe on a node or, with PH_NO_NODE, on the scene (for timers). Returns {0} if it is
 * refused; see ph_scene_error. Its time counts from now, but nothing happens until the scene is
 * stepped. */
ph_running ph_run(ph_scene *scene, ph_node node, ph_action recipe);
bool ph_is_running(const ph_scene *scene, ph_running action);
/* Whether any action runs on the node itself. False for PH_NO_NODE. */
bool ph_is_busy(const ph_scene *scene, ph_node node);
void ph_set_paused(ph_scene *scene, ph_running action, bool paused);
/* Stops it where it is, with no more callbacks. */
void ph_cancel(ph_scene *scene, ph_running action);
/* Cancels the node's actions. With PH_NO_NODE, as from a click that missed, it does nothing. */
void ph_cancel_all(ph_scene *scene, ph_node node);
/* Cancels the actions that were run with PH_NO_NODE. */
void ph_cancel_timers(ph_scene *scene);
/* Skips to its end, calling every callback. An endless repeat ends after its current turn. */
void ph_finish(ph_scene *scene, ph_running action);

/* Published when a whole recipe starts and when it completes, with a ph_action_event. */
extern const ph_topic ph_action_started, ph_action_completed;

typedef struct ph_action_event {
    ph_running action;
    ph_node node;
} ph_action_event;

#endif
