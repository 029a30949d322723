/* What a win is worth. Par is the least cost that solves the puzzle: crossings, or minutes. */
#ifndef GAMES_RIVER_MODEL_SCORE_H
#define GAMES_RIVER_MODEL_SCORE_H

#include "river/model/match.h"

/* The highest cost that still earns two stars. */
int river_two_star_limit(int par);
/* 3 at par, 2 near it and 1 for any other win. A win with help earns none. */
int river_stars(const river_match *match, int par);
/* 100 at par, and less for a higher cost. */
int river_score(int par, int cost);
/* The fewest crossings that give this score, for a stored run that has only its score. */
int river_crossings_for_score(const river_puzzle *puzzle, int par, int score);

#endif
