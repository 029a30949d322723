/* Solves a puzzle in a test, and has the judge check the answer. */
#ifndef TESTS_RIVER_MODEL_SOLVING_H
#define TESTS_RIVER_MODEL_SOLVING_H

#include "river/model/rules.h"

/* Returns the cost of the way that was found. `solutions`, unless NULL, is the count to expect. */
int solve(river_puzzle puzzle, const char *solutions);

#endif
