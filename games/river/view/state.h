/* The view's data, which the camera, the animations and view.c share. */
#ifndef GAMES_RIVER_VIEW_STATE_H
#define GAMES_RIVER_VIEW_STATE_H

#include "river/model/match.h"
#include "river/view/props.h"

#include <playhouse/action.h>
#include <playhouse/camera.h>
#include <playhouse/paint.h>

/* The root is moved and clicked, and is exactly on its spot at rest. The actor is its child, which
 * turns, dances and cowers. The marker points the figure out for a hint. */
typedef struct river_figure {
    ph_node root, actor, marker;
} river_figure;

/* The window, and the parts of it that the interface leaves free during play and after a verdict.
 */
typedef struct river_frame {
    ph_vec2 window;
    ph_rect play, verdict;
    float panel_width; /* of a panel that covers the middle of `verdict`; 0 for none */
    float foot_room;   /* under `play`, for the head counts */
} river_frame;

static inline bool river_upright(ph_vec2 window) { return window.x < 0.9F * window.y; }
/* A phone on its side. */
static inline bool river_low_window(ph_vec2 window) { return window.y < 600 && window.x >= 900; }

typedef struct river_circle {
    ph_vec3 center;
    float radius;
} river_circle;

typedef struct river_view {
    const river_match *match;
    river_layout layout;
    river_motion motion;
    river_props props;
    river_figure figures[RIVER_MAX_FIGURES];
    ph_node boat, torch, ring;
    ph_node show;       /* runs the scene that is acted out for a verdict */
    river_circle focus; /* where a verdict is animated; its radius is 0 while there is none */
    float heading;      /* along x while the boat is rowed; else 0 */
    river_frame frame;
    ph_camera camera_from, camera_to;
    ph_running camera_move;
    ph_random cosmetic_random;
} river_view;

#endif
