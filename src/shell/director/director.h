/* The director's own data, and the calls that the rest of the shell makes on it. */
#ifndef PLAYHOUSE_SHELL_DIRECTOR_DIRECTOR_H
#define PLAYHOUSE_SHELL_DIRECTOR_DIRECTOR_H

#include "shell/run/controls.h"
#include "shell/run/link.h"
#include "shell/save/history.h"
#include "shell/save/settings.h"
#include "ui/host.h"

/* One scene of the stack. The shell's own controllers, which play or replay a game, have an empty
 * scene and a match. The match's scene is then the one that is drawn and clicked. */
typedef struct ph_stack_entry {
    const ph_controller *controller;
    ph_scene *scene;
    void *self;
    ph_match *match;
    uint32_t sound_owner; /* see ph_mixer_play */
    double rate;          /* of its clock; 0 is paused */
    ph_time carry;        /* since its last tick */
    bool waiting;         /* at the start screen, whatever the match's own phase */
    bool watched;         /* a replay: keys go to the viewer, not to the game */
    bool working;         /* it changes from frame to frame although its clock is stopped */
    ph_buffer address;    /* it has none while `chars` is NULL */
    char title[2 * PH_NAME_SIZE];
    /* All optional. */
    void (*interrupt)(void *self);                 /* the player has turned to something else */
    void (*advanced)(void *self);                  /* after a batch of ticks */
    bool (*shortcut)(void *self, const char *key); /* true keeps the key from the interface */
    bool (*guards_run)(void *self); /* true if leaving would lose a run; it then asks the player */
} ph_stack_entry;

typedef struct ph_scene_change {
    bool pop;
    const ph_controller *push;
    void *self;
} ph_scene_change;

/* A frame as the player saw it. */
typedef struct ph_shown_frame {
    ph_sight *sight;
    ph_camera camera;
    ph_vec2 window, shake;
    ph_moment moment;
    bool valid;
    double shown_at; /* infinite until it has been shown */
} ph_shown_frame;

enum { PH_NOTICES = 3 };

typedef struct ph_notice {
    char text[sizeof(ph_error)];
    double until;
} ph_notice;

/* A message that stays until it is answered. There is none while its title is empty. */
typedef struct ph_alert {
    ph_buffer title, text;
    bool asks_to_quit;
} ph_alert;

/* What the latest frames cost, for the debug overlay. */
typedef struct ph_frame_log {
    float seconds[120];
    int count;
    int draw_calls, triangles;
} ph_frame_log;

/* The latest button that the pointer pressed. */
typedef struct ph_press {
    char id[PH_ID_SIZE];
    ph_vec2 point, center; /* of the pointer, and of the button */
    double time;
} ph_press;

/* The press of the pointer that the scene is following. */
typedef struct ph_drag_state {
    bool active, moved;
    ph_vec2 start;
} ph_drag_state;

/* An on-screen button, or the stick if `code` is 0. In window coordinates. */
typedef struct ph_touch_control {
    int code;
    ph_vec2 center;
    float radius;
} ph_touch_control;

/* A finger that holds such a control. The stick's centre moves with its finger. */
typedef struct ph_finger {
    int id, code;
    ph_vec2 center;
    float radius;
} ph_finger;

typedef struct ph_touch_state {
    bool in_use; /* the player's latest press was a finger's */
    int pointer; /* the id of the finger that acts as the pointer */
    ph_finger fingers[10];
    int finger_count;
    ph_touch_control controls[PH_MAX_BINDINGS + 1];
    int control_count;
    struct {
        int id;
        ph_vec2 point;
    } pinch[2]; /* the first two fingers on the screen */
    int pinch_count;
} ph_touch_state;

/* A gamepad, where it stands in for the keyboard or the mouse. */
typedef struct ph_pad_state {
    int direction, stick_direction; /* codes of the d-pad, or 0; the first repeats */
    double repeat_at, advanced_at;
    bool in_use; /* its stick has moved since the mouse last did */
    bool pointing, clicking;
} ph_pad_state;

