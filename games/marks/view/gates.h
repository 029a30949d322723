/* Shows where the enemies will come from, and when. */
#ifndef GAMES_MARKS_VIEW_GATES_H
#define GAMES_MARKS_VIEW_GATES_H

#include "marks/battle.h"

/* Arrows that run along a gate's two lanes. `fade` is from 0 to 1. */
void marks_draw_lanes(ph_scene *scene, ph_ui *ui, const marks_lane *lanes, float fade);
/* The lanes of the coming wave, and a countdown over the gate that sends the next pack. */
void marks_draw_gates(ph_scene *scene, ph_ui *ui, const marks_battle *battle);

#endif
