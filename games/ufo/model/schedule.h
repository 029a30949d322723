/* One round's launches in time. Its discs depend on its seed alone, however it is played, so they
 * can be counted before the first one flies. */
#ifndef GAMES_UFO_MODEL_SCHEDULE_H
#define GAMES_UFO_MODEL_SCHEDULE_H

#include "ufo/model/ruler.h"

typedef struct ufo_schedule {
    const ufo_rules *rules;
    const ufo_round *round;
    ph_random random;
    ufo_trial trial; /* the latest to begin */
    int trials;      /* that have begun */
    int waiting;     /* discs of that trial still to launch */
    int delay;       /* ticks until the next launch */
    int ticks;       /* since the round began */
    int shots_left;  /* in a trial that limits them */
    int launched;    /* discs, so far */
    int targets;     /* the round's discs, without decoys */
    int targets_launched;
    ph_vec3 latest_start;
} ufo_schedule;

ufo_schedule ufo_schedule_round(const ufo_rules *rules, const ufo_round *round, uint64_t seed);

/* How many trials can begin before the round's time runs out. */
int ufo_most_trials(const ufo_round *round);

/* Call once a tick with the number of discs in the air, then take launches until there is none. */
void ufo_schedule_tick(ufo_schedule *schedule, int flying);
bool ufo_schedule_launch(ufo_schedule *schedule, int flying, ufo_launch *launch);
/* What the next launch will be; false if there is none. */
bool ufo_schedule_peek(const ufo_schedule *schedule, ufo_launch *launch);

/* Uses up a shot; false if the trial has none left. */
bool ufo_schedule_shoot(ufo_schedule *schedule);
/* Whether the next trial waits only for discs that there is no shot left for. */
bool ufo_schedule_stalled(const ufo_schedule *schedule);
/* Whether every disc has been launched. */
bool ufo_schedule_finished(const ufo_schedule *schedule);
/* Whether the round has a time limit, and has reached it. */
bool ufo_schedule_timed_out(const ufo_schedule *schedule);

#endif
