/* The icons of blessings and handicaps. */
#ifndef GAMES_MARKS_VIEW_ICONS_H
#define GAMES_MARKS_VIEW_ICONS_H

#include "marks/model/blessings.h"

#include <playhouse/ui.h>

void marks_paint_icon(ph_ui *ui, marks_blessing blessing, ph_rect area);
/* The same, as an item of the open box. */
void marks_draw_icon(ph_ui *ui, marks_blessing blessing, float size);

#endif
