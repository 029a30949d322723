/* One run of Hit UFO, which the controller changes and the view reads. */
#ifndef GAMES_UFO_RUN_H
#define GAMES_UFO_RUN_H

#include "ufo/discs.h"
#include "ufo/model/coach.h"
#include "ufo/model/record.h"
#include "ufo/model/schedule.h"
#include "ufo/model/score.h"

/* What the latest click did. */
typedef enum ufo_shot { UFO_NO_SHOT, UFO_HIT, UFO_MISSED, UFO_HIT_DECOY, UFO_REFUSED } ufo_shot;

typedef struct ufo_run {
    const ufo_rules *rules;
    ufo_discs *discs;
    ufo_score *score;
    uint64_t seed;
    ufo_schedule schedule;
    ufo_coach coach;
    ufo_record record;
    ph_node lineup;  /* the discs on show at the start screen */
    int first_round; /* from 0 */
    int ticks;       /* since the start */
    int wait;        /* ticks left of a countdown or a banner */
    int launched;
    bool won;
    ufo_shot shot;
    ph_time shot_at; /* on the scene's clock */
    ph_vec3 shot_through;
} ufo_run;

/* The discs of this round that can still be hit, decoys aside. */
static inline int ufo_discs_left(const ufo_run *run)
{
    const ufo_tally *tally = ufo_round_tally(run->score, run->score->round);
    return run->schedule.targets - tally->hits - tally->escaped;
}

static inline bool ufo_is_practice(const ufo_run *run) { return run->coach.wanted > 0; }

/* Practice holds the share of hits steady, so it has none to give. */
static inline int ufo_stars_of(const ufo_run *run)
{
    return run->won && !ufo_is_practice(run) ? ufo_stars(&run->score->total) : 0;
}

static inline int ufo_misses(const ufo_tally *tally) { return tally->shots - tally->hits; }

#endif
