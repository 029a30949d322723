/* Decides when each disc of a round is launched. */
#include "ufo/model/schedule.h"

static int ticks_in(float seconds) { return (int)(seconds * PH_TICK_RATE + 0.5F); }

static ufo_launch draw_apart(ufo_schedule *schedule)
{
    enum { MOST_TRIES = 16 };
    ufo_launch launch;
    int tries = 0;
    do
        launch = ufo_draw_launch(schedule->rules, &schedule->trial, &schedule->random);
    while (ph_distance(launch.from, schedule->latest_start) < schedule->trial.ruler->apart &&
           ++tries < MOST_TRIES);
    schedule->latest_start = launch.from;
    return launch;
}

static ufo_launch draw_next(ufo_schedule *schedule)
{
    const ufo_round *round = schedule->round;
    if (schedule->waiting == 0) {
        int ruler = ph_shares_choose(&round->ruler, ph_random_float(&schedule->random, 0, 1));
        schedule->trial = ufo_draw_trial(&schedule->rules->rulers.items[ruler], &schedule->random);
        schedule->trials++;
        schedule->waiting = schedule->trial.discs;
        schedule->shots_left = schedule->trial.shots;
    }
    ufo_launch launch = draw_apart(schedule);
    schedule->waiting--;
    schedule->launched++;
    schedule->targets_launched += !ufo_is_decoy(launch.disc);
    schedule->delay =
        ticks_in(schedule->waiting > 0 ? schedule->trial.ruler->stagger : round->interval);
    return launch;
}

ufo_schedule ufo_schedule_round(const ufo_rules *rules, const ufo_round *round, uint64_t seed)
{
    ufo_schedule schedule = {.rules = rules,
                             .round = round,
                             .random = ph_random_seeded(seed),
                             .delay = ticks_in(round->interval)};
    ufo_schedule dry_run = schedule;
    while (!ufo_schedule_finished(&dry_run))
        draw_next(&dry_run);
    schedule.targets = dry_run.targets_launched;
    return schedule;
}

int ufo_most_trials(const ufo_round *round)
{
    int in_time = round->seconds * PH_TICK_RATE / ticks_in(round->interval);
    return round->seconds > 0 && in_time < round->trials ? in_time : round->trials;
}

void ufo_schedule_tick(ufo_schedule *schedule, int flying)
{
    bool held = schedule->round->pace == UFO_WHEN_CLEAR && schedule->waiting == 0 && flying > 0;
    schedule->ticks++;
    if (schedule->delay > 0 && !held)
        schedule->delay--;
}

bool ufo_schedule_launch(ufo_schedule *schedule, int flying, ufo_launch *launch)
{
    if (schedule->delay > 0 || flying >= UFO_MOST_FLYING || ufo_schedule_finished(schedule))
        return false;
    *launch = draw_next(schedule);
    return true;
}

bool ufo_schedule_peek(const ufo_schedule *schedule, ufo_launch *launch)
{
    ufo_schedule copy = *schedule;
    copy.delay = 0;
    return ufo_schedule_launch(&copy, 0, launch);
}

bool ufo_schedule_shoot(ufo_schedule *schedule)
{
    if (schedule->trial.shots == 0)
        return true;
    if (schedule->shots_left == 0)
        return false;
    schedule->shots_left--;
    return true;
}

bool ufo_schedule_stalled(const ufo_schedule *schedule)
{
    return schedule->round->pace == UFO_WHEN_CLEAR && schedule->trial.shots > 0 &&
           schedule->shots_left == 0 && schedule->waiting == 0;
}

bool ufo_schedule_finished(const ufo_schedule *schedule)
{
    return schedule->trials == schedule->round->trials && schedule->waiting == 0;
}

bool ufo_schedule_timed_out(const ufo_schedule *schedule)
{
    return schedule->round->seconds > 0 &&
           schedule->ticks >= schedule->round->seconds * PH_TICK_RATE;
}
