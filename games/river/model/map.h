/* The part of the state graph that the player sees: one column for each depth near the present
 * one. A small graph is shown whole. In a large one, each column takes the player's path first,
 * then shortest ways, then their neighbours. Until the player asks to see the way, the map knows
 * nothing of shortest ways, so that even its choice of states gives nothing away. */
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
    bool way_shown;
    int node_count, edge_count;
    river_map_node nodes[RIVER_MAP_NODES];
    river_map_edge edges[RIVER_MAP_NODES * 2 * RIVER_MAP_ROWS];
} river_map;

/* Fills the map with at most this many columns and rows. */
void river_map_fill(river_map *map, const river_graph *graph, const river_match *match, int columns,
                    int rows);

#endif
