/* Reads the options of `playhouse solve`, and solves the puzzle that they describe. */
#include "solve.h"

#include "river/model/daily.h"
#include "river/model/limits.h"
#include "river/river.h"
#include "solve_print.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: playhouse solve --mode NAME | --rules FILE [--json | --dot]\n"
    "       playhouse solve --priests N --devils N --seats N [--island [--no-direct]]\n"
    "                       [--rowing-priests N] [--rowing-devils N] [--json | --dot]\n";

static const char help[] =
    "\nPrints a best way across the river, and how many there are.\n\n"
    "  --mode NAME          a built-in puzzle, such as wolf-goat-cabbage\n"
    "  --rules FILE         the puzzle of a rules file\n"
    "  --seed YYYYMMDD      the day of a daily puzzle (default: today)\n"
    "  --island             adds a third landing place\n"
    "  --no-direct          forbids trips straight from bank to bank\n"
    "  --rowing-priests N   only N of the priests can row (default: all)\n"
    "  --rowing-devils N    only N of the devils can row (default: all)\n"
    "  --json               prints the answer as one line of JSON\n"
    "  --dot                prints the state graph for Graphviz\n\n"
    "Exit status: 0 solved, 1 unsolvable, 2 bad usage, bad rules or past the limits.\n"
    "With --priests, those are %d of a kind, %d safe states\n"
    "and %d crossings to try.\n";

/* ---- Options ---- */

/* Those before MODE describe a puzzle of priests and devils. */
enum { PRIESTS, DEVILS, SEATS, ROWING_PRIESTS, ROWING_DEVILS, ISLAND, NO_DIRECT, MODE, RULES };
enum { SEED = RULES + 1, JSON, DOT, HELP, OPTION_COUNT, FIRST_CODE = 256 };

static const struct option options[] = {
    {"priests", required_argument, NULL, FIRST_CODE + PRIESTS},
    {"devils", required_argument, NULL, FIRST_CODE + DEVILS},
    {"seats", required_argument, NULL, FIRST_CODE + SEATS},
    {"rowing-priests", required_argument, NULL, FIRST_CODE + ROWING_PRIESTS},
    {"rowing-devils", required_argument, NULL, FIRST_CODE + ROWING_DEVILS},
    {"island", no_argument, NULL, FIRST_CODE + ISLAND},
    {"no-direct", no_argument, NULL, FIRST_CODE + NO_DIRECT},
    {"mode", required_argument, NULL, FIRST_CODE + MODE},
    {"rules", required_argument, NULL, FIRST_CODE + RULES},
    {"seed", required_argument, NULL, FIRST_CODE + SEED},
    {"json", no_argument, NULL, FIRST_CODE + JSON},
    {"dot", no_argument, NULL, FIRST_CODE + DOT},
    {"help", no_argument, NULL, FIRST_CODE + HELP},
    {0}};

typedef struct request {
    bool given[OPTION_COUNT];
    int value[OPTION_COUNT];
    const char *source; /* of --mode or --rules */
} request;

static bool read_number(int option, const char *text, int *number, ph_error *error)
{
    int least = option == SEATS ? 1 : 0;
    int most = option == SEED    ? INT_MAX
               : option == SEATS ? 2 * RIVER_MAX_OF_A_KIND
                                 : RIVER_MAX_OF_A_KIND;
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
            return ph_fail(error, "%s needs a %s", argv[optind - 1],
                           optopt == FIRST_CODE + MODE || optopt == FIRST_CODE + RULES ? "name"
                                                                                       : "number");
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            return ph_fail(error, "unknown option -%c", optopt);
        if (code == '?')
            return ph_fail(error, "unknown option %s", argv[optind - 1]);
        int option = code == 'h' ? HELP : code - FIRST_CODE;
        r->given[option] = true;
        if (option == MODE || option == RULES)
            r->source = optarg;
        else if (options[option].has_arg && !read_number(option, optarg, &r->value[option], error))
            return false;
    }
    return optind == argc || ph_fail(error, "unexpected argument \"%s\"", argv[optind]);
}

