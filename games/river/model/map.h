/* The part of the state graph that is shown to the player: one column for each depth about the
 * present one. A small graph is shown whole. Of a large one, each column keeps the player's path
 * first, then shortest ways, then their neighbours. */
#ifndef GAMES_RIVER_MODEL_MAP_H
#define GAMES_RIVER_MODEL_MAP_H

#include "river/model/graph.h"
#include "river/model/match.h"

enum { RIVER_MAP_COLUMNS = 18, RIVER_MAP_ROWS = 7, RIVER_MAP_NODES = 18 * 7 };

typedef struct river_map_node {
    int id; /* in the graph */
    int column, row;
    river_state state;
    bool shortest, visited, present, goal;
} river_map_node;

typedef struct river_map_edge {
    uint8_t from, to; /* in `nodes` */
    bool shortest, travelled;
} river_map_edge;

typedef struct river_map {
    int first_depth, column_count, row_counts[RIVER_MAP_COLUMNS];
    int node_count, edge_count;
    river_map_node nodes[RIVER_MAP_NODES];
    river_map_edge edges[RIVER_MAP_NODES * 2 * RIVER_MAP_ROWS];
} river_map;

/* Fills the map with at most `columns` of them. */
void river_map_draw_up(river_map *map, const river_graph *graph, const river_match *match,
                       int columns);

#endif
