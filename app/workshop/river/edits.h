/* The edits of a river puzzle that its schema alone does not give; see workshop_game. */
#ifndef APP_WORKSHOP_RIVER_EDITS_H
#define APP_WORKSHOP_RIVER_EDITS_H

#include "workshop/draft.h"

#include <playhouse/ui.h>

void workshop_river_adopt(ph_rules *rules, ph_ui *ui);
int workshop_river_add(ph_rules *rules, ph_ui *ui, draft_place place);
bool workshop_river_hides(const ph_rules *rules, const ph_field *field);

#endif
