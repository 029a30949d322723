/* The match as it is seen: figures and a boat that move to where the model says they are. */
#ifndef GAMES_RIVER_VIEW_VIEW_H
#define GAMES_RIVER_VIEW_VIEW_H

#include "river/model/match.h"
#include "river/view/land.h"

#include <playhouse/action.h>

/* The root is moved and clicked, and is exactly on its spot at rest. The actor below it turns and
 * acts, which may depend on the window and decides nothing. */
typedef struct river_pawn {
    ph_node root, actor, marker;
} river_pawn;

typedef struct river_view {
    const river_match *match;
    river_layout layout;
    river_motion motion;
    river_props props;
    river_pawn pawns[RIVER_MAX_FIGURES];
    ph_node boat, ring;
    ph_node drama;  /* carries the actions of a verdict */
    float heading;  /* along x, while the boat is rowed; else 0 */
    ph_vec2 window; /* that the camera was framed for */
    ph_rect area;
    ph_random whims;
} river_view;

/* Builds the scene about the match's present moment. The view must stay where it is. */
void river_view_open(river_view *view, ph_scene *scene, const river_match *match,
                     const river_play_rules *rules);
/* Removes all that it spawned. */
void river_view_close(river_view *view, ph_scene *scene);
/* Fits the play field into this part of the window. */
void river_view_frame(river_view *view, ph_scene *scene, ph_vec2 window, ph_rect area);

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

/* ---- drama.c ---- */

/* Sets a figure's mood and facing to suit the moment. */
void river_view_pose(river_view *view, ph_scene *scene, int figure);
/* Acts out the present moment's verdict, in place of any other. */
void river_view_act(river_view *view, ph_scene *scene);
/* The middle of the place where priests were outnumbered. */
ph_vec3 river_view_trouble(const river_view *view);
/* Now and then someone hops or looks about. */
void river_view_fidget(ph_scene *scene, ph_node node, void *view);

#endif
