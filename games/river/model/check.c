/* Finds what is wrong with a puzzle, without a search. Each step needs those before it to pass. */
#include "river/model/check.h"

#include "river/model/limits.h"

static const char *name_of_first(const river_rules *rules, uint32_t kinds)
{
    return rules->kinds.items[__builtin_ctz(kinds)].name;
}

/* Where a puzzle that is too large is reported. */
static const int *last_count(const river_rules *rules)
{
    return &rules->kinds.items[rules->kinds.count - 1].count;
}

/* ---- The sections ---- */

static bool check_threat(const river_rules *rules, const river_threat_rules *threat,
                         ph_faults *faults)
{
    uint32_t who = river_kinds_in(&threat->who), whom = river_kinds_in(&threat->whom);
    uint32_t unless = river_kinds_in(&threat->unless);
    uint32_t twice = (who & whom) | (unless & (who | whom));
    if (twice)
        return ph_fault(faults, who & whom ? &threat->whom : &threat->unless,
                        "\"%s\" may be in only one of who, whom and unless",
                        name_of_first(rules, twice));
    if (!whom && (who | unless) == (1U << rules->kinds.count) - 1)
        return ph_fault(faults, &threat->whom, "this rule leaves nobody to be harmed");
    return true;
}

static bool check_pairs(const river_rules *rules, const river_pairs_rules *pairs, ph_faults *faults)
{
    if (pairs->guard.count != 1 || pairs->ward.count != 1 ||
        pairs->guard.items[0].index == pairs->ward.items[0].index)
        return ph_fault(faults, pairs->guard.count != 1 ? &pairs->guard : &pairs->ward,
                        "pairs need one kind as the guard, and another as the ward");
    const river_kind_rules *guard = &rules->kinds.items[pairs->guard.items[0].index];
    const river_kind_rules *ward = &rules->kinds.items[pairs->ward.items[0].index];
    if (guard->count != ward->count)
        return ph_fault(faults, &pairs->ward,
                        "pairs need equal counts, but \"%s\" has %d and \"%s\" has %d", guard->name,
                        guard->count, ward->name, ward->count);
    return true;
}

static bool check_kind(const river_rules *rules, const river_kind_rules *kind, ph_faults *faults)
{
    int limit = rules->puzzle.weight_limit;
    const river_kind_rules *first = rules->kinds.items;
    if (limit > 0 && kind->weight > limit)
        return ph_fault(faults, &kind->weight,
                        "unsolvable: \"%s\" weighs %d, but the boat bears only %d", kind->name,
                        kind->weight, limit);
    if ((kind->minutes > 0) != (first->minutes > 0))
        return ph_fault(faults, &kind->minutes,
                        "give minutes to every kind or to none: \"%s\" has none",
                        kind->minutes > 0 ? first->name : kind->name);
    return true;
}

/* A key that [kind] replaces must say nothing: it is left out, or 0. */
static bool check_unused(const int *key, int initial, ph_faults *faults)
{
    return *key == initial || *key == 0 ||
           ph_fault(faults, key, "this key is only for a puzzle with no [kind]: remove it");
}

