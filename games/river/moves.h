/* The controller's state, and what the player can ask of it. Each request is either carried out or
 * refused with a reason that is seen and heard. */
#ifndef GAMES_RIVER_MOVES_H
#define GAMES_RIVER_MOVES_H

#include "river/view/hud.h"

typedef struct river_play {
    river_match match;
    river_graph graph;
    river_view view;
    river_hud hud;
    enum { RIVER_DOCKED, RIVER_CASTING_OFF, RIVER_UNDER_WAY } voyage;
    river_place bound_for;
    int solver_rest;  /* ticks until the solver's next move */
    bool revisited;   /* the verdict came back by undo or redo */
    const char *next; /* the mode that a win leads on to */
} river_play;

void river_play_open(river_play *play, ph_scene *scene, const river_rules *rules);
void river_play_close(river_play *play);
void river_play_tick(river_play *play, ph_scene *scene);
/* Whether something is moving, or about to. */
bool river_play_busy(const river_play *play, const ph_scene *scene);

/* Why the request would be refused, as a string's key; NULL if it would not. */
const char *river_why_not_send(const river_play *play, const ph_scene *scene, int figure);
const char *river_why_not_go(const river_play *play, const ph_scene *scene, river_place to);
void river_refuse(river_play *play, ph_scene *scene, const char *why);

/* Boards the figure, or lands it. */
void river_send(river_play *play, ph_scene *scene, int figure);
/* The same for any one of a kind. */
void river_send_one(river_play *play, ph_scene *scene, river_kind kind, bool aboard);
/* Casts off as soon as nobody is in mid-jump. */
void river_go(river_play *play, ph_scene *scene, river_place to);
void river_undo(river_play *play, ph_scene *scene);
void river_redo(river_play *play, ph_scene *scene);
void river_restart(river_play *play, ph_scene *scene);
void river_give_hint(river_play *play, ph_scene *scene);
/* Starts the solver, or stops it. */
void river_toggle_solver(river_play *play, ph_scene *scene);

#endif
