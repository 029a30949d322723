/* Steps through breadth-first, depth-first and A* search. */
#include "river/model/search.h"

#include <stdlib.h>

int river_estimate(const river_puzzle *puzzle, const river_state *state)
{
    int left = 0, slowest = 0, fastest = INT_MAX;
    for (int role = 0; role < puzzle->role_count; role++) {
        int count = puzzle->everyone.of[role] - state->at[RIVER_FAR].of[role];
        left += count;
        slowest = ph_max_int(slowest, count > 0 ? river_pace(puzzle, role) : 0);
        fastest = ph_min_int(fastest, river_pace(puzzle, role));
    }
    if (left == 0)
        return 0;
    /* Someone must bring the boat back, so each round trip gains one less than the seats. */
    int gain = puzzle->seats - 1;
    int crossings = state->boat == RIVER_FAR ? 2 * ((left + gain - 1) / gain)
                                             : 2 * ph_max_int(1, (left + gain - 2) / gain) - 1;
    return slowest + (crossings - 1) * fastest;
}

static void add(river_search *s, int id, int cost)
{
    river_state state = river_graph_state(s->graph, id);
    PH_RESERVE(s->found, s->capacity, s->count + 1);
    s->found[s->count++] =
        (river_found){id, s->taken, cost, river_estimate(&s->graph->puzzle, &state)};
    s->indices[id] = s->count;
    s->frontier++;
}

static void reach(void *user, const river_crossing *move, int id)
{
    river_search *s = user;
    int cost = s->found[s->taken].cost + river_cost(&s->graph->puzzle, &move->load);
    if (!s->indices[id])
        add(s, id, cost);
    river_found *found = &s->found[s->indices[id] - 1];
    if (s->strategy == RIVER_A_STAR && cost < found->cost) {
        s->frontier += found->step > 0;
        *found = (river_found){id, s->taken, cost, found->estimate};
    }
}

static int choose(const river_search *s)
{
    int chosen = RIVER_NONE, least = INT_MAX;
    for (int i = 0; i < s->count; i++) {
        const river_found *found = &s->found[i];
        const int ranks[] = {i, -i, found->cost + found->estimate};
        if (found->step == 0 && ranks[s->strategy] <= least) {
            least = ranks[s->strategy];
            chosen = i;
        }
    }
    return chosen;
}

river_search river_search_begin(const river_graph *graph, river_strategy strategy)
{
    river_search search = {graph, strategy, .taken = RIVER_NONE};
    int capacity = 0;
    PH_RESERVE(search.indices, capacity, graph->count);
    add(&search, 0, 0);
    return search;
}

void river_search_free(river_search *search)
{
    free(search->found);
    free(search->indices);
    *search = (river_search){0};
}

bool river_search_step(river_search *search)
{
    if (search->next == RIVER_NONE)
        return false;
    search->taken = search->next;
    river_found *taken = &search->found[search->taken];
    taken->step = ++search->steps;
    search->frontier--;
    search->solved = taken->estimate == 0;
    if (!search->solved)
        river_graph_visit(search->graph, taken->id, reach, search);
    search->next = search->solved ? RIVER_NONE : choose(search);
    return true;
}
