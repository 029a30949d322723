/* The classroom's picture of the graph. */
#ifndef GAMES_RIVER_VIEW_CLASSROOM_GRAPH_H
#define GAMES_RIVER_VIEW_CLASSROOM_GRAPH_H

#include "river/view/classroom_state.h"

#define RIVER_LEAST_ZOOM 0.005F

/* NULL if that state is not shown. */
const struct river_spot *river_spot_of(const river_classroom *room, int id);
/* Pans and zooms so that the graph fills this part of the window. If its cards would then be too
 * small to read, it keeps to the part where the search or the player is. */
void river_fit_graph(river_classroom *room, ph_rect area);
/* Paints over the whole window. */
void river_paint_graph(const river_classroom *room, ph_ui *ui);

#endif
