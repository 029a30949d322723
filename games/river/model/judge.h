/* Says whether a crossing wins, loses or leaves the puzzle open. */
#ifndef GAMES_RIVER_MODEL_JUDGE_H
#define GAMES_RIVER_MODEL_JUDGE_H

#include "river/model/puzzle.h"

typedef enum river_outcome {
    RIVER_OPEN,
    RIVER_WON,
    RIVER_OUTNUMBERED,
    RIVER_OUT_OF_TIME
} river_outcome;

typedef struct river_verdict {
    river_outcome outcome;
    river_place place; /* where priests were outnumbered, */
    river_crowd crowd; /* and who was there */
} river_verdict;

/* Judges a crossing that ended in `landed`. If priests are outnumbered in several places, it names
 * the first on the way. */
river_verdict river_judge(const river_state *landed, const river_crossing *move);

#endif
