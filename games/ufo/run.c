/* The course of a run: countdown, rounds and verdict. */
#include "ufo/run.h"

#include "ufo/behaviours.h"

enum { BANNER_TICKS = 2 * PH_TICK_RATE, REACTION_TICKS = PH_TICK_RATE / 2 };

const ph_topic ufo_phase_changed = {"phase changed"};
const ph_topic ufo_counted_down = {"counted down"};
const ph_topic ufo_disc_coming = {"disc coming"};

static const ph_service score_keeper = {.size = sizeof(ufo_score)};

static void set_phase(ph_scene *scene, const ufo_run *run, ph_phase phase)
{
    ph_set_phase(scene, phase);
    ph_publish(scene, &ufo_phase_changed, run);
}

/* Each round has its own seed, so it is the same whichever round the run began at. */
static void prepare_round(ufo_run *run, int round)
{
    run->schedule = ufo_schedule_round(run->rules, &run->rules->rounds.items[round],
                                       run->seed + (uint64_t)round);
    ufo_score_begin_round(run->score, &run->rules->scoring, round);
}

static void finish(ph_scene *scene, ufo_run *run, bool passed)
{
    int needed = run->rules->play.win_score;
    run->won = passed && (needed == 0 || run->score->total.points >= needed);
    set_phase(scene, run, run->won ? PH_WON : PH_LOST);
}

static bool has_next_round(const ufo_run *run)
{
    return run->score->round + 1 < run->rules->rounds.count;
}

static void end_round(ph_scene *scene, ufo_run *run)
{
    for (int i = 0; i < ufo_flying(run->discs); i++)
        if (!ufo_is_decoy(ufo_flyer_at(run->discs, i)->launch.disc))
            ufo_record_unfinished(&run->record);
    ufo_clear_discs(run->discs);
    bool passed = !ufo_is_out_of_lives(run) && ufo_score_passes(run->score, run->schedule.round);
    if (!passed || !has_next_round(run)) {
        finish(scene, run, passed);
        return;
    }
    run->wait = run->rules->play.between_rounds == UFO_BANNER ? BANNER_TICKS : 0;
    set_phase(scene, run, PH_ROUND_OVER);
}

bool ufo_run_next_round(ph_scene *scene, ufo_run *run)
{
    if (ph_game_phase(scene) != PH_ROUND_OVER || run->wait > 0)
        return false;
    if (ph_refresh_rules(scene)) {
        run->rules = ph_game_rules(scene);
        run->difficulty.wanted = ufo_difficulty_for(run->rules->play.adapt_to).wanted;
        ufo_set_field(run->discs, run->rules);
    }
    if (has_next_round(run)) {
        prepare_round(run, run->score->round + 1);
        set_phase(scene, run, PH_PLAYING);
    } else {
        finish(scene, run, true);
    }
    return true;
}

static void on_escape(ph_scene *scene, const void *event, void *user)
{
    (void)scene;
    const ufo_flyer *flyer = event;
    ufo_run *run = user;
    ufo_score_escape(run->score, &flyer->launch);
    if (ufo_is_decoy(flyer->launch.disc))
        return;
    const ufo_frustum *frustum = &run->discs->frustum;
    run->damage += flyer->launch.disc->damage;
    ufo_difficulty_update(&run->difficulty, false);
    ufo_record_escape(&run->record, ufo_place_of(frustum, flyer->chance),
                      ufo_place_of(frustum, flyer->body.position), flyer->shot_at);
}

/* A disc that another has made joins those of the round. */
static void on_launch(ph_scene *scene, const void *event, void *user)
{
    (void)scene;
    const ufo_flyer *flyer = event;
    ufo_run *run = user;
    run->launched++;
    if (flyer->generation > 0 && !ufo_is_decoy(flyer->launch.disc)) {
        run->schedule.targets++;
        run->schedule.targets_launched++;
    }
}

void ufo_run_load(ph_scene *scene, void *self)
{
    ufo_run *run = self;
    run->rules = ph_game_rules(scene);
    run->discs = ufo_discs_of(scene);
    run->score = ph_service_of(scene, &score_keeper);
    run->seed = ph_scene_random(scene)->state;
    run->difficulty = ufo_difficulty_for(run->rules->play.adapt_to);
    run->first_round = run->rules->play.first_round - 1;
    ufo_set_field(run->discs, run->rules);
    prepare_round(run, run->first_round);
    ph_subscribe(scene, &ufo_disc_escaped, on_escape, run);
    ph_subscribe(scene, &ufo_disc_launched, on_launch, run);
    ufo_open_behaviours(scene);
}

static void count_down(ph_scene *scene, const ufo_run *run)
{
    if (run->wait == 0)
        set_phase(scene, run, PH_PLAYING);
    else if (run->wait % PH_TICK_RATE == 0)
        ph_publish(scene, &ufo_counted_down, run);
}

void ufo_run_start(ph_scene *scene, void *self)
{
    ufo_run *run = self;
    run->wait = run->rules->play.countdown * PH_TICK_RATE;
    if (run->wait > 0)
        set_phase(scene, run, PH_COUNTDOWN);
    count_down(scene, run);
}

