/* What the game adds to the start screen and the result screen. */
#ifndef GAMES_MARKS_VIEW_SUMMARY_H
#define GAMES_MARKS_VIEW_SUMMARY_H

#include "marks/battle.h"

/* What each star is for. Those that have been earned are filled. */
void marks_draw_star_goals(ph_ui *ui, const marks_battle *battle);
void marks_draw_summary(ph_ui *ui, const marks_battle *battle);

#endif
