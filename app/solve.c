/* Reads the options of `playhouse solve`, and prints its answer as text, JSON or a Graphviz graph.
 */
#include "solve.h"

#include "river/model/limits.h"
#include "river/model/solver.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: playhouse solve --priests N --devils N --seats N [--island [--no-direct]]\n"
    "                       [--rowing-priests N] [--rowing-devils N] [--json | --dot]\n";

static const char help[] =
    "\nPrints a shortest way across the river, and how many there are.\n\n"
    "  --island             adds a third landing place\n"
    "  --no-direct          forbids trips straight from bank to bank\n"
    "  --rowing-priests N   only N of the priests can row (default: all)\n"
    "  --rowing-devils N    only N of the devils can row (default: all)\n"
    "  --json               prints the answer as one line of JSON\n"
    "  --dot                prints the state graph for Graphviz\n\n"
    "Exit status: 0 solved, 1 unsolvable, 2 bad usage or past the limits, which are\n"
    "%d of a kind, %d safe states and %d crossings to try.\n";

/* ---- Options ---- */

enum { PRIESTS, DEVILS, SEATS, ROWING_PRIESTS, ROWING_DEVILS, ISLAND, NO_DIRECT, JSON, DOT, HELP };
enum { OPTION_COUNT = HELP + 1, FIRST_CODE = 256, MAX_DOT_EDGES = 1000000 };

static const struct option options[] = {
    {"priests", required_argument, NULL, FIRST_CODE + PRIESTS},
    {"devils", required_argument, NULL, FIRST_CODE + DEVILS},
    {"seats", required_argument, NULL, FIRST_CODE + SEATS},
    {"rowing-priests", required_argument, NULL, FIRST_CODE + ROWING_PRIESTS},
    {"rowing-devils", required_argument, NULL, FIRST_CODE + ROWING_DEVILS},
    {"island", no_argument, NULL, FIRST_CODE + ISLAND},
    {"no-direct", no_argument, NULL, FIRST_CODE + NO_DIRECT},
    {"json", no_argument, NULL, FIRST_CODE + JSON},
    {"dot", no_argument, NULL, FIRST_CODE + DOT},
    {"help", no_argument, NULL, FIRST_CODE + HELP},
    {0}};

typedef struct request {
    bool given[OPTION_COUNT];
    int value[OPTION_COUNT];
} request;

static bool read_number(int option, const char *text, int *number, ph_error *error)
{
    int least = option == SEATS ? 1 : 0;
    int most = option == SEATS ? 2 * RIVER_MAX_OF_A_KIND : RIVER_MAX_OF_A_KIND;
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < least || value > most)
        return ph_fail(error, "--%s takes a whole number from %d to %d, not \"%s\"",
                       options[option].name, least, most, text);
    *number = (int)value;
    return true;
}

