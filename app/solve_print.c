/* Writes a solution as text or JSON, and a state graph for Graphviz. */
#include "solve_print.h"

#include "river/model/plain.h"

#include <stdio.h>

enum { MAX_DOT_EDGES = 1000000 };

static const char *plural(int count) { return count == 1 ? "" : "s"; }

/* ---- Crowds and states ---- */

/* "farmer, 2 goat". A plain puzzle has "2P 1D", with small letters for those who cannot row. */
static void add_crowd(ph_buffer *text, const river_puzzle *puzzle, river_crowd crowd)
{
    int start = text->length;
    char name[RIVER_ROLE_NAME_SIZE];
    for (int role = 0; role < puzzle->role_count; role++) {
        const river_role *own = &puzzle->roles[role];
        int count = crowd.of[role];
        if (count == 0)
            continue;
        if (text->length > start)
            ph_buffer_print(text, puzzle->plain ? " " : ", ");
        if (puzzle->plain)
            ph_buffer_print(text, "%d%c", count, (own->rows ? "PD" : "pd")[own->kind]);
        else if (count > 1)
            ph_buffer_print(text, "%d x %s", count, river_role_name(puzzle, role, name));
        else
            ph_buffer_print(text, "%s", river_role_name(puzzle, role, name));
    }
    if (text->length == start)
        ph_buffer_print(text, "-");
}

static void add_state(ph_buffer *text, const river_puzzle *puzzle, const river_state *state)
{
    static const river_place across[] = {RIVER_NEAR, RIVER_ISLAND, RIVER_FAR};
    for (int i = 0; i < RIVER_LANDINGS; i += puzzle->island ? 1 : 2) {
        bool docked = across[i] == state->boat;
        ph_buffer_print(text, "%s%s", i ? " | " : "", docked ? "[" : "");
        add_crowd(text, puzzle, state->at[across[i]]);
        ph_buffer_print(text, "%s", docked ? "]" : "");
    }
}

/* ---- Text ---- */

/* Who crosses, and in a timed puzzle how long that takes. */
static void add_load(ph_buffer *text, const river_puzzle *puzzle, river_crowd load)
{
    int priests = river_priests(puzzle, load), devils = river_devils(puzzle, load);
    if (!puzzle->plain)
        add_crowd(text, puzzle, load);
    else if (priests && devils)
        ph_buffer_print(text, "%d priest%s and %d devil%s", priests, plural(priests), devils,
                        plural(devils));
    else
        ph_buffer_print(text, "%d %s%s", priests + devils, priests ? "priest" : "devil",
                        plural(priests + devils));
    if (river_is_timed(puzzle))
        ph_buffer_print(text, " (%d min)", river_cost(puzzle, &load));
}

static void print_heading(const river_puzzle *puzzle, const river_solution *solution)
{
    bool timed = river_is_timed(puzzle);
    if (timed)
        printf("%d minute%s, in ", solution->cost, plural(solution->cost));
    printf("%d crossing%s; %s %s solution%s.\n", solution->crossings, plural(solution->crossings),
           solution->count.chars, timed ? "fastest" : "shortest",
           ph_same(solution->count.chars, "1") ? "" : "s");
    if (puzzle->plain)
        printf("P is a priest and D a devil%s. ",
               river_all_row(puzzle) ? "" : "; p and d cannot row");
    printf("The boat is at the place in brackets.\n\n");
}

void solve_print_text(const river_puzzle *puzzle, const river_solution *solution)
{
    if (solution->crossings == RIVER_NONE) {
        printf("Unsolvable: %s.\n", river_broken_rule(puzzle, puzzle->everyone) != RIVER_NONE
                                        ? "the devils outnumber the priests from the start"
                                        : "no series of safe crossings brings everyone over");
        return;
    }
    print_heading(puzzle, solution);
    int width = snprintf(NULL, 0, "%d", solution->crossings);
    river_state state = river_all_at(puzzle, RIVER_NEAR);
    ph_buffer who = {0}, after = {0};
    for (int i = 0; i < solution->crossings; i++) {
        const river_crossing *move = &solution->moves[i];
        state = river_after(state, move);
        ph_buffer_clear(&who);
        ph_buffer_clear(&after);
        add_load(&who, puzzle, move->load);
        add_state(&after, puzzle, &state);
        printf("%*d. %-24s %6s -> %-6s  %s\n", width, i + 1, who.chars,
               river_place_name(move->from), river_place_name(move->to), after.chars);
    }
    ph_buffer_free(&who);
    ph_buffer_free(&after);
}

