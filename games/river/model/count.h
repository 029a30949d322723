/* Counts the best solutions of a puzzle, exactly however many digits that takes. */
#ifndef GAMES_RIVER_MODEL_COUNT_H
#define GAMES_RIVER_MODEL_COUNT_H

#include "river/model/graph.h"

/* Adds the number in decimal. */
void river_count_solutions(const river_graph *graph, ph_buffer *digits);

/* The same in small parts. */
typedef struct river_counter {
    const river_graph *graph;
    struct river_long_number **ways; /* from each state to the goal; NULL for none */
    int next;                        /* the state whose ways are passed back next */
    int work;
} river_counter;

river_counter river_counter_begin(const river_graph *graph);
/* Tries about `work` crossings. Once the count is whole, adds it to `digits` and returns true. */
bool river_counter_step(river_counter *counter, int work, ph_buffer *digits);
void river_counter_free(river_counter *counter);

#endif
