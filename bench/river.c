/* Benchmarks the solver of Priests and Devils. */
#include "workloads.h"

#include "river/model/rules.h"
#include "river/model/solver.h"

#include <stdlib.h>

/* The whole of `playhouse solve` but the printing: the limits, a shortest way and the count. */
static int solve_once(void *puzzle)
{
    river_solution solution;
    if (river_solve(puzzle, &solution, NULL))
        river_solution_free(&solution);
    return 1;
}

int bench_solve(bench *run)
{
    river_puzzle puzzle = river_puzzle_of(&(river_rules){{run->n, run->n, 4, run->n, run->n}});
    river_solution solution;
    ph_error error;
    if (!river_solve(&puzzle, &solution, &error)) {
        ph_warn("playhouse-bench: %s", error.message);
        return 2;
    }
    bench_field(run, "checksum", solution.crossings);
    river_solution_free(&solution);
    bench_measure(run, "ms/solve", 1, solve_once, &puzzle);
    return 0;
}

/* One hint from every state of the hardest playable puzzle of N + N: an island, the largest boat,
 * and half of each kind rowing. */
int bench_hint(bench *run)
{
    if (run->n > RIVER_MAX_EACH) {
        ph_warn("playhouse-bench: a playable puzzle has at most %d of each", RIVER_MAX_EACH);
        return 2;
    }
    int rowers = (run->n + 1) / 2;
    river_puzzle puzzle = river_puzzle_of(
        &(river_rules){{run->n, run->n, RIVER_MAX_SEATS, rowers, rowers, true, true}});
    double start = bench_seconds();
    river_graph graph = river_graph_explore(&puzzle);
    bench_field(run, "load_ms", 1000 * (bench_seconds() - start));

    double *samples = ph_alloc((size_t)graph.count, sizeof *samples);
    double worst = 0, passengers = 0;
    for (int id = 0; id < graph.count; id++) {
        river_state state = river_graph_state(&graph, id);
        river_crossing move = {0};
        /* Takes the faster of two tries, so that a pause by the system does not count. */
        samples[id] = INFINITY;
        for (int again = 0; again < 2; again++) {
            start = bench_seconds();
            river_hint(&graph, &state, (river_crowd){0}, &move);
            samples[id] = fmin(samples[id], bench_seconds() - start);
        }
        worst = fmax(worst, samples[id]);
        passengers += river_people(move.load);
    }
    bench_field(run, "worst", 1000 * worst);
    bench_field(run, "checksum", passengers);
    bench_report(run, "ms/hint", samples, graph.count);
    free(samples);
    river_graph_free(&graph);
    return 0;
}
