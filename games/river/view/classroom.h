/* The classroom covers the game with the state graph. It shows only the states that have been
 * visited: by the player, or by a search that the player steps through. */
#ifndef GAMES_RIVER_VIEW_CLASSROOM_H
#define GAMES_RIVER_VIEW_CLASSROOM_H

#include "river/view/classroom_state.h"

void river_classroom_free(river_classroom *room);
/* Call after each verdict. One that ends the game closes the classroom. */
void river_classroom_note_crossing(river_classroom *room);
void river_classroom_open(river_classroom *room);
/* The strategy that a button's id asks for, or RIVER_NONE. */
int river_strategy_named(const char *id);
/* Starts a search; RIVER_NONE shows the player's own states. */
void river_classroom_show(river_classroom *room, int strategy);
/* Any other button. */
void river_classroom_command(river_classroom *room, const char *id);
/* Zooms around a point of the window and then pans, in units. */
void river_classroom_move(river_classroom *room, ph_vec2 around, float factor, ph_vec2 pan);
void river_classroom_tick(river_classroom *room);
void river_classroom_describe(river_classroom *room, ph_scene *scene, ph_ui *ui);

#endif