static bool check_kinds(const river_rules *rules, ph_faults *faults)
{
    enum { CLASSIC_COUNT = 3 };
    const river_puzzle_rules *keys = &rules->puzzle;
    bool valid = check_unused(&keys->priests, CLASSIC_COUNT, faults);
    valid &= check_unused(&keys->devils, CLASSIC_COUNT, faults);
    valid &= check_unused(&keys->rowing_priests, RIVER_MAX_EACH, faults);
    valid &= check_unused(&keys->rowing_devils, RIVER_MAX_EACH, faults);
    int figures = 0;
    for (int i = 0; i < rules->kinds.count; i++) {
        valid &= check_kind(rules, &rules->kinds.items[i], faults);
        figures += rules->kinds.items[i].count;
    }
    for (int i = 0; i < rules->harms.count; i++)
        valid &= check_threat(rules, &rules->harms.items[i], faults);
    for (int i = 0; i < rules->outnumbers.count; i++)
        valid &= check_threat(rules, &rules->outnumbers.items[i], faults);
    for (int i = 0; i < rules->pairs.count; i++)
        valid &= check_pairs(rules, &rules->pairs.items[i], faults);
    if (figures > RIVER_MAX_FIGURES)
        return ph_fault(faults, last_count(rules),
                        "too large: there are %d figures, and the limit is %d", figures,
                        RIVER_MAX_FIGURES);
    if (river_role_count(rules) > RIVER_MAX_ROLES)
        return ph_fault(faults, last_count(rules),
                        "too large: the rules tell %d sorts of figure apart, and the limit is %d",
                        river_role_count(rules), RIVER_MAX_ROLES);
    return valid;
}

/* ---- The puzzle ---- */

static void refuse_lost_start(const river_rules *rules, const river_puzzle *puzzle, int broken,
                              ph_faults *faults)
{
    const river_rule *rule = &puzzle->rules[broken];
    const char *who = river_kind_of(puzzle, __builtin_ctz(rule->attackers))->name;
    const char *whom = river_kind_of(puzzle, __builtin_ctz(rule->victims))->name;
    /* At the start every ward is with its guard, so the rule is not one of pairs. */
    if (puzzle->plain)
        ph_fault(faults, &rules->puzzle.devils,
                 "unsolvable: %d devils outnumber %d priests at the start", rules->puzzle.devils,
                 rules->puzzle.priests);
    else if (rule->type == RIVER_HARM)
        ph_fault(faults, &rules->harms.items[broken].unless,
                 "unsolvable: \"%s\" harms \"%s\" at the start, since nobody guards it", who, whom);
    else
        ph_fault(faults, &rules->outnumbers.items[broken - rules->harms.count].who,
                 "unsolvable: \"%s\" outnumbers \"%s\" at the start", who, whom);
}

static const int *rowers_key(const river_rules *rules)
{
    if (rules->kinds.count > 0)
        return &rules->kinds.items[0].rowers;
    return rules->puzzle.priests ? &rules->puzzle.rowing_priests : &rules->puzzle.rowing_devils;
}

static void check_puzzle(const river_rules *rules, ph_faults *faults)
{
    river_puzzle puzzle = river_puzzle_of(rules);
    int broken = river_broken_rule(&puzzle, puzzle.everyone);
    ph_error error;
    if (puzzle.role_count == 0)
        ph_fault(faults, &rules->puzzle.priests,
                 "there is nobody to carry: no priests and no devils");
    else if (broken != RIVER_NONE)
        refuse_lost_start(rules, &puzzle, broken, faults);
    else if (!river_can_sail(&puzzle, puzzle.everyone))
        ph_fault(faults, rowers_key(rules), "unsolvable: nobody can row");
    else if (!puzzle.plain && !river_within_limits(&puzzle, &error))
        ph_fault(faults, last_count(rules), "%s", error.message);
}

void river_check(const void *values, ph_faults *faults)
{
    const river_rules *rules = values;
    if (rules->kinds.count == 0 || check_kinds(rules, faults))
        check_puzzle(rules, faults);
    if (rules->puzzle.daily && rules->kinds.count > 0)
        ph_fault(faults, &rules->puzzle.daily,
                 "a daily puzzle is drawn from the date: remove daily = yes, or every [kind]");
    if (!rules->puzzle.direct && !rules->puzzle.island)
        ph_fault(faults, &rules->puzzle.direct, "direct = no needs island = yes");

    char path[PH_NAME_SIZE + 16];
    ph_format(path, sizeof path, "modes/%s.ini", rules->play.next);
    if (!ph_same(rules->play.next, "none") && !ph_asset_find(river_assets, path))
        ph_fault(faults, rules->play.next, "there is no built-in mode called \"%s\"",
                 rules->play.next);
}
