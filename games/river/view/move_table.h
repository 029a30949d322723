/* The table of the crossings so far, to read and to copy. */
#ifndef GAMES_RIVER_VIEW_MOVE_TABLE_H
#define GAMES_RIVER_VIEW_MOVE_TABLE_H

#include "river/model/match.h"

#include <playhouse/scene.h>
#include <playhouse/ui.h>

/* Adds the rows of the present attempt to the open box. */
void river_describe_move_table(const river_match *match, ph_ui *ui);
/* Adds them as text with tabs, which a spreadsheet pastes into its columns. */
void river_print_move_table(const river_match *match, ph_ui *ui, ph_buffer *text);
/* The button "copy", which puts that text on the clipboard. */
void river_describe_copy_button(const river_match *match, ph_scene *scene, ph_ui *ui);

#endif