struct ph_director {
    ph_director_desc desc; /* with the settings and the window as they are now */
    ph_host host;
    float pixel_ratio;
    ph_quality machine_quality;  /* what PH_QUALITY_AUTO stands for, once a frame has been drawn */
    ph_quality fallback_quality; /* what is drawn if the driver cannot draw the chosen one, or 0 */
    ph_ui *ui;
    ph_ui_outcome outcome;    /* of the latest pass */
    const ph_sound *ui_sound; /* to play with the next frame */

    ph_stack_entry **stack;
    int depth, stack_capacity;
    ph_scene_change *changes;
    int change_count, change_capacity;
    int busy; /* callbacks that are running; a change of scene waits for them */
    uint32_t sound_owners;
    double leaving_since, arrived_at;

    double now;
    double ambient;                       /* seconds for water and clouds; a pause stops them */
    ph_shown_frame shown[PH_KEPT_FRAMES]; /* the latest first */

    const ph_shown_frame *clicked; /* the frame of the click that is being handled */
    ph_vec2 pointer;
    bool pointer_inside;
    bool lock_refused;      /* the player has freed the mouse; the next click locks it again */
    double refocused_until; /* the click that brings back the focus does nothing else */
    double guarded_until;   /* a screen that has just come up takes no clicks */
    ph_press press;
    bool deliberate; /* the input is a script's `press`, which is never a slip of the hand */
    ph_devices devices;
    ph_drag_state drag;
    ph_touch_state touch;
    ph_pad_state pad;
    void (*after_advance)(ph_director *director); /* optional; for input that lasts */

    ph_save save;
    ph_saved_settings saved_settings;
    ph_history_store history;
    double history_read_at;
    double retry_at;    /* when to try the failed writes again; 0 while there are none */
    bool record_failed; /* at the latest try */
    bool has_earned;    /* a win or a score, since the program started */
    char last_rules_file[PH_PATH_SIZE];
    char player_name[PH_LINK_NAME_SIZE]; /* for links; it is never saved */

    ph_notice notices[PH_NOTICES];
    ph_alert alert;
    enum { PH_DEBUG_OFF, PH_DEBUG_NUMBERS, PH_DEBUG_COLLIDERS, PH_DEBUG_STATES } debugging;
    ph_frame_log frames;
};

/* Whether none of its callbacks is running. */
static inline bool ph_is_idle(const ph_director *director) { return director && !director->busy; }

/* NULL when the stack is empty. */
static inline ph_stack_entry *ph_top(const ph_director *director)
{
    return director && director->depth > 0 ? director->stack[director->depth - 1] : NULL;
}

/* ---- stack.c ---- */

/* The entry whose controller was given this scene. */
ph_stack_entry *ph_entry_of(ph_scene *scene);
/* Shows another match. Clicks no longer go to frames of the one before. */
void ph_show_match(ph_stack_entry *entry, ph_match *match);
/* How far the top scene is drawn from its last tick but one to its last, in PH_BLEND_STEPS. */
int ph_blend_steps(const ph_director *director);
/* The same as a fraction. */
float ph_director_blend(const ph_director *director);
ph_phase ph_director_phase(const ph_director *director);
/* Pauses whatever the top scene is doing, and has it save. */
void ph_interrupt(ph_director *director);
/* Carries out the changes of scene that were asked for, if their fade is over or `at_once`. */
void ph_apply_changes(ph_director *director, bool at_once);
/* Leaves the top scene for the one under it, or for the menu; false if there is neither. */
bool ph_leave_for_menu(ph_director *director);
/* Asks for all scenes to be unloaded. */
void ph_pop_all(ph_director *director);
/* How far the picture is faded out, 0 to 1. */
float ph_director_fade(const ph_director *director);

/* ---- address.c ---- */

/* The subcommand that opens this scene; "" for the menu, and NULL for any other. */
const char *ph_screen_name(const ph_director *director, const ph_controller *controller);
/* What goes before an address to make it a link. `program` may be NULL. */
const char *ph_site_of(const struct ph_program *program);
void ph_offer_rules(ph_director *director, const ph_rules *rules);

