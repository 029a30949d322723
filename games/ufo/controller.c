/* Hit UFO's ph_game. It joins the run to the view, and turns input into moves. */
#include "ufo/ufo.h"

#include "ufo/format1/format1.h"
#include "ufo/moves.h"
#include "ufo/stages.h"
#include "ufo/view/display.h"
#include "ufo/view/hud.h"
#include "ufo/view/music.h"
#include "ufo/view/props.h"
#include "ufo/view/saucer.h"
#include "ufo/view/summary.h"

static void load(ph_scene *scene, void *self)
{
    const ufo_rules *rules = ph_game_rules(scene);
    ufo_display *display = ufo_display_of(scene);
    display->beam = rules->play.drill == UFO_TRACK;
    ufo_run_load(scene, self);
    display->lineup = ufo_show_lineup(display->discs, rules);
    if (rules->field.landmark) {
        /* Behind the start screen, the camera arrives at the place. */
        ufo_travel_to(display, -30, 0);
        ufo_travel_to(display, 0, 3.5F);
    }
    ufo_set_music(scene, ufo_music_of(&rules->field));
    ufo_open_music(scene, &((ufo_run *)self)->score->streak);
}

static void start(ph_scene *scene, void *self)
{
    ph_remove(scene, ufo_display_of(scene)->lineup);
    ufo_travel_to(ufo_display_of(scene), ((ufo_run *)self)->schedule.round->travel, 0);
    ufo_run_start(scene, self);
}

static void tick(ph_scene *scene, void *self)
{
    const ufo_run *run = self;
    ufo_tick_and_fire(scene, self);
    ufo_set_music(scene,
                  ufo_mothership(run->discs) ? UFO_MUSIC_BOSS : ufo_music_of(&run->rules->field));
}

static void click(ph_scene *scene, void *self, const ph_click *made)
{
    const ufo_run *run = self;
    ufo_display *display = ufo_display_of(scene);
    if (ufo_has_beam(run))
        return;
    bool open_side;
    const ufo_flyer *flyer = ufo_disc_under(display, made, &open_side);
    ufo_miss miss = ufo_miss_of(display, made);
    /* A click before the round's first disc is no shot, so it cannot end a streak. Nor is one in a
     * mothership's finale. */
    if (run->schedule.launched == 0 || (run->discs->stopped > 0 && ufo_flying(run->discs) == 0) ||
        !ph_make_move(scene, flyer ? ufo_hit_move(flyer, open_side && ufo_has_shield(flyer))
                                   : ufo_miss_move(&miss)))
        ufo_show_refusal(display, miss.aim);
}

static void hover(ph_scene *scene, void *self, const ph_click *would_make)
{
    (void)self;
    ufo_hover_discs(ufo_display_of(scene), would_make);
}

static void command(ph_scene *scene, void *self, const char *id)
{
    (void)self;
    if (ph_same(id, "next"))
        ph_make_move(scene, (ph_move){"next"});
    else if (ph_same(id, "next-stage") && ufo_next_stage(scene))
        ph_director_play(ph_scene_director(scene),
                         &(ph_play_desc){&ufo_game, ufo_next_stage(scene), .replace = true}, NULL);
}

static ph_result result(const void *self)
{
    ph_result result = ufo_run_result(self);
    result.leads_on = ufo_next_stage(((const ufo_run *)self)->discs->scene) != NULL;
    return result;
}

static void report(ph_scene *scene, const void *self, ph_report *out)
{
    (void)scene;
    const ufo_run *run = self;
    for (int i = 0; i < ufo_flying(run->discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(run->discs, i);
        if (flyer->closed)
            continue;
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
    if (run->rules->play.lives > 0) {
        ph_report_int(out, "lives", ufo_lives_left(run));
        ph_report_int(out, "downed", total->downed);
    }
    if (ufo_mothership(run->discs))
        ph_report_int(out, "mothership", ufo_mothership(run->discs)->health);
    if (ufo_is_practice(run))
        ph_report_int(out, "level", ufo_difficulty_rank(&run->difficulty));
}

static ph_vec3 view_scale(ph_scene *scene)
{
    return ph_v3(ufo_display_of(scene)->layout.squeeze, 1, 1);
}

static bool is_daily(const void *rules) { return ((const ufo_rules *)rules)->play.daily; }

static bool gives_stars(const void *rules) { return ufo_gives_stars(rules); }

static bool begin_at(void *values, int round)
{
    ufo_rules *rules = values;
    if (!rules->play.continues || round <= rules->play.first_round || round > rules->rounds.count)
        return false;
    rules->play.first_round = round;
    return true;
}

const ph_game ufo_game = {.id = "ufo",
                          .assets = ufo_assets,
                          .modes = (const char *const[]){"campaign", "classic", "arcade",
                                                         "practice", "daily", UFO_DRILL_MODES,
                                                         UFO_STAGE_MODES, NULL},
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
                          .touch_layers = PH_LAYER(UFO_DISC_LAYER),
                          .move = ufo_run_move,
                          .model = ufo_run_model,
                          .format1 = &ufo_format1,
                          .gives_stars = gives_stars,
                          .view_scale = view_scale};
