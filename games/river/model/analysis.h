/* Solves a puzzle a little in each frame, for a screen on which it is being edited. */
#ifndef GAMES_RIVER_MODEL_ANALYSIS_H
#define GAMES_RIVER_MODEL_ANALYSIS_H

#include "river/model/count.h"

/* Start from {0}. It points into itself, so do not copy it. */
typedef struct river_analysis {
    bool done; /* `graph.par` and `ways` hold the answer */
    river_graph graph;
    ph_buffer ways; /* how many best solutions there are, in decimal */
    river_counter counter;
} river_analysis;

/* Drops the puzzle before, and takes the first step. That is enough for a small puzzle. */
void river_analysis_begin(river_analysis *analysis, const river_puzzle *puzzle);
/* Works for about two milliseconds, unless it is done. */
void river_analysis_step(river_analysis *analysis);
void river_analysis_free(river_analysis *analysis);

#endif
