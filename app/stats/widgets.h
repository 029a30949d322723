/* The parts that the statistics and a class's results both use. */
#ifndef APP_STATS_WIDGETS_H
#define APP_STATS_WIDGETS_H

#include <playhouse/ui.h>

enum { STATS_PADDING = 16 };

/* Opens a panel of the window's height, and the row of its heading. `back` is the id of its Back
 * button, or NULL for none. Returns true if that button was pressed. */
bool stats_open_panel(ph_ui *ui, ph_box box, const char *title, const char *back);
/* Opens the part of a panel that scrolls. */
void stats_open_list(ph_ui *ui, const char *id);
/* What a list shows while it is empty. */
void stats_draw_empty(ph_ui *ui, const ph_icon *icon, const char *text);
/* A tick or a cross. */
void stats_draw_verdict(ph_ui *ui, bool good);
/* A value over its caption, in a column of a list. A NULL value leaves the place empty. */
void stats_draw_cell(ph_ui *ui, float width, const char *value, const char *caption,
                     ph_color color);

#endif