static bool check_numbers(const request *r, ph_error *error)
{
    for (int option = PRIESTS; option <= SEATS; option++)
        if (!r->given[option])
            return ph_fail(error, "--%s is missing", options[option].name);
    for (int kind = PRIESTS; kind <= DEVILS; kind++)
        if (r->value[ROWING_PRIESTS + kind] > r->value[kind])
            return ph_fail(error, "--%s is more than --%s", options[ROWING_PRIESTS + kind].name,
                           options[kind].name);
    if (r->value[PRIESTS] + r->value[DEVILS] == 0)
        return ph_fail(error, "there is nobody to carry: --priests and --devils are both 0");
    if (r->given[NO_DIRECT] && !r->given[ISLAND])
        return ph_fail(error, "--no-direct needs --island");
    return true;
}

static bool check_options(const request *r, ph_error *error)
{
    int source = r->given[RULES] ? RULES : MODE;
    for (int option = 0; r->source && option < source; option++)
        if (r->given[option])
            return ph_fail(error, "--%s and --%s exclude each other", options[source].name,
                           options[option].name);
    if (r->given[JSON] && r->given[DOT])
        return ph_fail(error, "--json and --dot exclude each other");
    return r->source || check_numbers(r, error);
}

/* ---- The puzzle ---- */

static river_puzzle puzzle_of_numbers(const request *r)
{
    const int *value = r->value;
    return river_puzzle_of(
        &(river_rules){{value[PRIESTS], value[DEVILS], value[SEATS],
                        value[r->given[ROWING_PRIESTS] ? ROWING_PRIESTS : PRIESTS],
                        value[r->given[ROWING_DEVILS] ? ROWING_DEVILS : DEVILS], r->given[ISLAND],
                        !r->given[NO_DIRECT]}});
}

/* Errors go to standard error. */
static bool read_puzzle(const request *r, river_puzzle *puzzle)
{
    ph_error error;
    ph_buffer errors = {0};
    ph_rules *rules = r->given[MODE] ? ph_mode_rules(&river_game, r->source, &error)
                                     : ph_rules_load((const ph_schema *[]){&river_schema, NULL},
                                                     r->source, &errors);
    bool found = rules != NULL;
    if (found)
        *puzzle =
            river_setup_of(rules->values, r->given[SEED] ? (uint64_t)r->value[SEED] : ph_today())
                .puzzle;
    else if (r->given[MODE])
        ph_warn("playhouse solve: %s", error.message);
    else
        fputs(errors.chars, stderr);
    ph_rules_free(rules);
    ph_buffer_free(&errors);
    return found;
}

static bool answer(const request *r, const river_puzzle *puzzle, bool *solvable, ph_error *error)
{
    if (r->given[DOT]) {
        if (!river_within_limits(puzzle, error))
            return false;
        river_graph graph = river_graph_explore(puzzle);
        *solvable = graph.par != RIVER_NONE;
        bool printed = solve_print_dot(&graph, error);
        river_graph_free(&graph);
        return printed;
    }
    river_solution solution;
    if (!river_solve(puzzle, &solution, error))
        return false;
    *solvable = solution.crossings != RIVER_NONE;
    (r->given[JSON] ? solve_print_json : solve_print_text)(puzzle, &solution);
    river_solution_free(&solution);
    return true;
}

int solve_command(int argc, char **argv)
{
    request r = {0};
    river_puzzle puzzle = {0};
    ph_error error;
    if (!read_options(argc, argv, &r, &error) || (!r.given[HELP] && !check_options(&r, &error))) {
        fprintf(stderr, "playhouse solve: %s\n%s", error.message, usage);
        return 2;
    }
    if (r.given[HELP]) {
        fputs(usage, stdout);
        printf(help, RIVER_MAX_OF_A_KIND, RIVER_MAX_STATES, RIVER_MAX_WORK);
        return 0;
    }
    if (!r.source)
        puzzle = puzzle_of_numbers(&r);
    else if (!read_puzzle(&r, &puzzle))
        return 2;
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
