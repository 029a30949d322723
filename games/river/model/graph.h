/* The state graph: every safe state that can be reached from the start, found breadth first.
 *
 * One search tells the distance to both ends. Every crossing can be rowed back, and swapping the
 * banks turns the start into the goal, so a state is as far from the goal as its mirror image is
 * from the start. */
#ifndef GAMES_RIVER_MODEL_GRAPH_H
#define GAMES_RIVER_MODEL_GRAPH_H

#include "river/model/puzzle.h"

#include <stdint.h>

enum { RIVER_NONE = -1 };

/* States are numbered from 0, the start, in order of depth. */
typedef struct river_graph {
    river_puzzle puzzle;
    int count;
    int par;     /* the fewest crossings, or RIVER_NONE */
    int *depths; /* crossings from the start */

    /* A state is packed into a key, and found again through an open hash table. */
    uint64_t *keys;
    int *table;
    unsigned table_bits;
    unsigned shifts[RIVER_LANDINGS][RIVER_KINDS], widths[RIVER_KINDS];
    int key_capacity, depth_capacity;
} river_graph;

/* The puzzle must be within the limits (limits.h). A start that is lost already has no moves. */
river_graph river_graph_explore(const river_puzzle *puzzle);
void river_graph_free(river_graph *graph);

/* The state's number, or RIVER_NONE if it is unsafe or out of reach. */
int river_graph_find(const river_graph *graph, const river_state *state);
river_state river_graph_state(const river_graph *graph, int id);
/* The fewest crossings from there to the goal, or RIVER_NONE. */
int river_graph_to_go(const river_graph *graph, int id);
bool river_graph_on_shortest(const river_graph *graph, int id);

/* Calls `visit` for each safe crossing from a state, with the number of the state it leads to. */
typedef void river_visitor(void *user, const river_crossing *move, int next);
void river_graph_visit(const river_graph *graph, int id, river_visitor *visit, void *user);

#endif