/* Notes where each disc is when a player could first hit it. */
static void follow_discs(ufo_run *run)
{
    for (int i = 0; i < ufo_flying(run->discs); i++) {
        ufo_flyer *flyer = ufo_flyer_at(run->discs, i);
        if (flyer->shot_at || flyer->ticks_within > REACTION_TICKS)
            continue;
        flyer->chance = flyer->body.position;
        if (flyer->ticks_within == REACTION_TICKS && !ufo_is_decoy(flyer->launch.disc))
            ufo_record_passing(&run->record, ufo_place_of(&run->discs->frustum, flyer->chance));
    }
}

static void play(ph_scene *scene, ufo_run *run)
{
    ufo_schedule *schedule = &run->schedule;
    ufo_record_tick(&run->record);
    if (run->discs->stopped > 0)
        return;
    follow_discs(run);
    int delay = schedule->delay;
    if (run->discs->slowed % UFO_SLOWNESS == 0)
        ufo_schedule_tick(schedule, ufo_flying(run->discs));
    if (ufo_is_out_of_lives(run) || ufo_schedule_timed_out(schedule) ||
        (ufo_schedule_finished(schedule) && ufo_flying(run->discs) == 0)) {
        end_round(scene, run);
        return;
    }
    if (ufo_schedule_stalled(schedule))
        ufo_hurry_discs_away(run->discs);
    ufo_launch launch;
    if (run->rules->play.lives > 0 && delay > UFO_NOTICE_TICKS &&
        schedule->delay == UFO_NOTICE_TICKS && ufo_schedule_peek(schedule, &launch))
        ph_publish(scene, &ufo_disc_coming, &launch);
    while (ufo_schedule_launch(schedule, ufo_flying(run->discs), &launch)) {
        ufo_difficulty_apply(&run->difficulty, &launch);
        ufo_launch_disc(run->discs, &launch, schedule->launched);
    }
}

void ufo_run_tick(ph_scene *scene, void *self)
{
    ufo_run *run = self;
    ph_phase phase = ph_game_phase(scene);
    if (phase == PH_COUNTDOWN) {
        run->wait--;
        count_down(scene, run);
    } else if (phase == PH_PLAYING) {
        play(scene, run);
    } else if (phase == PH_ROUND_OVER && run->wait > 0) {
        run->wait--;
        ufo_run_next_round(scene, run);
    }
}

static void report_vector(ph_report *report, ph_vec3 vector)
{
    ph_report_number(report, "x", vector.x);
    ph_report_number(report, "y", vector.y);
    ph_report_number(report, "z", vector.z);
}

static void report_tally(ph_report *report, const ufo_tally *tally)
{
    ph_report_int(report, "points", tally->points);
    ph_report_int(report, "shots", tally->shots);
    ph_report_int(report, "hits", tally->hits);
    ph_report_int(report, "escaped", tally->escaped);
    ph_report_int(report, "decoys", tally->decoys);
}

/* What is zero is left out, so rules that use none of these keep the hashes of stored replays. */
static void report_if_any(ph_report *report, const char *key, int value)
{
    if (value != 0)
        ph_report_int(report, key, value);
}

/* The record is left out: it decides nothing, so the report is free to change. */
void ufo_run_model(ph_scene *scene, const void *self, ph_report *report)
{
    (void)scene;
    const ufo_run *run = self;
    for (int i = 0; i < ufo_flying(run->discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(run->discs, i);
        ph_report_int(report, "number", flyer->number);
        ph_report_int(report, "worth", ufo_worth(run->score->rule, &flyer->launch));
        ph_report_int(report, "ticks_left", flyer->last_age - flyer->age);
        report_vector(report, flyer->body.position);
        report_vector(report, flyer->body.velocity);
        report_if_any(report, "spare_health", flyer->health - 1);
        report_if_any(report, "closed", flyer->closed);
    }
    report_if_any(report, "lives", ufo_lives_left(run));
    report_if_any(report, "stopped", run->discs->stopped);
    report_if_any(report, "slowed", run->discs->slowed);
    report_if_any(report, "downed", run->score->total.downed - run->score->total.hits);
    report_tally(report, &run->score->total);
    report_tally(report, ufo_round_tally(run->score, run->score->round));
    ph_report_int(report, "round", run->score->round);
    ph_report_int(report, "streak", run->score->streak);
    ph_report_int(report, "wait", run->wait);
    ph_report_number(report, "level", run->difficulty.level);
    ph_report_int(report, "launched", run->schedule.launched);
    ph_report_int(report, "round_ticks", run->schedule.ticks);
    ph_report_int(report, "delay", run->schedule.delay);
    ph_report_int(report, "shots_left", run->schedule.shots_left);
    ph_report_int(report, "random", (int64_t)(run->schedule.random.state >> 1U));
}

ph_result ufo_run_result(const void *self)
{
    const ufo_run *run = self;
    const ufo_tally *total = &run->score->total;
    return (ph_result){.score = total->points,
                       .stars = ufo_stars_of(run),
                       .round = run->score->round + 1,
                       .shots = total->shots,
                       .hits = total->hits,
                       .reaction = run->record.median_reaction,
                       .title = run->won && (ufo_is_practice(run) || run->rules->play.drill)
                                    ? "ufo.report"
                                    : NULL};
}
