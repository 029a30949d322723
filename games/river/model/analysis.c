/* Grows the graph, and then counts its best ways. */
#include "river/model/analysis.h"

/* In crossings tried, so that scripts see the same steps on every machine. */
enum { WORK_OF_A_STEP = 30000 };

void river_analysis_begin(river_analysis *analysis, const river_puzzle *puzzle)
{
    river_analysis_free(analysis);
    analysis->graph = river_graph_begin(puzzle);
    river_analysis_step(analysis);
}

void river_analysis_step(river_analysis *analysis)
{
    if (analysis->done || !river_graph_grow(&analysis->graph, WORK_OF_A_STEP))
        return;
    if (!analysis->counter.graph)
        analysis->counter = river_counter_begin(&analysis->graph);
    analysis->done = river_counter_step(&analysis->counter, WORK_OF_A_STEP, &analysis->ways);
}

void river_analysis_free(river_analysis *analysis)
{
    river_counter_free(&analysis->counter);
    river_graph_free(&analysis->graph);
    ph_buffer_free(&analysis->ways);
    analysis->done = false;
}
