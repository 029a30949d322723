/* The director's insides, shared by the files of the shell. */
#ifndef PLAYHOUSE_SHELL_STACK_H
#define PLAYHOUSE_SHELL_STACK_H

#include "shell/match.h"
#include "ui/host.h"

#include <playhouse/storage.h>

/* How a scene finds its director and its run. */
typedef struct ph_backstage {
    ph_director *director;
    ph_match *match;
} ph_backstage;

ph_backstage *ph_backstage_of(ph_scene *scene);

/* One scene of the stack. The shell's own controllers, which play or replay a game, put a match in
 * front of their empty scene, and that is then what is drawn and clicked. */
typedef struct ph_storey {
    const ph_controller *controller;
    ph_scene *scene;
    void *self;
    ph_match *match;
    double rate;   /* of its clock; 0 is paused */
    ph_time carry; /* since its last tick */
    bool waiting;  /* at the start screen, whatever the match's own phase */
    bool watched;  /* a replay: the keyboard is the viewer's, not the game's */
    bool working;  /* it changes from frame to frame although its clock stands */
    /* All optional. */
    void (*interrupt)(void *self);                 /* focus was lost, or the machine slept */
    void (*advanced)(void *self);                  /* after a batch of ticks */
    bool (*shortcut)(void *self, const char *key); /* true keeps the key from the interface */
} ph_storey;

typedef struct ph_change {
    bool pop;
    const ph_controller *push;
    void *self;
} ph_change;

/* A frame as the player saw it. */
typedef struct ph_view {
    ph_sight *sight;
    ph_camera camera;
    ph_vec2 window, jolt;
    ph_moment moment;
    bool valid;
    double shown_at; /* infinite until it has been shown */
} ph_view;

/* One being made, one on the screen, and the one before for clicks that come late. */
enum { PH_VIEWS = 3, PH_NOTICES = 3 };

typedef struct ph_notice {
    char text[sizeof(ph_error)];
    double until;
} ph_notice;

/* What the latest frames cost, for the debug overlay. */
typedef struct ph_frame_log {
    float seconds[120];
    int count;
    int draw_calls, triangles;
} ph_frame_log;

struct ph_director {
    ph_director_desc desc;       /* with the settings and the window as they are now */
    char data_dir[PH_PATH_SIZE]; /* the copy that `desc` points to */
    float pixel_ratio;
    ph_quality machine_quality; /* what PH_QUALITY_AUTO stands for, once a frame has been drawn */
    ph_ui *ui;
    ph_ui_outcome outcome; /* of the latest pass */
    struct ph_player *player;

    ph_storey **stack;
    int depth, stack_capacity;
    ph_change *changes;
    int change_count, change_capacity;
    int busy;       /* callbacks under way, which changes must wait for */
    bool replaying; /* what a replayed game asks of the director is ignored */
    double leaving_since, arrived_at;

    double now;
    double ambient;          /* seconds for water and clouds, which a pause stops too */
    ph_view views[PH_VIEWS]; /* the latest first */
    const ph_view *judged;   /* the one that the click being handled was made on */
    ph_vec2 pointer;
    bool pointer_inside;
    double deaf_until; /* to the click that brings back the focus */
    ph_notice notices[PH_NOTICES];
    enum { PH_DEBUG_OFF, PH_DEBUG_FIGURES, PH_DEBUG_COLLIDERS, PH_DEBUG_STATES } debugging;
    bool unexpected; /* a script has found the game otherwise than it should be */
    ph_frame_log frames;
};

/* NULL when the stack is empty. */
ph_storey *ph_top(const ph_director *director);
/* The storey whose controller was given this scene. */
ph_storey *ph_storey_of(ph_scene *scene);
/* Puts another match in front; frames of the one before no longer count. */
void ph_show_match(ph_storey *storey, ph_match *match);
/* The share of a tick by which the top scene is drawn on from its last but one. */
float ph_director_blend(const ph_director *director);
ph_phase ph_director_phase(const ph_director *director);

/* Carries out the changes of scene that have been asked for, if their fade is over or `at_once`. */
void ph_apply_changes(ph_director *director, bool at_once);
/* How far the picture is faded out, 0 to 1. */
float ph_director_fade(const ph_director *director);
/* Runs one pass of the interface, with or without an input. */
void ph_describe_ui(ph_director *director, const ph_input *input, bool visible);
/* Whether the next frame would be the same as the last, unless input comes. */
bool ph_director_is_still(const ph_director *director);
/* ph_director_compose for a frame that may never be drawn. */
void ph_compose(ph_director *director, bool visible);
ph_click ph_view_click(const ph_view *view, ph_vec2 point);

/* One of `count` points that cover a circle evenly, from its middle outwards. */
static inline ph_vec2 ph_spiral(ph_vec2 middle, float radius, int index, int count)
{
    const float golden_angle = 2.39996F;
    float away = radius * sqrtf((float)index / (float)count);
    float angle = (float)index * golden_angle;
    return ph_v2(middle.x + away * ph_cos(angle), middle.y + away * ph_sin(angle));
}

/* Gives a file that the player has brought to the top scene, or else plays it. */
void ph_open_file(ph_director *director, const char *path);

/* Adds the script's `state` line, as of the latest composed frame. */
void ph_print_state(ph_director *director, ph_buffer *line);
void ph_describe_debugging(ph_director *director, ph_ui *ui);

/* Tells the player, and standard error, of trouble: the string `key` with `detail` for its {1}. */
void ph_director_complain(ph_director *director, const char *key, const char *detail);

#endif
