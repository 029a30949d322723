/* Turns the rules' sets of roles into sets of figures. */
#include "river/model/threats.h"

uint32_t river_figures_of(const river_match *match, river_roles roles)
{
    uint32_t figures = 0;
    for (int i = 0; i < match->figure_count; i++)
        figures |= (uint32_t)river_has(roles, match->roles[i]) << i;
    return figures;
}

river_relations river_relations_of(const river_match *match, int figure)
{
    river_relations relations = {0};
    int role = match->roles[figure];
    for (int i = 0; i < match->puzzle.rule_count; i++) {
        const river_rule *rule = &match->puzzle.rules[i];
        if (river_has(rule->attackers, role)) {
            relations.threatens |= river_figures_of(match, rule->victims);
            relations.stopped_by |= river_figures_of(match, rule->guards);
        } else if (river_has(rule->victims, role)) {
            relations.threatened_by |= river_figures_of(match, rule->attackers);
            relations.guarded_by |= river_figures_of(match, rule->guards);
        } else if (river_has(rule->guards, role)) {
            relations.guards |= river_figures_of(match, rule->victims);
        }
    }
    return relations;
}

river_involved river_involved_now(const river_match *match)
{
    const river_snapshot *now = river_now(match);
    if (now->verdict.outcome != RIVER_RULE_BROKEN)
        return (river_involved){0};
    uint32_t there = 0;
    for (int i = 0; i < match->figure_count; i++) {
        bool docked_there = now->places[i] == RIVER_BOAT && now->boat == now->verdict.place;
        there |= (uint32_t)(now->places[i] == now->verdict.place || docked_there) << i;
    }
    const river_rule *rule = &match->puzzle.rules[now->verdict.rule];
    return (river_involved){river_figures_of(match, rule->attackers) & there,
                            river_figures_of(match, rule->victims) & there,
                            river_figures_of(match, rule->guards)};
}
