/* Chooses a load one role at a time. A rule is applied as soon as its victims and guards are
 * chosen, so most unsafe loads are never built. It gives bounds on the count of each attacker that
 * is chosen after them. If none is, each count of the last role is tested. */
#include "river/model/crossings.h"

/* How many of a crowd take each part in one rule. */
typedef struct tally {
    int attackers, victims, guards;
} tally;

/* One trip from one state, for which the loads are being listed. */
typedef struct trip {
    const river_puzzle *puzzle;
    int max_cost;
    river_crossing_visitor *visit;
    void *user;
    const river_crowd *waiting;
    tally *here, *there; /* for each rule */
    river_roles rowers;  /* the roles that can row, and have someone with the boat */
    river_crossing move;
} trip;

/* A load so far. */
typedef struct totals {
    int people, weight, rowers;
} totals;

typedef struct range {
    int least, most;
} range;

static inline tally tally_of(const river_rule *rule, const river_crowd *crowd)
{
    return (tally){river_count(crowd, rule->attackers), river_count(crowd, rule->victims),
                   river_count(crowd, rule->guards)};
}

/* Narrows `more` to how many more attackers the rules let aboard, before the `later` roles are
 * chosen. Those left behind set the least, and the boat and the landing place set the most. */
static inline range narrow(const trip *t, uint32_t rules, river_roles later, range more)
{
    for (; rules; rules &= rules - 1) {
        int i = __builtin_ctz(rules);
        const river_rule *rule = &t->puzzle->rules[i];
        tally here = t->here[i], there = t->there[i], load = tally_of(rule, &t->move.load);
        int behind =
            river_attackers_allowed(rule, here.victims - load.victims, here.guards - load.guards);
        int aboard = river_attackers_allowed(rule, load.victims, load.guards);
        int ahead =
            river_attackers_allowed(rule, there.victims + load.victims, there.guards + load.guards);
        int undecided = river_count(t->waiting, rule->attackers & later);
        more.least = ph_max_int(more.least, here.attackers - undecided - load.attackers - behind);
        more.most =
            ph_min_int(more.most, ph_min_int(aboard, ahead - there.attackers) - load.attackers);
    }
    return more;
}

static inline bool passes(const trip *t, uint32_t rules)
{
    range more = narrow(t, rules, 0, (range){0, 0});
    return more.least <= more.most;
}

/* NOLINTNEXTLINE(misc-no-recursion): one level for each role */
static void choose(trip *t, int role, totals before)
{
    const river_puzzle *puzzle = t->puzzle;
    const river_role *own = &puzzle->roles[role];
    int available = river_pace(puzzle, role) <= t->max_cost ? t->waiting->of[role] : 0;
    int weight = river_kind_of(puzzle, role)->weight;
    range counts = narrow(t, own->bounded_by, ~1U << role, (range){0, available});
    for (int count = counts.least; count <= counts.most; count++) {
        totals load = {before.people + count, before.weight + count * weight,
                       before.rowers + count * own->rows};
        if (!river_boat_bears(puzzle, load.people, load.weight))
            break;
        t->move.load.of[role] = count;
        bool may_sail = load.rowers > 0 || t->rowers >> role > 1;
        if (!may_sail || !passes(t, own->tested_by))
            continue;
        if (role + 1 < puzzle->role_count)
            choose(t, role + 1, load);
        else
            t->visit(t->user, &t->move);
    }
    t->move.load.of[role] = 0;
}

void river_list_crossings(const river_puzzle *puzzle, const river_state *state, int max_cost,
                          river_crossing_visitor *visit, void *user)
{
    tally here[RIVER_MAX_RULES], there[RIVER_MAX_RULES];
    trip t = {puzzle, max_cost, visit, user, &state->at[state->boat], here, there};
    t.move.from = state->boat;
    for (int role = 0; role < puzzle->role_count; role++)
        t.rowers |= (river_roles)(puzzle->roles[role].rows && t.waiting->of[role] > 0) << role;
    for (int i = 0; i < puzzle->rule_count; i++)
        here[i] = tally_of(&puzzle->rules[i], t.waiting);
    for (t.move.to = 0; t.move.to < RIVER_BOAT; t.move.to++) {
        if (!river_linked(puzzle, t.move.from, t.move.to))
            continue;
        for (int i = 0; i < puzzle->rule_count; i++)
            there[i] = tally_of(&puzzle->rules[i], &state->at[t.move.to]);
        choose(&t, 0, (totals){0});
    }
}
