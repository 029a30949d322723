/* A reference solver that shares nothing with the real one. It reads the rules file's own values,
 * and tries every load from every state, cheapest state first. */
#ifndef TESTS_RIVER_MODEL_NAIVE_H
#define TESTS_RIVER_MODEL_NAIVE_H

#include "river/model/rules.h"

enum { NAIVE_MAX_FIGURES = 8 };

typedef struct naive_answer {
    int cost; /* -1 if there is no solution */
    uint64_t ways;
} naive_answer;

/* For rules with [kind] sections. */
naive_answer naive_solve(const river_rules *rules);

#endif