static bool read_options(int argc, char **argv, request *r, ph_error *error)
{
    optind = 0; /* starts getopt again from the first argument */
    for (int code; (code = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (code == ':')
            return ph_fail(error, "%s needs a number", argv[optind - 1]);
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            return ph_fail(error, "unknown option -%c", optopt);
        if (code == '?')
            return ph_fail(error, "unknown option %s", argv[optind - 1]);
        int option = code == 'h' ? HELP : code - FIRST_CODE;
        r->given[option] = true;
        if (options[option].has_arg && !read_number(option, optarg, &r->value[option], error))
            return false;
    }
    return optind == argc || ph_fail(error, "unexpected argument \"%s\"", argv[optind]);
}

static bool make_puzzle(const request *r, river_puzzle *puzzle, ph_error *error)
{
    for (int option = PRIESTS; option <= SEATS; option++)
        if (!r->given[option])
            return ph_fail(error, "--%s is missing", options[option].name);
    int rowing[2];
    for (int kind = PRIESTS; kind <= DEVILS; kind++) {
        int option = ROWING_PRIESTS + kind;
        rowing[kind] = r->value[r->given[option] ? option : kind];
        if (rowing[kind] > r->value[kind])
            return ph_fail(error, "--%s is more than --%s", options[option].name,
                           options[kind].name);
    }
    if (r->value[PRIESTS] + r->value[DEVILS] == 0)
        return ph_fail(error, "there is nobody to carry: --priests and --devils are both 0");
    if (r->given[NO_DIRECT] && !r->given[ISLAND])
        return ph_fail(error, "--no-direct needs --island");
    if (r->given[JSON] && r->given[DOT])
        return ph_fail(error, "--json and --dot exclude each other");
    *puzzle = (river_puzzle){
        river_crowd_of(r->value[PRIESTS], r->value[DEVILS], rowing[PRIESTS], rowing[DEVILS]),
        r->value[SEATS], r->given[ISLAND], r->given[NO_DIRECT]};
    return true;
}

/* ---- Answers ---- */

static const char *plural(int count) { return count == 1 ? "" : "s"; }

/* "2P 1D", or where not all can row "1P 1p 1D" with capitals for those who can. */
static void print_crowd(river_crowd crowd)
{
    const char *space = "";
    for (int kind = 0; kind < RIVER_KINDS; kind++)
        if (crowd.of[kind] > 0) {
            printf("%s%d%c", space, crowd.of[kind], "PpDd"[kind]);
            space = " ";
        }
    if (!*space)
        putchar('-');
}

static void print_state(const river_puzzle *puzzle, const river_state *state)
{
    static const river_place across[] = {RIVER_NEAR, RIVER_ISLAND, RIVER_FAR};
    for (int i = 0; i < RIVER_LANDINGS; i += puzzle->island ? 1 : 2) {
        bool docked = across[i] == state->boat;
        printf("%s%s", i ? " | " : "", docked ? "[" : "");
        print_crowd(state->at[across[i]]);
        printf("%s", docked ? "]" : "");
    }
}

static void print_text(const river_puzzle *puzzle, const river_solution *solution)
{
    if (solution->crossings == RIVER_NONE) {
        printf("Unsolvable: %s.\n", river_outnumbered(puzzle->everyone)
                                        ? "the devils outnumber the priests from the start"
                                        : "no series of safe crossings brings everyone over");
        return;
    }
    printf("%d crossing%s; %s shortest solution%s.\n", solution->crossings,
           plural(solution->crossings), solution->count.chars,
           ph_same(solution->count.chars, "1") ? "" : "s");
    printf("P is a priest and D a devil%s. The boat is at the place in brackets.\n\n",
           river_all_row(puzzle) ? "" : "; p and d cannot row");
    int width = snprintf(NULL, 0, "%d", solution->crossings);
    river_state state = river_all_at(puzzle, RIVER_NEAR);
    for (int i = 0; i < solution->crossings; i++) {
        const river_crossing *move = &solution->moves[i];
        int priests = river_priests(move->load);
        int devils = river_devils(move->load);
        char who[64] = "";
        if (priests && devils)
            ph_format(who, sizeof who, "%d priest%s and %d devil%s", priests, plural(priests),
                      devils, plural(devils));
        else
            ph_format(who, sizeof who, "%d %s%s", priests + devils, priests ? "priest" : "devil",
                      plural(priests + devils));
        printf("%*d. %-24s %6s -> %-6s  ", width, i + 1, who, river_place_name(move->from),
               river_place_name(move->to));
        state = river_after(state, move);
        print_state(puzzle, &state);
        putchar('\n');
    }
}

static void print_json(const river_puzzle *puzzle, const river_solution *solution)
{
    if (solution->crossings == RIVER_NONE)
        printf("{\"solvable\": false, \"crossings\": null");
    else
        printf("{\"solvable\": true, \"crossings\": %d", solution->crossings);
    printf(", \"solutions\": %s, \"moves\": [", solution->count.chars);
    for (int i = 0; i < solution->crossings; i++) {
        const river_crossing *move = &solution->moves[i];
        printf("%s{\"priests\": %d, \"devils\": %d, ", i ? ", " : "", river_priests(move->load),
               river_devils(move->load));
        if (!river_all_row(puzzle))
            printf("\"rowing_priests\": %d, \"rowing_devils\": %d, ",
                   move->load.of[RIVER_ROWING_PRIEST], move->load.of[RIVER_ROWING_DEVIL]);
        printf("\"from\": \"%s\", \"to\": \"%s\"}", river_place_name(move->from),
               river_place_name(move->to));
    }
    printf("]}\n");
}

typedef struct drawing {
    const river_graph *graph;
    int state;
} drawing;

static void print_edge(void *user, const river_crossing *move, int next)
{
    const drawing *d = user;
    if (next < d->state)
        return;
    bool shortest = d->graph->depths[next] > d->graph->depths[d->state] &&
                    river_graph_on_shortest(d->graph, next);
    printf("  s%d -- s%d [label=\"", d->state, next);
    print_crowd(move->load);
    printf("\"%s];\n", shortest ? ", color=\"#d98e04\", penwidth=2.5" : "");
}

static void count_edge(void *user, const river_crossing *move, int next)
{
    (void)move;
    (void)next;
    ++*(int *)user;
}

static bool print_dot(const river_graph *graph, ph_error *error)
{
    int ends = 0;
    for (int id = 0; id < graph->count && ends <= 2 * MAX_DOT_EDGES; id++)
        river_graph_visit(graph, id, count_edge, &ends);
    if (ends > 2 * MAX_DOT_EDGES)
        return ph_fail(error, "the graph is too large to print: the limit is %d edges",
                       MAX_DOT_EDGES);
    printf("graph river {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n"
           "  edge [color=gray60];\n");
    for (int id = 0; id < graph->count; id++) {
        river_state state = river_graph_state(graph, id);
        printf("  s%d [label=\"", id);
        print_state(&graph->puzzle, &state);
        printf("\"%s%s];\n", id == 0 || river_graph_to_go(graph, id) == 0 ? ", peripheries=2" : "",
               river_graph_on_shortest(graph, id)
                   ? ", style=\"rounded,filled\", fillcolor=\"#ffe9b3\""
                   : "");
    }
    for (int id = 0; id < graph->count; id++)
        river_graph_visit(graph, id, print_edge, &(drawing){graph, id});
    printf("}\n");
    return true;
}

static bool answer(const request *r, const river_puzzle *puzzle, bool *solvable, ph_error *error)
{
    if (r->given[DOT]) {
        if (!river_within_limits(puzzle, error))
            return false;
        river_graph graph = river_graph_explore(puzzle);
        *solvable = graph.par != RIVER_NONE;
        bool printed = print_dot(&graph, error);
        river_graph_free(&graph);
        return printed;
    }
    river_solution solution;
    if (!river_solve(puzzle, &solution, error))
        return false;
    *solvable = solution.crossings != RIVER_NONE;
    (r->given[JSON] ? print_json : print_text)(puzzle, &solution);
    river_solution_free(&solution);
    return true;
}

int solve_command(int argc, char **argv)
{
    request r = {0};
    river_puzzle puzzle = {0};
    ph_error error;
    if (!read_options(argc, argv, &r, &error) ||
        (!r.given[HELP] && !make_puzzle(&r, &puzzle, &error))) {
        fprintf(stderr, "playhouse solve: %s\n%s", error.message, usage);
        return 2;
    }
    if (r.given[HELP]) {
        fputs(usage, stdout);
        printf(help, RIVER_MAX_OF_A_KIND, RIVER_MAX_STATES, RIVER_MAX_WORK);
        return 0;
    }
    bool solvable = false;
    if (!answer(&r, &puzzle, &solvable, &error)) {
        ph_warn("playhouse solve: %s", error.message);
        return 2;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("playhouse solve: standard output");
        return 2;
    }
    if (!solvable && r.given[DOT])
        ph_warn("playhouse solve: unsolvable: the graph does not reach the goal");
    return solvable ? 0 : 1;
}
