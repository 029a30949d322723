/* Carries out moves: changes the model, and starts what the player sees and hears of it.
 *
 *     send FIGURE      boards the figure, or lands it
 *     go PLACE DELAY   the boat leaves for that river_place after DELAY ticks
 *     solve DELAY      the solver starts after DELAY ticks
 *     stop, hint, way, undo, redo
 *     graph            opens or closes the state graph, so that a replay shows it too */
#ifndef GAMES_RIVER_MOVES_H
#define GAMES_RIVER_MOVES_H

#include "river/view/hud.h"

#include <playhouse/game.h>

/* The game's state in a scene. */
typedef struct river_play {
    river_run run;
    river_view view;
    river_hud hud;
    ph_time pressed_at; /* when the player took hold of `hud.held` */
    ph_vec2 dragged_to; /* where the pointer last was while it panned the classroom */
} river_play;

void river_play_open(river_play *play, ph_scene *scene, const river_rules *rules);
/* Returns false, and changes nothing, if the move is not valid. */
bool river_play_move(river_play *play, ph_scene *scene, const ph_move *move);
void river_play_restart(river_play *play, ph_scene *scene);
void river_play_tick(river_play *play, ph_scene *scene);

/* The key of the string that explains a refusal; NULL for RIVER_ALLOWED. */
const char *river_refusal_key(river_refusal refusal);
/* Shows that string, with a sound. */
void river_refuse(river_play *play, ph_scene *scene, const char *key);

#endif
