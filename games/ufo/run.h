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
    int damage; /* lives lost */
    bool won;
} ufo_run;

enum { UFO_NOTICE_TICKS = 27 };

/* An event with the ufo_run, when the run has set its phase. */
extern const ph_topic ufo_phase_changed;
/* An event with the ufo_run, as each second of the countdown begins. */
extern const ph_topic ufo_counted_down;
/* An event with a ufo_launch, shortly before it is made. Only games with lives have it. */
extern const ph_topic ufo_disc_coming;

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
    return run->schedule.targets - ufo_ended(tally);
}

static inline bool ufo_is_practice(const ufo_run *run) { return run->difficulty.wanted > 0; }

static inline int ufo_lives_left(const ufo_run *run)
{
    return run->damage < run->rules->play.lives ? run->rules->play.lives - run->damage : 0;
}

static inline int ufo_stars_of(const ufo_run *run)
{
    const ufo_play *play = &run->rules->play;
    if (!run->won || !ufo_gives_stars(run->rules))
        return 0;
    if (play->drill)
        return ufo_medal(play, run->score->total.points);
    if (play->lives > 0 && run->score->total.downed > 0)
        return ufo_stars_for_lives(ufo_lives_left(run), play->lives);
    return ufo_stars(&run->score->total);
}

static inline bool ufo_is_out_of_lives(const ufo_run *run)
{
    return run->rules->play.lives > 0 && ufo_lives_left(run) == 0;
}

/* In the track drill a beam fires by itself, wherever the pointer is. */
static inline bool ufo_has_beam(const ufo_run *run) { return run->rules->play.drill == UFO_TRACK; }

static inline int ufo_misses(const ufo_tally *tally) { return tally->shots - tally->hits; }

#endif
