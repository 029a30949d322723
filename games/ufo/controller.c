/* Hit UFO's scene controller: the course of a game from countdown to verdict. */
#include "ufo/ufo.h"

#include "ufo/shooting.h"
#include "ufo/view/feedback.h"
#include "ufo/view/hud.h"
#include "ufo/view/saucer.h"
#include "ufo/view/summary.h"

enum { BANNER_TICKS = 2 * PH_TICK_RATE };

static const ph_service score_keeper = {.size = sizeof(ufo_score)};

/* Each round has a seed of its own, so it is the same wherever the game was begun. */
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
    if (ufo_stars_of(run) > 0)
        ufo_show_victory(run->discs);
    ph_set_phase(scene, run->won ? PH_WON : PH_LOST);
}

static bool has_next_round(const ufo_run *run)
{
    return run->score->round + 1 < run->rules->rounds.count;
}

static void end_round(ph_scene *scene, ufo_run *run)
{
    ufo_recall_discs(run->discs);
    bool passed = ufo_score_passes(run->score, run->schedule.round);
    if (!passed || !has_next_round(run)) {
        finish(scene, run, passed);
        return;
    }
    run->wait = run->rules->play.between_rounds == UFO_BANNER ? BANNER_TICKS : 0;
    ph_play_sound(scene, &ph_sound_chime);
    ph_set_phase(scene, PH_ROUND_OVER);
}

static void begin_play(ph_scene *scene)
{
    ph_play_sound(scene, &ph_sound_go);
    ph_set_phase(scene, PH_PLAYING);
}

static void next_round(ph_scene *scene, ufo_run *run)
{
    if (ph_refresh_rules(scene)) {
        run->rules = ph_game_rules(scene);
        run->coach.wanted = ufo_coach_for(run->rules->play.adapt_to).wanted;
        ufo_set_field(run->discs, run->rules);
    }
    if (!has_next_round(run)) {
        finish(scene, run, true);
        return;
    }
    prepare_round(run, run->score->round + 1);
    begin_play(scene);
}

static void on_escape(ph_scene *scene, const void *event, void *user)
{
    (void)scene;
    const ufo_flyer *flyer = event;
    ufo_run *run = user;
    ufo_score_escape(run->score, &flyer->launch);
    if (!ufo_is_decoy(flyer->launch.disc))
        ufo_coach_note(&run->coach, false);
}

static void load(ph_scene *scene, void *self)
{
    ufo_run *run = self;
    run->rules = ph_game_rules(scene);
    run->discs = ufo_discs_of(scene);
    run->score = ph_service_of(scene, &score_keeper);
    run->seed = ph_scene_random(scene)->state;
    run->coach = ufo_coach_for(run->rules->play.adapt_to);
    run->first_round = run->rules->play.first_round - 1;
    ufo_set_field(run->discs, run->rules);
    prepare_round(run, run->first_round);
    ph_subscribe(scene, &ufo_disc_escaped, on_escape, run);
    run->lineup = ufo_show_lineup(run->discs, run->rules);
}

static void start(ph_scene *scene, void *self)
{
    ufo_run *run = self;
    ph_remove(scene, run->lineup);
    run->wait = run->rules->play.countdown * PH_TICK_RATE;
    if (run->wait == 0) {
        begin_play(scene);
        return;
    }
    ph_play_sound(scene, &ph_sound_tick);
    ph_set_phase(scene, PH_COUNTDOWN);
}

static void count_down(ph_scene *scene, ufo_run *run)
{
    if (--run->wait == 0)
        begin_play(scene);
    else if (run->wait % PH_TICK_RATE == 0)
        ph_play_sound(scene, &ph_sound_tick);
}

static void play(ph_scene *scene, ufo_run *run)
{
    ufo_schedule *schedule = &run->schedule;
    ufo_schedule_tick(schedule, ufo_flying(run->discs));
    if (ufo_schedule_timed_out(schedule) ||
        (ufo_schedule_spent(schedule) && ufo_flying(run->discs) == 0)) {
        end_round(scene, run);
        return;
    }
    if (ufo_schedule_stalled(schedule))
        ufo_scare_discs(run->discs);
    ufo_launch launch;
    while (ufo_schedule_launch(schedule, ufo_flying(run->discs), &launch)) {
        ufo_coach_adjust(&run->coach, &launch);
        ufo_launch_disc(run->discs, &launch);
        run->launched++;
    }
}

