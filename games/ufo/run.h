/* One run of Hit UFO, from the countdown to the verdict. It tells the view what happens by events,
 * and never reads it. */
#ifndef GAMES_UFO_RUN_H
#define GAMES_UFO_RUN_H

#include "ufo/discs.h"
#include "ufo/model/difficulty.h"
#include "ufo/model/record.h"
#include "ufo/model/schedule.h"
#include "ufo/model/score.h"

#include <playhouse/game.h>

typedef struct ufo_run {
    const ufo_rules *rules;
    ufo_discs *discs;
    ufo_score *score;
    uint64_t seed;
    ufo_schedule schedule;
    ufo_difficulty difficulty;
    ufo_record record;
    int first_round; /* from 0 */
    int wait;        /* ticks left of a countdown or a banner */
    int launched;
    bool won;
} ufo_run;

/* An event with the ufo_run, when the run has set its phase. */
extern const ph_topic ufo_phase_changed;
/* An event with the ufo_run, as each second of the countdown begins. */
extern const ph_topic ufo_counted_down;

/* Callbacks of a ph_game. `self` is a ufo_run. */
void ufo_run_load(ph_scene *scene, void *self);
void ufo_run_start(ph_scene *scene, void *self);
void ufo_run_tick(ph_scene *scene, void *self);
void ufo_run_model(ph_scene *scene, const void *self, ph_report *report);
ph_result ufo_run_result(const void *self);

/* Begins the next round, or returns false if the run is not waiting for that button. */
bool ufo_run_next_round(ph_scene *scene, ufo_run *run);

/* The discs of this round that can still be hit, without decoys. */
static inline int ufo_discs_left(const ufo_run *run)
{
    const ufo_tally *tally = ufo_round_tally(run->score, run->score->round);
    return run->schedule.targets - tally->hits - tally->escaped;
}

static inline bool ufo_is_practice(const ufo_run *run) { return run->difficulty.wanted > 0; }

static inline int ufo_stars_of(const ufo_run *run)
{
    return run->won && ufo_gives_stars(run->rules) ? ufo_stars(&run->score->total) : 0;
}

static inline int ufo_misses(const ufo_tally *tally) { return tally->shots - tally->hits; }

#endif
