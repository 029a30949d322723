/* The match as it is seen: figures and a boat that move to where the model says they are. */
#ifndef GAMES_RIVER_VIEW_VIEW_H
#define GAMES_RIVER_VIEW_VIEW_H

#include "river/model/match.h"
#include "river/view/land.h"

#include <playhouse/action.h>
#include <playhouse/camera.h>
#include <playhouse/paint.h>

/* The root is moved and clicked, and is exactly on its spot at rest. The actor below it turns and
 * acts, which may depend on the window and decides nothing. */
typedef struct river_pawn {
    ph_node root, actor, marker;
} river_pawn;

/* The window, and the parts of it that the interface leaves free during play and for a verdict. */
typedef struct river_frame {
    ph_vec2 window;
    ph_rect play, verdict;
} river_frame;

/* Whether a window of this shape sees the crossing from behind the near bank, not from the side. */
static inline bool river_upright(ph_vec2 window) { return window.x < 0.9F * window.y; }
/* The level direction in which it looks. */
static inline ph_vec3 river_ahead(ph_vec2 window)
{
    return river_upright(window) ? ph_v3(1, 0, 0) : ph_v3(0, 0, -1);
}

typedef struct river_circle {
    ph_vec3 center;
    float radius;
} river_circle;

typedef struct river_view {
    const river_match *match;
    river_layout layout;
    river_motion motion;
    river_props props;
    river_pawn pawns[RIVER_MAX_FIGURES];
    ph_node boat, ring;
    ph_node drama;          /* carries the actions of a verdict */
    river_circle spotlight; /* where it is acted out; of no radius while there is none */
    float heading;          /* along x, while the boat is rowed; else 0 */
    river_frame frame;
    ph_camera glide[2]; /* from and to */
    ph_running gliding;
    ph_random whims;
} river_view;

/* Builds the scene about the match's present moment. The view must stay where it is. */
void river_view_open(river_view *view, ph_scene *scene, const river_match *match,
                     const river_play_rules *rules);
/* Removes all that it spawned. */
void river_view_close(river_view *view, ph_scene *scene);

/* The figure that a node belongs to, or -1. */
int river_view_figure(const river_view *view, ph_node node);
bool river_view_busy(const river_view *view, const ph_scene *scene);

/* Has the figure jump or walk to where it now belongs. */
void river_view_send(river_view *view, ph_scene *scene, int figure);
void river_view_row(river_view *view, ph_scene *scene, river_place to, ph_callback *landed,
                    void *user);
/* Drops whatever is going on and brings everyone to the present moment, `at_once` or quickly. */
void river_view_catch_up(river_view *view, ph_scene *scene, bool at_once);
/* Points out the figures in the mask. */
void river_view_mark(river_view *view, ph_scene *scene, uint32_t figures);

/* ---- framing.c ---- */

/* Fits the picture to the window. It costs nothing while the frame stays the same. */
void river_view_frame(river_view *view, ph_scene *scene, const river_frame *frame);
/* Takes the camera to the spotlight, or without one to the whole field. */
void river_view_aim(river_view *view, ph_scene *scene, float seconds);

/* ---- drama.c ---- */

/* Sets a figure's mood, facing and stance to suit the moment. */
void river_view_pose(river_view *view, ph_scene *scene, int figure);
/* The same for all who are at rest. */
void river_view_pose_all(river_view *view, ph_scene *scene);
/* The same with no turn shown, for when the player has changed sides. */
void river_view_face_player(river_view *view, ph_scene *scene);
/* Acts out the present moment's verdict, in place of any other. */
void river_view_act(river_view *view, ph_scene *scene);
/* Now and then someone hops or looks about. `user` is the view. */
void river_view_fidget(ph_scene *scene, ph_node node, void *user);

#endif