static void tick(ph_scene *scene, void *self)
{
    ufo_run *run = self;
    ph_phase phase = ph_game_phase(scene);
    if (phase == PH_COUNTDOWN) {
        count_down(scene, run);
    } else if (phase == PH_PLAYING) {
        run->ticks++;
        play(scene, run);
    } else if (phase == PH_ROUND_OVER && run->wait > 0 && --run->wait == 0) {
        next_round(scene, run);
    }
}

static void click(ph_scene *scene, void *self, const ph_click *made)
{
    ufo_shoot(scene, self, made);
}

static void hover(ph_scene *scene, void *self, const ph_click *would_make)
{
    (void)scene;
    ufo_hover_discs(((ufo_run *)self)->discs, would_make);
}

static void command(ph_scene *scene, void *self, const char *id)
{
    ufo_run *run = self;
    if (ph_same(id, "next") && ph_game_phase(scene) == PH_ROUND_OVER && run->wait == 0)
        next_round(scene, run);
}

static void report(ph_scene *scene, const void *self, ph_report *out)
{
    (void)scene;
    const ufo_run *run = self;
    for (int i = 0; i < ufo_flying(run->discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(run->discs, i);
        ph_report_thing(out, flyer->node, flyer->launch.disc->name);
        ph_report_number(out, "size", flyer->launch.size);
        ph_report_int(out, "points", ufo_worth(run->score->rule, &flyer->launch));
        ph_report_end(out);
    }
    const ufo_tally *total = &run->score->total;
    ph_report_int(out, "score", total->points);
    ph_report_int(out, "round", run->score->round + 1);
    ph_report_int(out, "launched", run->launched);
    ph_report_int(out, "shots", total->shots);
    ph_report_int(out, "hits", total->hits);
    ph_report_pool(out, ufo_flying(run->discs), ph_factory_created(run->discs->factory));
    ph_report_int(out, "misses", ufo_misses(total));
    ph_report_int(out, "escaped", total->escaped);
    ph_report_int(out, "decoys_hit", total->decoys);
    ph_report_int(out, "left", ufo_discs_left(run));
    ph_report_int(out, "trial", run->schedule.trials);
    ph_report_int(out, "streak", run->score->streak);
    if (run->schedule.trial.shots > 0)
        ph_report_int(out, "shots_left", run->schedule.shots_left);
    if (ufo_is_practice(run))
        ph_report_int(out, "level", ufo_coach_rank(&run->coach));
}

static ph_result result(const void *self)
{
    const ufo_run *run = self;
    const ufo_tally *total = &run->score->total;
    return (ph_result){.score = total->points,
                       .stars = ufo_stars_of(run),
                       .round = run->score->round + 1,
                       .shots = total->shots,
                       .hits = total->hits,
                       .reaction = ufo_median_reaction(&run->record),
                       .title = run->won && ufo_is_practice(run) ? "ufo.report" : NULL};
}

static bool is_daily(const void *rules) { return ((const ufo_rules *)rules)->play.daily; }

static bool begin_at(void *values, int round)
{
    ufo_rules *rules = values;
    if (!rules->play.continues || round <= rules->play.first_round || round > rules->rounds.count)
        return false;
    rules->play.first_round = round;
    return true;
}

const ph_game ufo_game = {
    .id = "ufo",
    .assets = ufo_assets,
    .modes = (const char *const[]){"campaign", "classic", "arcade", "practice", "daily", NULL},
    .schema = &ufo_schema,
    .controller = {.size = sizeof(ufo_run),
                   .load = load,
                   .tick = tick,
                   .click = click,
                   .command = command,
                   .hover = hover,
                   .ui = ufo_hud},
    .start = start,
    .report = report,
    .result = result,
    .briefing = ufo_briefing,
    .summary = ufo_summary,
    .is_daily = is_daily,
    .begin_at = begin_at,
    .touch_layers = PH_LAYER(UFO_DISC_LAYER)};
