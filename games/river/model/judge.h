/* Says whether a crossing wins, loses or leaves the puzzle open. */
#ifndef GAMES_RIVER_MODEL_JUDGE_H
#define GAMES_RIVER_MODEL_JUDGE_H

#include "river/model/puzzle.h"

typedef enum river_outcome {
    RIVER_OPEN,
    RIVER_WON,
    RIVER_RULE_BROKEN,
    RIVER_OUT_OF_TIME
} river_outcome;

typedef struct river_verdict {
    river_outcome outcome;
    river_place place; /* where a rule was broken, */
    river_crowd crowd; /* who was there, */
    int rule;          /* and which of the puzzle's rules it was */
} river_verdict;

/* Judges a crossing that ended in `landed`. If rules are broken in several places, it names the
 * first on the way. */
river_verdict river_judge(const river_puzzle *puzzle, const river_state *landed,
                          const river_crossing *move);

#endif
