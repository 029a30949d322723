/* Chooses a load one role at a time. A rule is applied as soon as all of its roles are chosen, so
 * most unsafe loads are never built. */
#include "river/model/crossings.h"

/* One trip from one state, for which the loads are being listed. */
typedef struct trip {
    const river_puzzle *puzzle;
    int max_cost;
    river_crossing_visitor *visit;
    void *user;
    const river_crowd *here, *there;
    river_crossing move;
} trip;

/* A load so far. */
typedef struct totals {
    int people, weight, rowers;
} totals;

typedef struct range {
    int least, most;
} range;

/* How many of the rule's attackers may go with the victims and guards that are aboard. Those left
 * behind set the least, and the boat and the landing place set the most. */
static range attackers_to_take(const trip *t, const river_rule *rule)
{
    int victims = river_count(&t->move.load, rule->victims);
    int guards = river_count(&t->move.load, rule->guards);
    int behind = river_attackers_allowed(rule, river_count(t->here, rule->victims) - victims,
                                         river_count(t->here, rule->guards) - guards);
    int ahead = river_attackers_allowed(rule, river_count(t->there, rule->victims) + victims,
                                        river_count(t->there, rule->guards) + guards);
    return (range){river_max(0, river_count(t->here, rule->attackers) - behind),
                   river_min(river_attackers_allowed(rule, victims, guards),
                             ahead - river_count(t->there, rule->attackers))};
}

static bool is_last_role(const river_rule *rule, int role)
{
    return (rule->attackers | rule->victims | rule->guards) >> role == 1;
}

/* How many of this role may go. The rules in which it is the last role, and attacks, say so. */
static range range_of(const trip *t, int role)
{
    const river_puzzle *puzzle = t->puzzle;
    range counts = {0, river_pace(puzzle, role) <= t->max_cost ? t->here->of[role] : 0};
    for (const river_rule *rule = puzzle->rules; rule < puzzle->rules + puzzle->rule_count; rule++)
        if (is_last_role(rule, role) && river_has(rule->attackers, role)) {
            range all = attackers_to_take(t, rule);
            int aboard = river_count(&t->move.load, rule->attackers);
            counts.least = river_max(counts.least, all.least - aboard);
            counts.most = river_min(counts.most, all.most - aboard);
        }
    return counts;
}

/* Tests the rules in which this is the last role, and does not attack. */
static bool is_safe(const trip *t, int role)
{
    const river_puzzle *puzzle = t->puzzle;
    for (const river_rule *rule = puzzle->rules; rule < puzzle->rules + puzzle->rule_count; rule++)
        if (is_last_role(rule, role) && !river_has(rule->attackers, role)) {
            range all = attackers_to_take(t, rule);
            int aboard = river_count(&t->move.load, rule->attackers);
            if (aboard < all.least || aboard > all.most)
                return false;
        }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): one level for each role */
static void choose(trip *t, int role, totals before)
{
    const river_puzzle *puzzle = t->puzzle;
    range counts = range_of(t, role);
    for (int count = counts.least; count <= counts.most; count++) {
        totals load = {before.people + count,
                       before.weight + count * river_kind_of(puzzle, role)->weight,
                       before.rowers + count * puzzle->roles[role].rows};
        if (!river_boat_bears(puzzle, load.people, load.weight))
            break;
        t->move.load.of[role] = count;
        if (!is_safe(t, role))
            continue;
        if (role + 1 < puzzle->role_count)
            choose(t, role + 1, load);
        else if (load.rowers > 0)
            t->visit(t->user, &t->move);
    }
    t->move.load.of[role] = 0;
}

void river_list_crossings(const river_puzzle *puzzle, const river_state *state, int max_cost,
                          river_crossing_visitor *visit, void *user)
{
    trip t = {puzzle, max_cost, visit, user, &state->at[state->boat], .move.from = state->boat};
    for (t.move.to = 0; t.move.to < RIVER_BOAT; t.move.to++)
        if (river_linked(puzzle, t.move.from, t.move.to)) {
            t.there = &state->at[t.move.to];
            choose(&t, 0, (totals){0});
        }
}
