/* The panel of tabs and fields. */
#ifndef APP_WORKSHOP_PANEL_H
#define APP_WORKSHOP_PANEL_H

#include "workshop/editor.h"

void workshop_panel(workshop *self, ph_ui *ui, const ph_box *panel, bool with_help);
/* Explains the field that the player was last at. */
void workshop_help(workshop *self, ph_ui *ui, ph_box box);
/* The name of an item for the player: "Disc white", "Round 2". */
const char *workshop_item_title(workshop *self, ph_ui *ui, draft_place place);
/* Its tip is the string "workshop.ID". */
bool workshop_icon_button(ph_ui *ui, const char *id, ph_icon icon, const char *key, bool enabled);

#endif
