/* Measures how hard a puzzle is, and which ideas it needs.
 *
 * The measure imagines a hasty player. They never go back to a state that is cheaper to reach, and
 * otherwise choose a crossing by chance. Most of all they like the greedy ones: a full boat towards
 * the goal, as few as possible back, and the fastest figure aboard. Now and then they overlook a
 * rule. The smaller their chance of playing a best way, the harder the puzzle. So a long puzzle in
 * which the greedy move is always right is easy, and a short one full of surprises is hard. */
#ifndef GAMES_RIVER_MODEL_DIFFICULTY_H
#define GAMES_RIVER_MODEL_DIFFICULTY_H

#include "river/model/graph.h"

typedef struct river_difficulty {
    int points; /* 10 for each halving of that chance, and 20 for each step back */
    /* Each of these is the least of any best way. */
    int crossings;
    int steps_back; /* crossings that take several figures away from the goal */
    int traps;      /* states in which every greedy crossing that is safe is a mistake */
} river_difficulty;

/* The puzzle must have a solution. The result is the same on every machine. */
river_difficulty river_measure(const river_graph *graph);

#endif
