/* Finds the verdict on a crossing. */
#include "river/model/judge.h"

river_verdict river_judge(const river_puzzle *puzzle, const river_state *landed,
                          const river_crossing *move)
{
    const river_place journey[] = {move->from, RIVER_BOAT, move->to};
    for (int i = 0; i < 3; i++) {
        river_crowd crowd = journey[i] == RIVER_BOAT ? move->load : landed->at[journey[i]];
        int rule = river_broken_rule(puzzle, crowd);
        if (rule != RIVER_NONE)
            return (river_verdict){RIVER_RULE_BROKEN, journey[i], crowd, rule};
    }
    int waiting = river_people(landed->at[RIVER_NEAR]) + river_people(landed->at[RIVER_ISLAND]);
    return (river_verdict){.outcome = waiting == 0 ? RIVER_WON : RIVER_OPEN};
}