/* ---- steering.c ---- */

/* Whether the top scene is being played, with no screen of the shell over it. */
bool ph_is_steering(const ph_director *director);
/* Whether it reads held keys or sticks, so that those are not free for the interface. */
bool ph_reads_controls(const ph_director *director);
/* Whether the mouse should be locked now. */
bool ph_wants_lock(const ph_director *director);
/* Whether a gamepad moves a pointer here, and not the focus or a character. */
bool ph_pad_points(const ph_director *director);
/* Call before each tick. */
void ph_sample_controls(ph_director *director);

/* ---- drag.c ---- */

/* Calls the top scene's `drag` at the pointer, if a press has begun or begins with this. */
void ph_give_drag(ph_director *director, ph_drag_stage stage);
void ph_give_zoom(ph_director *director, ph_vec2 point, float factor);
/* Takes every input, and zooms while two fingers move. */
void ph_follow_pinch(ph_director *director, const ph_input *input);
/* Releases every key, button and finger. */
void ph_release_all(ph_director *director);

/* ---- touch_controls.c ---- */

/* Returns how many of them are on the screen now. */
int ph_place_touch_controls(const ph_director *director, ph_touch_control *placed);
void ph_paint_touch_controls(const ph_director *director, ph_ui *ui);
void ph_describe_pad_pointer(const ph_director *director, ph_ui *ui);

/* ---- messages.c ---- */

/* Tells the player the string `key`, with `value` for its {1}. `details` go to standard error. */
void ph_director_warn(ph_director *director, const char *key, const char *value,
                      const char *details);
bool ph_has_notices(const ph_director *director);
void ph_describe_messages(ph_director *director, ph_ui *ui);

/* ---- player_data.c ---- */

/* A long history is read over several frames. */
enum { PH_HISTORY_FILES_PER_FRAME = 4 };

void ph_open_player_data(ph_director *director);
/* Writes all that is queued, and the settings if they have changed. Tells the player of a failure.
 */
void ph_flush_player_data(ph_director *director);
/* Whether all is saved. If not, asks the player whether to quit all the same. */
bool ph_may_quit(ph_director *director);
/* Takes up the runs that other copies have saved. Unless `whole`, it is quick enough for a frame.
 */
void ph_refresh_history(ph_director *director, bool whole);
/* Writes the match to the file that the program was told to record to, if any. */
void ph_record_match(ph_director *director, const ph_match *match);

/* ---- debug.c ---- */

void ph_describe_debugging(ph_director *director, ph_ui *ui);

/* ---- frame.c ---- */

/* Runs one pass of the interface, with or without an input. */
void ph_describe_ui(ph_director *director, const ph_input *input, bool visible);
/* Whether the next frame would be the same as the last, unless input comes. */
bool ph_director_is_still(const ph_director *director);
/* ph_director_compose, for a frame that may never be drawn. */
void ph_compose(ph_director *director, bool visible);

/* ---- shown_frame.c ---- */

ph_click ph_frame_click(const ph_shown_frame *frame, ph_vec2 point);
/* Where the frame shows a point of the world; false if that is behind the camera. */
bool ph_frame_project(const ph_shown_frame *frame, ph_vec3 world, ph_vec2 *point);

/* What can take a click away from a game's things. */
#define PH_CLICKABLE ((ph_filter){~(PH_LAYER(PH_LAYER_SCENERY) | PH_LAYER(PH_LAYER_IGNORED))})

/* One of `count` points that cover a circle evenly, from its middle outwards. */
static inline ph_vec2 ph_spiral(ph_vec2 middle, float radius, int index, int count)
{
    const float golden_angle = 2.39996F;
    float away = radius * sqrtf((float)index / (float)count);
    float angle = (float)index * golden_angle;
    return ph_v2(middle.x + away * ph_cos(angle), middle.y + away * ph_sin(angle));
}

#endif
