/* Turns the sections of a rules file into a puzzle: kinds into roles, and names into sets. */
#include "river/model/rules.h"

uint32_t river_kinds_in(const ph_shares *names)
{
    uint32_t kinds = 0;
    for (int i = 0; i < names->count; i++)
        kinds |= 1U << names->items[i].index;
    return kinds;
}

static bool is_in_pairs(const river_rules *rules, int kind)
{
    uint32_t kinds = 0;
    for (int i = 0; i < rules->pairs.count; i++)
        kinds |= river_kinds_in(&rules->pairs.items[i].guard) |
                 river_kinds_in(&rules->pairs.items[i].ward);
    return river_has(kinds, kind);
}

int river_role_count(const river_rules *rules)
{
    int count = 0;
    for (int i = 0; i < rules->kinds.count; i++) {
        const river_kind_rules *kind = &rules->kinds.items[i];
        count +=
            is_in_pairs(rules, i) ? kind->count : (kind->rowers > 0) + (kind->rowers < kind->count);
    }
    return count;
}

/* ---- Kinds ---- */

/* "auto" takes the look of the same name. Failing that, each kind gets another look. */
static river_look look_of(const river_kind_rules *kind, int index)
{
    if (kind->look != RIVER_LOOKS)
        return kind->look;
    for (river_look look = 0; look < RIVER_LOOKS; look++)
        if (ph_compare_names(kind->name, river_look_names[look]) == 0)
            return look;
    return (river_look)index;
}

static void add_role(river_puzzle *puzzle, river_role role, int count)
{
    if (count <= 0)
        return;
    puzzle->everyone.of[puzzle->role_count] = count;
    puzzle->roles[puzzle->role_count++] = role;
}

static void add_kind(river_puzzle *puzzle, const river_kind_rules *kind, bool in_pairs)
{
    int index = puzzle->kind_count++;
    puzzle->kinds[index] = (river_kind){"", look_of(kind, index), kind->weight, kind->minutes};
    memcpy(puzzle->kinds[index].name, kind->name, PH_NAME_SIZE);
    if (in_pairs) {
        for (int pair = 1; pair <= kind->count; pair++)
            add_role(puzzle, (river_role){index, pair <= kind->rowers, pair}, 1);
        return;
    }
    add_role(puzzle, (river_role){index, true}, ph_min_int(kind->rowers, kind->count));
    add_role(puzzle, (river_role){index, false}, kind->count - kind->rowers);
}

/* ---- Rules ---- */

static river_roles roles_in(const river_puzzle *puzzle, const ph_shares *names)
{
    river_roles roles = 0;
    for (int i = 0; i < names->count; i++)
        roles |= river_roles_of_kind(puzzle, names->items[i].index);
    return roles;
}

static void add_rule(river_puzzle *puzzle, river_rule rule)
{
    int last_other = 31 - __builtin_clz(rule.victims | rule.guards | 1U);
    uint32_t bit = 1U << puzzle->rule_count;
    if (rule.attackers >> last_other == 0)
        puzzle->roles[last_other].tested_by |= bit;
    for (int role = last_other; role < RIVER_MAX_ROLES; role++)
        puzzle->roles[role].bounded_by |= river_has(rule.attackers, role) ? bit : 0;
    puzzle->rules[puzzle->rule_count++] = rule;
}

static void add_threat(river_puzzle *puzzle, river_rule_type type, const river_threat_rules *threat)
{
    river_rule rule = {type, roles_in(puzzle, &threat->who), roles_in(puzzle, &threat->whom),
                       roles_in(puzzle, &threat->unless)};
    if (threat->whom.count == 0)
        rule.victims = ((1U << puzzle->role_count) - 1) & ~(rule.attackers | rule.guards);
    add_rule(puzzle, rule);
}

static void add_pairs(river_puzzle *puzzle, const river_pairs_rules *pairs)
{
    river_roles guards = roles_in(puzzle, &pairs->guard), wards = roles_in(puzzle, &pairs->ward);
    for (int role = 0; role < puzzle->role_count; role++) {
        if (!river_has(guards, role))
            continue;
        river_roles guard = 1U << role, same_pair = 0;
        int pair = puzzle->roles[role].pair;
        for (int other = 0; other < puzzle->role_count; other++)
            same_pair |= (river_roles)(puzzle->roles[other].pair == pair) << other;
        add_rule(puzzle, (river_rule){RIVER_PAIR, guards & ~guard, wards & same_pair, guard, pair});
    }
}

static void add_priests_and_devils(river_puzzle *puzzle, const river_puzzle_rules *rules)
{
    add_kind(puzzle,
             &(river_kind_rules){"priest", rules->priests, rules->rowing_priests, .weight = 1,
                                 .look = RIVER_PRIEST},
             false);
    add_kind(puzzle,
             &(river_kind_rules){"devil", rules->devils, rules->rowing_devils, .weight = 1,
                                 .look = RIVER_DEVIL},
             false);
    add_threat(puzzle, RIVER_OUTNUMBER,
               &(river_threat_rules){.who = {1, {{RIVER_DEVIL}}}, .whom = {1, {{RIVER_PRIEST}}}});
}

river_puzzle river_puzzle_of(const river_rules *rules)
{
    const river_puzzle_rules *keys = &rules->puzzle;
    river_puzzle puzzle = {.seats = keys->seats,
                           .island = keys->island,
                           .via_island = keys->island && !keys->direct,
                           .weight_limit = keys->weight_limit,
                           .plain = rules->kinds.count == 0};
    if (puzzle.plain)
        add_priests_and_devils(&puzzle, keys);
    for (int i = 0; i < rules->kinds.count; i++)
        add_kind(&puzzle, &rules->kinds.items[i], is_in_pairs(rules, i));
    for (int i = 0; i < rules->harms.count; i++)
        add_threat(&puzzle, RIVER_HARM, &rules->harms.items[i]);
    for (int i = 0; i < rules->outnumbers.count; i++)
        add_threat(&puzzle, RIVER_OUTNUMBER, &rules->outnumbers.items[i]);
    for (int i = 0; i < rules->pairs.count; i++)
        add_pairs(&puzzle, &rules->pairs.items[i]);
    return puzzle;
}
