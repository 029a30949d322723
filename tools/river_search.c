/* river-search: finds puzzles that would make good levels, and measures the built-in ones. */
#include "river/model/chapters.h"
#include "river/model/count.h"
#include "river/model/difficulty.h"
#include "river/model/generate.h"

#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: river-search PLACE        lists the good puzzles of a place, the easiest first\n"
    "       river-search PLACE SEED   prints one of them as a rules file\n"
    "       river-search levels       measures the built-in levels\n"
    "PLACE is valley, farm, village, castle, gorge or woods.\n";

enum { SEEDS = 20000, MAX_CROSSINGS = 21, MAX_FIGURES = 10 };

typedef struct finding {
    int seed, par, figures;
    river_difficulty difficulty;
    char ways[24];
    int states;
} finding;

static finding measure(const river_rules *rules)
{
    river_puzzle puzzle = river_puzzle_of(rules);
    river_graph graph = river_graph_explore(&puzzle);
    finding found = {.par = graph.par, river_people(puzzle.everyone), .states = graph.count};
    if (graph.par != RIVER_NONE) {
        ph_buffer ways = {0};
        river_count_solutions(&graph, &ways);
        ph_format(found.ways, sizeof found.ways, "%s", ways.length > 9 ? "many" : ways.chars);
        found.difficulty = river_measure(&graph);
        ph_buffer_free(&ways);
    }
    river_graph_free(&graph);
    return found;
}

static void print_heading(const char *first)
{
    printf("%-18s points crossings  par steps-back traps      ways states\n", first);
}

static void print_finding(const char *name, const finding *found)
{
    const river_difficulty *d = &found->difficulty;
    printf("%-18s %6d %9d %4d %10d %5d %9s %6d", name, d->points, d->crossings, found->par,
           d->steps_back, d->traps, found->ways, found->states);
}

/* ---- Searching ---- */

static void generate(river_candidate *candidate, river_scenery place, int seed)
{
    ph_random random = ph_random_seeded((uint64_t)seed);
    candidate->rules.play = river_default_rules().play;
    candidate->rules.play.place = place;
    river_generate(candidate, place, &random);
}

static bool has_the_same_answer(const river_puzzle *puzzle, const finding *found)
{
    river_graph graph = river_graph_explore(puzzle);
    ph_buffer ways = {0};
    river_count_solutions(&graph, &ways);
    bool same = graph.par == found->par && ph_same(ways.chars, found->ways);
    ph_buffer_free(&ways);
    river_graph_free(&graph);
    return same;
}

/* A level must not ask the player to learn a rule that changes nothing. */
static bool has_idle_rule(const river_rules *rules, const finding *found)
{
    const river_puzzle whole = river_puzzle_of(rules);
    bool idle = false;
    for (int i = 0; i < whole.rule_count && whole.rules[i].type != RIVER_PAIR; i++) {
        river_puzzle puzzle = whole;
        puzzle.rules[i].victims = 0;
        idle |= has_the_same_answer(&puzzle, found);
    }
    river_puzzle no_island = whole, no_limit = whole;
    no_island.island = no_island.via_island = false;
    no_limit.weight_limit = 0;
    return idle || (whole.island && has_the_same_answer(&no_island, found)) ||
           (whole.weight_limit && has_the_same_answer(&no_limit, found));
}

static void print_names(const river_rules *rules, const char *before, const ph_shares *names)
{
    for (int i = 0; i < names->count; i++)
        printf("%s%s", i ? "+" : before, rules->kinds.items[names->items[i].index].name);
}

static void print_threats(const river_rules *rules, const river_threat_rules *threats, int count,
                          const char *verb)
{
    for (int i = 0; i < count; i++) {
        print_names(rules, "; ", &threats[i].who);
        print_names(rules, verb, &threats[i].whom);
        print_names(rules, " unless ", &threats[i].unless);
    }
}

