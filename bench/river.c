/* Benchmarks the solver of Priests and Devils, and the opening of its levels. */
#include "workloads.h"

#include "river/model/analysis.h"
#include "river/model/chapters.h"
#include "river/model/run.h"
#include "river/model/solver.h"
#include "river/river.h"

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

/* The hardest playable puzzle of N + N: an island, the largest boat, and half of each kind rowing.
 */
static bool hardest_puzzle(int n, river_puzzle *puzzle)
{
    if (n > RIVER_MAX_EACH) {
        ph_warn("playhouse-bench: a playable puzzle has at most %d of each", RIVER_MAX_EACH);
        return false;
    }
    int rowers = (n + 1) / 2;
    *puzzle = river_puzzle_of(&(river_rules){{n, n, RIVER_MAX_SEATS, rowers, rowers, true, true}});
    return true;
}

/* Takes the faster of two tries, so that a pause by the system does not count. */
static double time_hint(const river_graph *graph, int id, river_crossing *move)
{
    river_state state = river_graph_state(graph, id);
    double seconds = INFINITY;
    for (int again = 0; again < 2; again++) {
        double start = bench_seconds();
        river_hint(graph, &state, (river_crowd){0}, move);
        seconds = fmin(seconds, bench_seconds() - start);
    }
    return seconds;
}

/* Frees the samples. */
static int report_with_worst(bench *run, const char *unit, double *samples, int count)
{
    double worst = 0;
    for (int i = 0; i < count; i++)
        worst = fmax(worst, samples[i]);
    bench_field(run, "worst", 1000 * worst);
    bench_report(run, unit, samples, count);
    free(samples);
    return 0;
}

int bench_hint(bench *run)
{
    river_puzzle puzzle;
    if (!hardest_puzzle(run->n, &puzzle))
        return 2;
    double start = bench_seconds();
    river_graph graph = river_graph_explore(&puzzle);
    bench_field(run, "load_ms", 1000 * (bench_seconds() - start));

    int count = graph.count;
    double *samples = ph_alloc((size_t)count, sizeof *samples), passengers = 0;
    for (int id = 0; id < count; id++) {
        river_crossing move = {0};
        samples[id] = time_hint(&graph, id, &move);
        passengers += river_people(move.load);
    }
    bench_field(run, "checksum", passengers);
    river_graph_free(&graph);
    return report_with_worst(run, "ms/hint", samples, count);
}

/* From the press of a level's button to its start screen, with no window. */
static double time_opening(const char *mode)
{
    static const ph_game *const games[] = {&river_game, NULL};
    ph_director *director = ph_director_create(&(ph_director_desc){games, .stepped = true});
    double start = bench_seconds();
    ph_director_play(director, &(ph_play_desc){&river_game, mode}, NULL);
    double seconds = bench_seconds() - start;
    ph_director_destroy(director);
    return seconds;
}

int bench_levels(bench *run)
{
    double *samples = NULL, worst_hint = 0;
    int count = 0, capacity = 0;
    for (const char *const *mode = river_chapters[0].levels; *mode; mode++, count++) {
        PH_RESERVE(samples, capacity, count + 1);
        samples[count] = INFINITY;
        for (int i = 0; i < run->n; i++)
            samples[count] = fmin(samples[count], time_opening(*mode));
        ph_rules *rules = river_built_in_rules(*mode);
        river_run level = river_run_open(rules->values, 0);
        for (int id = 0; id < level.graph.count; id++)
            worst_hint = fmax(worst_hint, time_hint(&level.graph, id, &(river_crossing){0}));
        river_run_close(&level);
        ph_rules_free(rules);
    }
    bench_field(run, "worst_hint", 1000 * worst_hint);
    return report_with_worst(run, "ms/level", samples, count);
}

int bench_daily(bench *run)
{
    enum { DAYS = 28, MONTHS = 12 };
    river_rules rules = river_default_rules();
    rules.puzzle.daily = true;
    double *samples = ph_alloc((size_t)run->n, sizeof *samples), pars = 0;
    for (int i = 0; i < run->n; i++) {
        int date = 20270101 + i % DAYS + i / DAYS % MONTHS * 100 + i / (DAYS * MONTHS) * 10000;
        double start = bench_seconds();
        river_run day = river_run_open(&rules, (uint64_t)date);
        samples[i] = bench_seconds() - start;
        pars += day.graph.par;
        river_run_close(&day);
    }
    bench_field(run, "checksum", pars);
    return report_with_worst(run, "ms/day", samples, run->n);
}

int bench_verdict(bench *run)
{
    river_puzzle puzzle;
    if (!hardest_puzzle(run->n, &puzzle))
        return 2;
    river_analysis analysis = {0};
    double *samples = NULL;
    int count = 0;
    for (int capacity = 0; !analysis.done; count++) {
        PH_RESERVE(samples, capacity, count + 1);
        double start = bench_seconds();
        if (count == 0)
            river_analysis_begin(&analysis, &puzzle);
        else
            river_analysis_step(&analysis);
        samples[count] = bench_seconds() - start;
    }
    bench_field(run, "checksum", analysis.graph.par);
    river_analysis_free(&analysis);
    return report_with_worst(run, "ms/frame", samples, count);
}
