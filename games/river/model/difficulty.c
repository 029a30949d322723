/* Works back from the goal along the best ways, and adds up the hasty player's chances. */
#include "river/model/difficulty.h"

#include "river/model/crossings.h"

#include <stdlib.h>

/* How much the player likes each sort of crossing. */
enum { GREEDY = 16, OTHER = 4, UNSAFE = 3 };
/* People avoid a step back even where it is the only safe crossing. */
enum { STEP_BACK_POINTS = 20 };

/* From one state to the goal. */
typedef struct outlook {
    double chance;
    river_difficulty least;
} outlook;

typedef struct choice {
    const river_graph *graph;
    const outlook *outlooks;
    int id, fastest; /* the state, and the best pace of anyone with the boat */
    int loads, top_appeal;
    double liking; /* of all crossings together */
    bool greed_works;
    outlook result;
} choice;

static int progress_of(const river_crossing *move)
{
    static const int along[] = {[RIVER_NEAR] = 0, [RIVER_ISLAND] = 1, [RIVER_FAR] = 2};
    return along[move->to] - along[move->from];
}

static int fastest_of(const river_puzzle *puzzle, const river_crowd *crowd)
{
    int pace = INT_MAX;
    for (int role = 0; role < puzzle->role_count; role++)
        if (crowd->of[role] > 0)
            pace = ph_min_int(pace, river_pace(puzzle, role));
    return pace;
}

static int appeal_of(const choice *c, const river_crossing *move)
{
    return 2 * progress_of(move) * river_people(move->load) +
           (fastest_of(&c->graph->puzzle, &move->load) == c->fastest);
}

static bool goes_on(const choice *c, int next)
{
    return c->graph->nodes[next].cost >= c->graph->nodes[c->id].cost;
}

static void count_load(void *user, const river_crossing *move)
{
    (void)move;
    ((choice *)user)->loads++;
}

static void find_top_appeal(void *user, const river_crossing *move, int next)
{
    choice *c = user;
    c->loads--;
    if (goes_on(c, next))
        c->top_appeal = ph_max_int(c->top_appeal, appeal_of(c, move));
}

static void weigh(void *user, const river_crossing *move, int next)
{
    choice *c = user;
    if (!goes_on(c, next))
        return;
    bool greedy = appeal_of(c, move) == c->top_appeal;
    double liking = greedy ? GREEDY : OTHER;
    c->liking += liking;
    if (!river_graph_is_best_move(c->graph, c->id, move, next))
        return;
    const outlook *after = &c->outlooks[next];
    river_difficulty *least = &c->result.least;
    bool step_back = progress_of(move) < 0 && river_people(move->load) > 1;
    c->greed_works |= greedy;
    c->result.chance += liking * after->chance;
    least->crossings = ph_min_int(least->crossings, after->least.crossings + 1);
    least->steps_back = ph_min_int(least->steps_back, after->least.steps_back + step_back);
    least->traps = ph_min_int(least->traps, after->least.traps);
}

static outlook outlook_of(const river_graph *graph, const river_puzzle *without_rules,
                          const outlook *outlooks, int id)
{
    river_state state = river_graph_state(graph, id);
    choice c = {graph,
                outlooks,
                id,
                fastest_of(&graph->puzzle, &state.at[state.boat]),
                .top_appeal = INT_MIN,
                .result.least = {0, INT_MAX, INT_MAX, INT_MAX}};
    river_list_crossings(without_rules, &state, INT_MAX, count_load, &c);
    river_graph_visit(graph, id, find_top_appeal, &c);
    c.liking = UNSAFE * c.loads;
    river_graph_visit(graph, id, weigh, &c);
    c.result.chance /= c.liking;
    c.result.least.traps += !c.greed_works;
    return c.result;
}

river_difficulty river_measure(const river_graph *graph)
{
    river_puzzle without_rules = graph->puzzle;
    for (int i = 0; i < without_rules.rule_count; i++)
        without_rules.rules[i].victims = 0;
    river_state end = river_all_at(&graph->puzzle, RIVER_FAR);
    int goal = river_graph_find(graph, &end);
    outlook *outlooks = ph_alloc((size_t)goal + 1, sizeof *outlooks);
    outlooks[goal].chance = 1;
    for (int id = goal - 1; id >= 0; id--)
        if (river_graph_on_shortest(graph, id))
            outlooks[id] = outlook_of(graph, &without_rules, outlooks, id);
    outlook start = outlooks[0];
    free(outlooks);
    /* log2 may differ between machines, and multiplying does not. */
    const double tenth_root_of_two = 1.0717734625362931;
    for (; start.chance < 1 && start.chance > 0; start.least.points++)
        start.chance *= tenth_root_of_two;
    start.least.points += STEP_BACK_POINTS * start.least.steps_back;
    return start.least;
}
