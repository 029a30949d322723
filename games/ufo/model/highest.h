/* The highest score that a set of rules allows. */
#ifndef GAMES_UFO_MODEL_HIGHEST_H
#define GAMES_UFO_MODEL_HIGHEST_H

#include "ufo/model/rules.h"

/* No run has more points than this at the end of `last_round`, which counts from 0. It assumes the
 * best luck and no miss, so a real run may not reach it. The rules must be valid. */
int ufo_highest_score(const ufo_rules *rules, int last_round);

#endif
