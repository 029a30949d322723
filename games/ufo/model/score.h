/* The score keeper owns the scoring rule, and says whether a round is passed. Start from {0}. */
#ifndef GAMES_UFO_MODEL_SCORE_H
#define GAMES_UFO_MODEL_SCORE_H

#include "ufo/model/ruler.h"

enum { UFO_ROUNDS_KEPT = 12, UFO_TOP_SCORE = 999999999 };
enum { UFO_TWO_STARS_PERCENT = 75, UFO_THREE_STARS_PERCENT = 90 };

/* What happened in one round, or in all. `hits` are shots that hit, and `downed` are discs: one
 * disc may take several hits, and a bomb downs several discs. Decoys are neither downed nor
 * escaped. */
typedef struct ufo_tally {
    int points, shots, hits, escaped, decoys;
    int downed;
} ufo_tally;

typedef struct ufo_score {
    const ufo_scoring *rule;
    ufo_tally total;
    ufo_tally rounds[UFO_ROUNDS_KEPT]; /* the latest, by round modulo their number */
    int round;                         /* from 0 */
    int streak, best_streak;
} ufo_score;

void ufo_score_begin_round(ufo_score *score, const ufo_scoring *rule, int round);
/* These return the points gained, or lost. */
int ufo_score_hit(ufo_score *score, const ufo_launch *launch);
int ufo_score_dent(ufo_score *score); /* a hit that the disc survives */
/* A disc that went down with another earns double. */
int ufo_score_blast(ufo_score *score, const ufo_launch *launch);
int ufo_score_miss(ufo_score *score);
void ufo_score_escape(ufo_score *score, const ufo_launch *launch);

/* What a disc is worth by its kind, size and speed together, before any streak. */
int ufo_worth(const ufo_scoring *rule, const ufo_launch *launch);
/* What the next hit is multiplied by. */
int ufo_multiplier(const ufo_score *score);
/* The hits that a round of this many discs asks for. */
int ufo_quota(const ufo_round *round, int targets);
/* Whether the round that has just ended lets the game go on. */
bool ufo_score_passes(const ufo_score *score, const ufo_round *round);
/* For a game that is won: 1 to 3 by the percentage of discs hit, or 0 if none was hit. */
int ufo_stars(const ufo_tally *total);
/* For a game with lives that is won: 1 to 3 by the lives that are left. */
int ufo_stars_for_lives(int left, int lives);
/* The fewest lives left that earn 2 or 3 stars: a half, and nine tenths. */
int ufo_lives_for_stars(int stars, int lives);
/* In a drill: 0, or 1 to 3 for bronze, silver and gold. */
int ufo_medal(const ufo_play *play, int points);
/* The fewest hits of this many discs that earn 1, 2 or 3 stars. */
int ufo_hits_for_stars(int stars, int discs);

/* The discs that were downed or escaped. */
static inline int ufo_ended(const ufo_tally *tally) { return tally->downed + tally->escaped; }

static inline const ufo_tally *ufo_round_tally(const ufo_score *score, int round)
{
    return &score->rounds[round % UFO_ROUNDS_KEPT];
}

#endif