/* ---- JSON ---- */

static void print_quoted(const char *text)
{
    ph_buffer quoted = {0};
    ph_buffer_quote(&quoted, text);
    fputs(quoted.chars, stdout);
    ph_buffer_free(&quoted);
}

static void print_plain_load(const river_puzzle *puzzle, river_crowd load)
{
    printf("\"priests\": %d, \"devils\": %d, ", river_priests(puzzle, load),
           river_devils(puzzle, load));
    if (!river_all_row(puzzle))
        printf("\"rowing_priests\": %d, \"rowing_devils\": %d, ",
               river_rowers(puzzle, load, RIVER_PRIEST), river_rowers(puzzle, load, RIVER_DEVIL));
}

static void print_load(const river_puzzle *puzzle, river_crowd load)
{
    char name[RIVER_ROLE_NAME_SIZE];
    const char *before = "\"load\": {";
    for (int role = 0; role < puzzle->role_count; role++)
        if (load.of[role] > 0) {
            fputs(before, stdout);
            print_quoted(river_role_name(puzzle, role, name));
            printf(": %d", load.of[role]);
            before = ", ";
        }
    printf("}, ");
    if (river_is_timed(puzzle))
        printf("\"minutes\": %d, ", river_cost(puzzle, &load));
}

static void print_number(const char *key, int number)
{
    if (number == RIVER_NONE)
        printf(", \"%s\": null", key);
    else
        printf(", \"%s\": %d", key, number);
}

void solve_print_json(const river_puzzle *puzzle, const river_solution *solution)
{
    printf("{\"solvable\": %s", solution->crossings == RIVER_NONE ? "false" : "true");
    print_number("crossings", solution->crossings);
    if (river_is_timed(puzzle))
        print_number("minutes", solution->cost);
    printf(", \"solutions\": %s, \"moves\": [", solution->count.chars);
    for (int i = 0; i < solution->crossings; i++) {
        const river_crossing *move = &solution->moves[i];
        printf("%s{", i ? ", " : "");
        (puzzle->plain ? print_plain_load : print_load)(puzzle, move->load);
        printf("\"from\": \"%s\", \"to\": \"%s\"}", river_place_name(move->from),
               river_place_name(move->to));
    }
    printf("]}\n");
}

/* ---- Graphviz, whose strings are quoted as in JSON ---- */

typedef struct drawing {
    const river_graph *graph;
    int state;
    ph_buffer label;
} drawing;

static void print_label(drawing *d)
{
    printf(" [label=");
    print_quoted(d->label.chars);
    ph_buffer_clear(&d->label);
}

static void print_edge(void *user, const river_crossing *move, int next)
{
    drawing *d = user;
    const river_puzzle *puzzle = &d->graph->puzzle;
    if (next < d->state)
        return;
    printf("  s%d -- s%d", d->state, next);
    (puzzle->plain ? add_crowd : add_load)(&d->label, puzzle, move->load);
    print_label(d);
    printf("%s];\n", river_graph_is_best_move(d->graph, d->state, move, next)
                         ? ", color=\"#d98e04\", penwidth=2.5"
                         : "");
}

static void count_edge(void *user, const river_crossing *move, int next)
{
    (void)move;
    (void)next;
    ++*(int *)user;
}

bool solve_print_dot(const river_graph *graph, ph_error *error)
{
    int ends = 0;
    for (int id = 0; id < graph->count && ends <= 2 * MAX_DOT_EDGES; id++)
        river_graph_visit(graph, id, count_edge, &ends);
    if (ends > 2 * MAX_DOT_EDGES)
        return ph_fail(error, "the graph is too large to print: the limit is %d edges",
                       MAX_DOT_EDGES);
    printf("graph river {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n"
           "  edge [color=gray60];\n");
    drawing d = {graph};
    for (int id = 0; id < graph->count; id++) {
        river_state state = river_graph_state(graph, id);
        printf("  s%d", id);
        add_state(&d.label, &graph->puzzle, &state);
        print_label(&d);
        printf("%s%s];\n", id == 0 || river_graph_to_go(graph, id) == 0 ? ", peripheries=2" : "",
               river_graph_on_shortest(graph, id)
                   ? ", style=\"rounded,filled\", fillcolor=\"#ffe9b3\""
                   : "");
    }
    for (d.state = 0; d.state < graph->count; d.state++)
        river_graph_visit(graph, d.state, print_edge, &d);
    printf("}\n");
    ph_buffer_free(&d.label);
    return true;
}
