/* The textbook searches, one step at a time, for a class to watch. A step takes one state out of
 * the frontier and, unless it is the goal, adds its neighbours. The searches differ only in which
 * state they take. */
#ifndef GAMES_RIVER_MODEL_SEARCH_H
#define GAMES_RIVER_MODEL_SEARCH_H

#include "river/model/graph.h"

typedef enum river_strategy {
    RIVER_BREADTH_FIRST, /* the one that was found first */
    RIVER_DEPTH_FIRST,   /* the one that was found last */
    RIVER_A_STAR,        /* the least cost + estimate; of those, the one that was found last */
    RIVER_STRATEGIES
} river_strategy;

typedef struct river_found {
    int id;       /* in the graph */
    int parent;   /* an index into `found`, or RIVER_NONE for the start */
    int cost;     /* of the way by which it was found */
    int estimate; /* river_estimate */
    int step;     /* at which it was taken, from 1; 0 while it is in the frontier */
} river_found;

typedef struct river_search {
    const river_graph *graph;
    river_strategy strategy;
    river_found *found; /* in the order of finding */
    int count, capacity;
    int *indices; /* by the graph's id: 1 + the index into `found`, or 0 */
    int steps, frontier;
    int taken; /* at the last step, and */
    int next;  /* at the next: indices into `found`. `next` is RIVER_NONE when the search is over */
    bool solved;
} river_search;

river_search river_search_begin(const river_graph *graph, river_strategy strategy);
void river_search_free(river_search *search);
/* False if the search was over already. */
bool river_search_step(river_search *search);

/* The least cost to the goal if nobody could come to harm and everyone could row. In a timed puzzle
 * one crossing is at the pace of the slowest who is left, and the others at that of the fastest. It
 * is never too high, so A* finds a best way. */
int river_estimate(const river_puzzle *puzzle, const river_state *state);

#endif
