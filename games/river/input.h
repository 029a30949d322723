/* Turns clicks, keys and buttons into moves (moves.h), or tells the player why they make none.
 * These are callbacks of a ph_controller, whose `self` is a river_play. */
#ifndef GAMES_RIVER_INPUT_H
#define GAMES_RIVER_INPUT_H

#include <playhouse/controls.h>

void river_click(ph_scene *scene, void *self, const ph_click *click);
void river_drag(ph_scene *scene, void *self, const ph_drag *drag);
void river_zoom(ph_scene *scene, void *self, const ph_click *at, float factor);
void river_hover(ph_scene *scene, void *self, const ph_click *click);
void river_key(ph_scene *scene, void *self, const char *name);
void river_command(ph_scene *scene, void *self, const char *id);

#endif
