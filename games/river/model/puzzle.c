/* Applies the rules to crowds, states and crossings. */
#include "river/model/puzzle.h"

river_roles river_roles_of_kind(const river_puzzle *puzzle, int kind)
{
    river_roles roles = 0;
    for (int role = 0; role < puzzle->role_count; role++)
        roles |= (river_roles)(puzzle->roles[role].kind == kind) << role;
    return roles;
}

river_roles river_rowing_roles(const river_puzzle *puzzle)
{
    river_roles roles = 0;
    for (int role = 0; role < puzzle->role_count; role++)
        roles |= (river_roles)puzzle->roles[role].rows << role;
    return roles;
}

int river_people(river_crowd crowd)
{
    int people = 0;
    for (int role = 0; role < RIVER_MAX_ROLES; role++)
        people += crowd.of[role];
    return people;
}

int river_weight(const river_puzzle *puzzle, river_crowd crowd)
{
    int weight = 0;
    for (int role = 0; role < puzzle->role_count; role++)
        weight += crowd.of[role] * river_kind_of(puzzle, role)->weight;
    return weight;
}

int river_broken_rule(const river_puzzle *puzzle, river_crowd crowd)
{
    for (int i = 0; i < puzzle->rule_count; i++) {
        const river_rule *rule = &puzzle->rules[i];
        if (river_count(&crowd, rule->attackers) >
            river_attackers_allowed(rule, river_count(&crowd, rule->victims),
                                    river_count(&crowd, rule->guards)))
            return i;
    }
    return RIVER_NONE;
}

bool river_can_sail(const river_puzzle *puzzle, river_crowd load)
{
    return river_count(&load, river_rowing_roles(puzzle)) > 0;
}

bool river_linked(const river_puzzle *puzzle, river_place from, river_place to)
{
    if (from == to)
        return false;
    return from == RIVER_ISLAND || to == RIVER_ISLAND ? puzzle->island : !puzzle->via_island;
}

int river_cost(const river_puzzle *puzzle, const river_crowd *load)
{
    int cost = 0;
    for (int role = 0; role < puzzle->role_count; role++)
        if (load->of[role] > 0)
            cost = ph_max_int(cost, river_pace(puzzle, role));
    return cost;
}

river_state river_all_at(const river_puzzle *puzzle, river_place place)
{
    river_state state = {.boat = place};
    state.at[place] = puzzle->everyone;
    return state;
}

river_state river_after(river_state state, const river_crossing *move)
{
    for (int role = 0; role < RIVER_MAX_ROLES; role++) {
        state.at[move->from].of[role] -= move->load.of[role];
        state.at[move->to].of[role] += move->load.of[role];
    }
    state.boat = move->to;
    return state;
}

bool river_all_row(const river_puzzle *puzzle)
{
    return river_rowing_roles(puzzle) == (1U << puzzle->role_count) - 1;
}

bool river_is_split(const river_puzzle *puzzle, int role)
{
    river_roles kind = river_roles_of_kind(puzzle, puzzle->roles[role].kind);
    river_roles rowing = kind & river_rowing_roles(puzzle);
    return rowing != 0 && rowing != kind;
}

const char *river_place_name(river_place place)
{
    static const char *const names[] = {"near", "far", "island", "boat"};
    return names[place];
}

const char *const river_look_names[] = {"priest", "devil",  "farmer", "wolf",   "goat", "cabbage",
                                        "knight", "squire", "father", "mother", "son",  "daughter",
                                        "elder",  "keeper", "beast",  "auto",   NULL};

const char *river_role_name(const river_puzzle *puzzle, int role, char name[RIVER_ROLE_NAME_SIZE])
{
    const river_role *own = &puzzle->roles[role];
    const char *kind = puzzle->kinds[own->kind].name;
    if (own->pair)
        return ph_format(name, RIVER_ROLE_NAME_SIZE, "%s %d", kind, own->pair);
    bool marked = own->rows && river_is_split(puzzle, role);
    return ph_format(name, RIVER_ROLE_NAME_SIZE, "%s%s", marked ? "rowing " : "", kind);
}
