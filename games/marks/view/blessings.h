/* How blessings are shown: as icons, in a list, and as the buttons of an offer. */
#ifndef GAMES_MARKS_VIEW_BLESSINGS_H
#define GAMES_MARKS_VIEW_BLESSINGS_H

#include "marks/battle.h"

/* The icons of those held. For a few seconds it also says what the latest one does. */
void marks_draw_held_corner(ph_scene *scene, ph_ui *ui, const marks_battle *battle);
/* Their icons and names, for a panel. */
void marks_draw_held_list(ph_ui *ui, const marks_blessings *held);
/* Each blessing is a button, whose id is its name. `waited` is in seconds. */
void marks_draw_offer_panel(ph_ui *ui, const marks_battle *battle, const char *title, float waited);
/* A button for each handicap that `stars` unlock, while the player may still choose them. */
void marks_draw_handicaps(ph_ui *ui, const marks_battle *battle, int stars);

#endif
