/* Prints the answers of `playhouse solve` on standard output. */
#ifndef APP_SOLVE_PRINT_H
#define APP_SOLVE_PRINT_H

#include "river/model/solver.h"

void solve_print_text(const river_puzzle *puzzle, const river_solution *solution);
void solve_print_json(const river_puzzle *puzzle, const river_solution *solution);
/* For Graphviz. Fails, and prints nothing, if the graph has too many edges. */
bool solve_print_dot(const river_graph *graph, ph_error *error);

#endif
