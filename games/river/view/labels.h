/* What is painted over the figures. Call these from a `ui` callback. */
#ifndef GAMES_RIVER_VIEW_LABELS_H
#define GAMES_RIVER_VIEW_LABELS_H

#include "river/view/state.h"

/* Each figure's pair, weight and minutes, where the puzzle has them. */
void river_paint_labels(const river_view *view, ph_scene *scene, ph_ui *ui);
/* Who is at each landing place, and how full the boat is. */
void river_paint_counts(const river_view *view, ph_scene *scene, ph_ui *ui);
/* Red arrows from attackers to victims and green shields on guards, as they concern this figure. */
void river_paint_relations(const river_view *view, ph_scene *scene, ph_ui *ui, int figure);

#endif
