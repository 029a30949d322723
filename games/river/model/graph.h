/* The state graph: every safe state that can be reached from the start, found cheapest first. A
 * cost is a number of crossings or, in a timed puzzle, of minutes.
 *
 * One search tells the cost to both ends. Every crossing can be rowed back, and swapping the banks
 * turns the start into the goal, so a state is as far from the goal as its mirror image is from the
 * start. */
#ifndef GAMES_RIVER_MODEL_GRAPH_H
#define GAMES_RIVER_MODEL_GRAPH_H

#include "river/model/puzzle.h"

#include <playhouse/table.h>

/* States are numbered from 0, the start, in order of cost. */
typedef struct river_graph {
    river_puzzle puzzle;
    int count;
    int par; /* the least cost of a solution, or RIVER_NONE */
    struct river_node {
        uint64_t key; /* the state, packed */
        int cost;     /* the least, from the start */
        int depth;    /* the crossings of a way with that cost */
        int parent;   /* the state before it on that way */
        bool merges;  /* another way with that cost comes from another state */
    } * nodes;
    int max_depth;

    ph_table table; /* holds the nodes */
    unsigned shifts[RIVER_MAX_ROLES], widths[RIVER_MAX_ROLES];
    /* What one figure adds to a key by being there. The far bank has whoever is left, and adds 0.
     */
    uint64_t units[RIVER_MAX_ROLES][RIVER_LANDINGS];
    /* The search keeps one of these for each cost that a crossing can have. */
    struct river_cursor {
        int pace;
        int next; /* the first state that has not yet been left at this pace */
    } cursors[RIVER_MAX_ROLES];
    int cursor_count;
} river_graph;

/* The puzzle must be within the limits (limits.h). A start that is lost already has no moves. */
river_graph river_graph_explore(const river_puzzle *puzzle);
void river_graph_free(river_graph *graph);

/* The same in small parts: each call of `grow` tries about `work` crossings, and returns true once
 * the graph is whole. The functions below need a whole graph. */
river_graph river_graph_begin(const river_puzzle *puzzle);
bool river_graph_grow(river_graph *graph, int work);

/* The state's number, or RIVER_NONE if it is unsafe or out of reach. */
int river_graph_find(const river_graph *graph, const river_state *state);
river_state river_graph_state(const river_graph *graph, int id);
/* The least cost from there to the goal, or RIVER_NONE. */
int river_graph_to_go(const river_graph *graph, int id);
int river_graph_to_go_from(const river_graph *graph, const river_state *state);
bool river_graph_on_shortest(const river_graph *graph, int id);
/* Whether the crossing from state `id` to state `next` is part of a best way. */
bool river_graph_is_best_move(const river_graph *graph, int id, const river_crossing *move,
                              int next);

/* Calls `visit` for each safe crossing from a state, with the number of the state it leads to. */
typedef void river_visitor(void *user, const river_crossing *move, int next);
void river_graph_visit(const river_graph *graph, int id, river_visitor *visit, void *user);

#endif
