/* Treats each figure by itself. Of figures that are alike, only the first ones at a place may go.
 */
#include "naive.h"

#include <stdlib.h>

typedef struct world {
    const river_rules *rules;
    int count;
    int kinds[NAIVE_MAX_FIGURES], numbers[NAIVE_MAX_FIGURES];
    bool safe[1 << NAIVE_MAX_FIGURES];
    int costs[1 << NAIVE_MAX_FIGURES]; /* of each load; 0 if the boat cannot take it */
    unsigned alike[NAIVE_MAX_FIGURES]; /* the figures that are the same as this one */
} world;

typedef struct state {
    unsigned at[3];
    int boat, cost;
    uint64_t ways;
} state;

static bool names(const ph_shares *list, int kind)
{
    for (int i = 0; i < list->count; i++)
        if (list->items[i].index == kind)
            return true;
    return false;
}

static bool attacks(const world *w, const river_threat_rules *rule, unsigned crowd, bool by_number)
{
    int who = 0, whom = 0;
    for (int i = 0; i < w->count; i++) {
        if (!(crowd >> i & 1U))
            continue;
        if (names(&rule->unless, w->kinds[i]))
            return false;
        if (names(&rule->who, w->kinds[i]))
            who++;
        else if (rule->whom.count == 0 || names(&rule->whom, w->kinds[i]))
            whom++;
    }
    return whom > 0 && who > (by_number ? whom : 0);
}

static bool parts_a_pair(const world *w, const river_pairs_rules *rule, unsigned crowd)
{
    unsigned guards = 0, wards = 0;
    for (int i = 0; i < w->count; i++) {
        guards |= (crowd >> i & names(&rule->guard, w->kinds[i])) << w->numbers[i];
        wards |= (crowd >> i & names(&rule->ward, w->kinds[i])) << w->numbers[i];
    }
    return guards && wards & ~guards;
}

static bool is_safe(const world *w, unsigned crowd)
{
    bool lost = false;
    for (int i = 0; i < w->rules->harms.count; i++)
        lost |= attacks(w, &w->rules->harms.items[i], crowd, false);
    for (int i = 0; i < w->rules->outnumbers.count; i++)
        lost |= attacks(w, &w->rules->outnumbers.items[i], crowd, true);
    for (int i = 0; i < w->rules->pairs.count; i++)
        lost |= parts_a_pair(w, &w->rules->pairs.items[i], crowd);
    return !lost;
}

static bool rows(const world *w, int figure)
{
    return w->numbers[figure] < w->rules->kinds.items[w->kinds[figure]].rowers;
}

static int cost_of(const world *w, unsigned load)
{
    int people = 0, weight = 0, rowers = 0, cost = 1;
    for (int i = 0; i < w->count; i++)
        if (load >> i & 1U) {
            const river_kind_rules *kind = &w->rules->kinds.items[w->kinds[i]];
            people++;
            weight += kind->weight;
            rowers += rows(w, i);
            cost = kind->minutes > cost ? kind->minutes : cost;
        }
    const river_puzzle_rules *boat = &w->rules->puzzle;
    bool sinks = people > boat->seats || (boat->weight_limit && weight > boat->weight_limit);
    return sinks || !rowers || !w->safe[load] ? 0 : cost;
}

static void describe(world *w)
{
    for (int kind = 0; kind < w->rules->kinds.count; kind++)
        for (int i = 0; i < w->rules->kinds.items[kind].count; i++) {
            w->kinds[w->count] = kind;
            w->numbers[w->count++] = i;
        }
    for (int i = 0; i < w->count; i++) {
        bool paired = false;
        for (int p = 0; p < w->rules->pairs.count; p++)
            paired |= names(&w->rules->pairs.items[p].guard, w->kinds[i]) ||
                      names(&w->rules->pairs.items[p].ward, w->kinds[i]);
        for (int j = 0; j < w->count; j++)
            if (j == i || (!paired && w->kinds[i] == w->kinds[j] && rows(w, i) == rows(w, j)))
                w->alike[i] |= 1U << j;
    }
    for (unsigned crowd = 0; crowd < 1U << w->count; crowd++) {
        w->safe[crowd] = is_safe(w, crowd);
        w->costs[crowd] = cost_of(w, crowd);
    }
}

static bool takes_the_first(const world *w, unsigned here, unsigned load)
{
    for (int i = 0; i < w->count; i++)
        if (load >> i & 1U && w->alike[i] & here & ~load & ((1U << i) - 1))
            return false;
    return true;
}

/* The same for states that differ only by figures that are alike. */
static int index_of(const world *w, const state *s)
{
    int index = s->boat;
    for (int i = 0; i < w->count; i++) {
        int rank = __builtin_popcount(w->alike[i] & ((1U << i) - 1));
        int near_bank = __builtin_popcount(w->alike[i] & s->at[0]);
        int far_bank = __builtin_popcount(w->alike[i] & s->at[1]);
        index = 3 * index + (rank >= near_bank) + (rank >= near_bank + far_bank);
    }
    return index;
}

typedef struct search {
    state *states;
    int count, *numbers; /* by index_of: a state's number plus one */
} search;

static void leave(const world *w, search *all, const state *from, int to)
{
    unsigned here = from->at[from->boat];
    for (unsigned load = here; load; load = (load - 1) & here) {
        if (!w->costs[load] || !w->safe[here ^ load] || !w->safe[from->at[to] | load] ||
            !takes_the_first(w, here, load))
            continue;
        state next = *from;
        next.at[from->boat] ^= load;
        next.at[to] |= load;
        next.boat = to;
        next.cost += w->costs[load];
        int *number = &all->numbers[index_of(w, &next)];
        if (!*number)
            all->states[(*number = ++all->count) - 1].cost = INT_MAX;
        state *known = &all->states[*number - 1];
        if (next.cost < known->cost)
            *known = next;
        else if (next.cost == known->cost)
            known->ways += next.ways;
    }
}

naive_answer naive_solve(const river_rules *rules)
{
    world w = {rules};
    describe(&w);
    size_t room = 3;
    for (int i = 0; i < w.count; i++)
        room *= 3;
    unsigned everyone = (1U << w.count) - 1;
    search all = {ph_alloc(room, sizeof(state)), 1, ph_alloc(room, sizeof(int))};
    all.states[0] = (state){{everyone}, .ways = 1};
    all.numbers[0] = 1;
    naive_answer answer = {-1};
    for (int cost = 0, highest = 0; cost <= highest && answer.cost < 0; cost++)
        for (int i = 0; i < all.count; i++) {
            state s = all.states[i];
            highest = s.cost > highest ? s.cost : highest;
            if (s.cost == cost && s.at[1] == everyone)
                answer = (naive_answer){cost, s.ways};
            for (int to = 0; s.cost == cost && to < (rules->puzzle.island ? 3 : 2); to++)
                if (to != s.boat && (rules->puzzle.direct || to + s.boat != 1))
                    leave(&w, &all, &s, to);
        }
    free(all.states);
    free(all.numbers);
    return answer;
}
