/* How blessings are shown: as icons, in a list, and as the buttons of an offer. */
#ifndef GAMES_MARKS_VIEW_BLESSINGS_H
#define GAMES_MARKS_VIEW_BLESSINGS_H

#include "marks/battle.h"

/* The blessings held, with their ranks: icons for the HUD, and icons with names for a panel.
 * Neither draws anything while there are none. */
void marks_draw_held_icons(ph_ui *ui, const marks_blessings *held);
void marks_draw_held_list(ph_ui *ui, const marks_blessings *held);
/* Each blessing is a button, whose id is its name. `waited` is in seconds. */
void marks_draw_offer_panel(ph_ui *ui, const marks_battle *battle, const char *title, float waited);
/* Says which blessing the player has just got, and what it does. */
void marks_draw_latest_blessing(ph_ui *ui, const marks_battle *battle);

#endif
