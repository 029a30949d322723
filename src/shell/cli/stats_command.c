/* The subcommand `stats`: the history as a table of modes, or run by run. */
#include "shell/cli/commands.h"

#include <playhouse/history.h>

#include <stdio.h>
#include <stdlib.h>

static int by_mode(const void *first, const void *second)
{
    const ph_record *a = first;
    const ph_record *b = second;
    int order = strcmp(a->game, b->game);
    order = order ? order : a->custom - b->custom;
    order = order ? order : strcmp(a->mode, b->mode);
    return order ? order : a->result.helped - b->result.helped;
}

/* The mode comes last, since no table can know how wide a terminal draws a name. */
static void print_mode(const ph_record *runs, int count)
{
    ph_best best = {0};
    unsigned shots = 0;
    unsigned hits = 0;
    double reactions = 0;
    int timed = 0;
    for (const ph_record *run = runs; run < runs + count; run++) {
        ph_best_include(&best, run);
        shots += (unsigned)run->result.shots;
        hits += (unsigned)run->result.hits;
        reactions += run->result.reaction;
        timed += run->result.reaction > 0;
    }
    char stars[16] = "-";
    char accuracy[32] = "-";
    char reaction[32] = "-";
    if (best.stars > 0)
        ph_format(stars, sizeof stars, "%d", best.stars);
    if (shots > 0)
        ph_format(accuracy, sizeof accuracy, "%d %%", ph_percent((int)hits, (int)shots));
    if (timed > 0)
        ph_format(reaction, sizeof reaction, "%.0f ms", 1000 * reactions / timed);
    printf("%7d %7d %8d %6s %9s %9s  %s %s%s%s\n", best.runs, best.wins, best.score, stars,
           accuracy, reaction, runs->game, runs->mode, runs->custom ? " (changed rules)" : "",
           runs->result.helped ? " (with help)" : "");
}

static void print_modes(const ph_record *runs, int count)
{
    if (count == 0) {
        puts("No run has been finished yet.");
        return;
    }
    ph_record *sorted =
        memcpy(ph_alloc((size_t)count, sizeof *runs), runs, (size_t)count * sizeof *runs);
    qsort(sorted, (size_t)count, sizeof *sorted, by_mode);
    printf("%7s %7s %8s %6s %9s %9s  %s\n", "runs", "wins", "best", "stars", "accuracy", "reaction",
           "mode");
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && by_mode(&sorted[first], &sorted[end]) == 0)
            end++;
        print_mode(sorted + first, end - first);
    }
    free(sorted);
}

int ph_stats_command(const ph_program *program, int argc, char **argv)
{
    ph_options options;
    ph_error error;
    if (!ph_read_options(argc, argv, "csv json data-dir lang ", &options, &error))
        return ph_refuse_usage(program, error.message);
    if (options.help)
        return PH_WANTS_HELP;
    if (options.operand || (options.csv && options.json))
        return ph_refuse_usage(program, "expected stats [--csv | --json] [--data-dir DIR]");

    ph_director *director = ph_open_director(program, &options);
    int count = 0;
    const ph_record *runs = ph_history(director, &count);
    if (options.csv || options.json) {
        ph_buffer text = {0};
        ph_history_print(director, options.json, &text);
        fputs(text.chars, stdout);
        ph_buffer_free(&text);
    } else {
        print_modes(runs, count);
    }
    ph_director_destroy(director);
    return PH_EXIT_DONE;
}
