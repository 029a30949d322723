/* The shell's side of playhouse/controls.h: what a scene's controls say in the present tick. */
#ifndef PLAYHOUSE_SHELL_RUN_CONTROLS_H
#define PLAYHOUSE_SHELL_RUN_CONTROLS_H

#include "shell/run/devices.h"
#include "shell/run/match.h"

#include <playhouse/camera.h>

/* Each needs a track, and a replay has room for 64. */
enum { PH_MAX_ACTIONS = 48, PH_ACTION_NAME_SIZE = 25 };

typedef struct ph_bound_action {
    char name[PH_ACTION_NAME_SIZE];
    ph_button_set buttons;
} ph_bound_action;

/* Where the player points, in window coordinates. */
typedef struct ph_pointing {
    bool present;
    ph_vec2 point, window;
} ph_pointing;

typedef struct ph_controls {
    const ph_binding *bindings;
    int binding_count;
    ph_bound_action actions[PH_MAX_ACTIONS]; /* the bindings, then single buttons as asked for */
    int action_count;
    ph_button_set bound;   /* by the bindings */
    ph_button_set claimed; /* those, the single buttons, and the controller's `claims` */

    /* What the game has asked for so far. */
    bool uses_movement, uses_look, uses_ray, wants_lock;

    /* The present tick. */
    int ticks; /* how many were played live */
    ph_button_set held, held_before;
    ph_vec2 movement, look;
    float wheel;
    ph_camera camera;
    ph_pointing pointing;
} ph_controls;

ph_controls *ph_controls_of(ph_scene *scene);
/* Call just before each tick of live play. Takes from `devices` what that tick is to see. */
void ph_controls_sample(ph_scene *scene, ph_devices *devices, ph_pointing pointing);
/* Whether the player is doing anything with them in the present tick. */
bool ph_controls_are_active(const ph_controls *controls);

#endif