static void print_summary(const river_rules *rules)
{
    const river_puzzle_rules *boat = &rules->puzzle;
    printf("  %d seats%s", boat->seats, !boat->island ? "" : boat->direct ? " island" : " via");
    if (boat->weight_limit)
        printf(" w%d", boat->weight_limit);
    for (int i = 0; i < rules->kinds.count; i++) {
        const river_kind_rules *kind = &rules->kinds.items[i];
        printf(", %d %s r%d", kind->count, kind->name, ph_min_int(kind->rowers, kind->count));
        if (boat->weight_limit || kind->minutes)
            printf(kind->minutes ? " m%d" : " w%d", kind->minutes ? kind->minutes : kind->weight);
    }
    print_threats(rules, rules->harms.items, rules->harms.count, " harms ");
    print_threats(rules, rules->outnumbers.items, rules->outnumbers.count, " outnumbers ");
    putchar('\n');
}

static int by_points(const void *a, const void *b)
{
    const finding *first = a, *second = b;
    int order = first->difficulty.points - second->difficulty.points;
    return order ? order : first->seed - second->seed;
}

/* Puzzles that measure the same are taken to be the same puzzle with other numbers. */
static bool is_known(const finding *known, int count, const finding *found)
{
    for (int i = 0; i < count; i++)
        if (known[i].figures == found->figures && known[i].states == found->states &&
            memcmp(&known[i].difficulty, &found->difficulty, sizeof found->difficulty) == 0)
            return true;
    return false;
}

static void search(river_scenery place)
{
    finding *good = ph_alloc(SEEDS, sizeof *good);
    int count = 0;
    river_candidate candidate;
    for (int seed = 1; seed <= SEEDS; seed++) {
        generate(&candidate, place, seed);
        finding found = measure(&candidate.rules);
        found.seed = seed;
        if (found.difficulty.crossings > 1 && found.difficulty.crossings <= MAX_CROSSINGS &&
            found.figures <= MAX_FIGURES && !is_known(good, count, &found) &&
            !has_idle_rule(&candidate.rules, &found))
            good[count++] = found;
    }
    qsort(good, (size_t)count, sizeof *good, by_points);
    print_heading("seed");
    for (int i = 0; i < count; i++) {
        char seed[16];
        generate(&candidate, place, good[i].seed);
        print_finding(ph_format(seed, sizeof seed, "%d", good[i].seed), &good[i]);
        print_summary(&candidate.rules);
    }
    free(good);
}

/* ---- The other commands ---- */

static void print_rules(river_scenery place, int seed)
{
    river_candidate candidate;
    ph_buffer text = {0};
    generate(&candidate, place, seed);
    ph_rules_print(&(ph_rules){&river_schema, "found", &candidate.rules}, false, &text);
    fputs(text.chars, stdout);
    ph_buffer_free(&text);
}

static void measure_levels(void)
{
    for (const river_chapter *chapter = river_chapters; chapter->id; chapter++) {
        print_heading(chapter->id);
        for (int i = 0; i < chapter->count; i++) {
            ph_rules *rules = river_built_in_rules(chapter->levels[i]);
            finding found = measure(rules->values);
            print_finding(chapter->levels[i], &found);
            putchar('\n');
            ph_rules_free(rules);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc == 2 && ph_same(argv[1], "levels")) {
        measure_levels();
        return 0;
    }
    char *end = "";
    long seed = argc == 3 ? strtol(argv[2], &end, 10) : 1;
    bool valid = (argc == 2 || argc == 3) && !*end && seed > 0 && seed <= INT_MAX;
    for (river_scenery place = 0; valid && river_scenery_names[place]; place++) {
        if (!ph_same(argv[1], river_scenery_names[place]))
            continue;
        if (argc == 2)
            search(place);
        else
            print_rules(place, (int)seed);
        return 0;
    }
    fputs(usage, stderr);
    return 2;
}
