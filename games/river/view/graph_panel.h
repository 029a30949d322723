/* The panel that shows the state graph. */
#ifndef GAMES_RIVER_VIEW_GRAPH_PANEL_H
#define GAMES_RIVER_VIEW_GRAPH_PANEL_H

#include "river/model/map.h"

#include <playhouse/ui.h>

typedef struct river_graph_panel {
    const river_match *match;
    const river_graph *graph;
    bool way_allowed;
    bool open;
    river_map map;
    int revision, columns, rows; /* that the map was filled for */
} river_graph_panel;

/* How far down the window the panel reaches. In a low window it stands between the counters and
 * the corner buttons. */
float river_graph_panel_bottom(ph_vec2 window);
void river_graph_panel_describe(river_graph_panel *panel, ph_ui *ui);

#endif
