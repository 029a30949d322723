/* Hit UFO's part of the result screen: the verdict, the stars and the report. */
#include "ufo/view/summary.h"

#include "ufo/model/advice.h"
#include "ufo/moves.h"
#include "ufo/stages.h"
#include "ufo/view/hud.h"

#include <playhouse/history.h>

enum { SMALL_PLOT = 176, DOUBLE_PLOT = 382, PLOT_HEIGHT = 112 };

/* Why the game ended as it did, or NULL where the title says it all. */
static const char *verdict(ph_ui *ui, const ufo_run *run)
{
    const ufo_round *round = run->schedule.round;
    const ufo_tally *tally = ufo_round_tally(run->score, run->score->round);
    const char *round_number = ufo_number(ui, run->score->round + 1);
    int points = run->score->total.points;
    int quota = ufo_quota(round, ufo_ended(tally));
    if (run->won)
        return NULL;
    if (ufo_is_out_of_lives(run))
        return ph_tr(ui, "ufo.short.lives");
    if (tally->downed < quota)
        return ph_trf(ui, "ufo.short.hits", round_number, ufo_number(ui, quota),
                      ufo_number(ui, tally->downed));
    if (round->pass_mark > 0 && points < round->pass_mark)
        return ph_trf(ui, "ufo.short.pass", round_number, ufo_number(ui, round->pass_mark),
                      ufo_number(ui, round->pass_mark - points));
    int needed = run->rules->play.win_score;
    return ph_trf(ui, "ufo.short.win", ufo_number(ui, needed), ufo_number(ui, needed - points));
}

static void totals(ph_ui *ui, const ufo_run *run)
{
    const ufo_tally *total = &run->score->total;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 22, .padding = -1});
    ph_stat(ui, "final_score", ph_tr(ui, "ufo.score"), total->points);
    ph_stat_text(ui, ph_tr(ui, "ufo.hits"), ufo_fraction(ui, total->downed, ufo_ended(total)));
    ph_stat_text(ui, ph_tr(ui, "ufo.accuracy"), ufo_percentage(ui, total->hits, total->shots));
    if (ufo_is_practice(run))
        ph_stat_text(ui, ph_tr(ui, "ufo.level"),
                     ufo_number(ui, ufo_difficulty_rank(&run->difficulty)));
    else if (!ufo_has_beam(run))
        ph_stat_text(ui, ph_tr(ui, "ufo.best_streak"), ufo_number(ui, run->score->best_streak));
    if (!ufo_has_beam(run))
        ph_stat_text(ui, ph_tr(ui, "ufo.reaction"),
                     total->hits > 0 ? ufo_seconds(ui, run->record.median_reaction) : "-");
    ph_close(ui);
}

/* Four small plots go in a row, or two on a phone. */
static void open_plots(ph_ui *ui)
{
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 10, .padding = -1, .width = 820});
}

static void plot(ph_ui *ui, const char *title, float width, ph_painter *painter, const void *user)
{
    ph_open(ui, &(ph_box){.look = PH_INSET, .gap = 4, .padding = 10});
    ph_label(ui, title, &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_canvas(ui, ph_v2(width, PLOT_HEIGHT), painter, user);
    ph_close(ui);
}

static const char *advice(ph_ui *ui, const ufo_record *record)
{
    static const char *const tips[UFO_TIPS] = {
        [UFO_TIP_NO_SHOTS] = "ufo.tip.no_shots", [UFO_TIP_CLEAN] = "ufo.tip.clean",
        [UFO_TIP_LEFT] = "ufo.tip.left",         [UFO_TIP_RIGHT] = "ufo.tip.right",
        [UFO_TIP_TOP] = "ufo.tip.top",           [UFO_TIP_BOTTOM] = "ufo.tip.bottom",
        [UFO_TIP_IGNORED] = "ufo.tip.ignored",   [UFO_TIP_BEHIND] = "ufo.tip.behind",
        [UFO_TIP_AHEAD] = "ufo.tip.ahead",       [UFO_TIP_BOTH_WAYS] = "ufo.tip.both_ways",
        [UFO_TIP_ASIDE] = "ufo.tip.aside",       [UFO_TIP_LATE] = "ufo.tip.late",
        [UFO_TIP_FAR] = "ufo.tip.far",           [UFO_TIP_DECOYS] = "ufo.tip.decoys"};
    ufo_advice chosen = ufo_advise(record);
    return ph_trf(ui, tips[chosen.tip], ufo_number(ui, chosen.part), ufo_number(ui, chosen.whole));
}

/* What became of every shot and every disc. */
static void plot_classes(ph_ui *ui, const ufo_run *run)
{
    const ufo_record *record = &run->record;
    const ufo_tally *total = &run->score->total;
    int discs = ufo_ended(total) + record->discs[UFO_DISC_UNFINISHED];
    plot(ui, ph_trf(ui, "ufo.shots", ufo_number(ui, total->shots)), SMALL_PLOT, ufo_plot_shots,
         record);
    plot(ui, ph_trf(ui, "ufo.discs", ufo_number(ui, discs)), SMALL_PLOT, ufo_plot_discs, record);
}

const char *ufo_medal_name(ph_ui *ui, int medal)
{
    return ph_tr(ui, ph_print(ui, "ufo.medal.%d", medal));
}

static const char *medal_line(ph_ui *ui, const ufo_run *run, int medal)
{
    if (medal == UFO_MEDALS)
        return ufo_medal_name(ui, medal);
    int needed = ufo_medal_score(&run->rules->play, medal + 1);
    return ph_trf(ui, "ufo.medal.next", ufo_medal_name(ui, medal), ufo_medal_name(ui, medal + 1),
                  ufo_number(ui, needed), ufo_number(ui, needed - run->score->total.points));
}

/* The stars that were earned, and what the next one takes. */
static void stars(ph_ui *ui, const ufo_run *run)
{
    const ufo_tally *total = &run->score->total;
    int earned = ufo_stars_of(run);
    int discs = ufo_ended(total);
    const char *line = ph_tr(ui, run->won ? "ufo.stars.no_hit" : "ufo.stars.lost");
    if (run->rules->play.drill && run->won) {
        line = medal_line(ui, run, earned);
    } else if (run->rules->play.lives > 0 && earned > 0) {
        int lives = run->rules->play.lives;
        line = ph_trf(ui, earned < 3 ? "ufo.stars.lives.next" : "ufo.stars.lives.all",
                      ufo_fraction(ui, ufo_lives_left(run), lives),
                      ufo_number(ui, ufo_lives_for_stars(earned < 2 ? 2 : 3, lives)));
    } else if (earned > 0) {
        int next = earned < 3 ? earned + 1 : 3;
        int percent = next == 2 ? UFO_TWO_STARS_PERCENT : UFO_THREE_STARS_PERCENT;
        line = ph_trf(ui, earned < 3 ? "ufo.stars.next" : "ufo.stars.all",
                      ufo_percentage(ui, total->downed, discs), ufo_number(ui, percent),
                      ufo_number(ui, ufo_hits_for_stars(next, discs) - total->downed));
    }
    bool low = ph_ui_low(ui);
    ph_open(ui, &(ph_box){.gap = low ? 2 : 6, .padding = -1, .width = low ? 270 : 0});
    ph_stars(ui, earned, 3, earned == 0 ? 24.0F : low ? 32.0F : 40.0F);
    ph_label(ui, line, &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_close(ui);
}

static bool is_record_of(const ph_record *record, const ufo_tally *total)
{
    return ph_same(record->game, ufo_schema.game) && record->result.score == total->points &&
           record->result.shots == total->shots && record->result.hits == total->hits;
}

static bool same_mode(const ph_record *a, const ph_record *b)
{
    return ph_same(a->game, b->game) && ph_same(a->mode, b->mode) && a->custom == b->custom;
}

/* The run is the last of the history or, in a replay, an earlier one or none. */
const ufo_trend *ufo_trend_of(ph_scene *scene, const ufo_run *run)
{
    static const ph_service service = {.size = sizeof(ufo_trend)};
    ufo_trend *trend = ph_service_of(scene, &service);
    if (trend->count > 0)
        return trend;
    trend->scores[trend->count++] = run->score->total.points;
    int own = 0;
    const ph_record *records = ph_history(ph_scene_director(scene), &own);
    while (--own >= 0 && !is_record_of(&records[own], &run->score->total))
        continue;
    for (int i = own - 1; i >= 0 && trend->count < UFO_TREND_RUNS; i--)
        if (same_mode(&records[i], &records[own]))
            trend->scores[trend->count++] = records[i].result.score;
    return trend;
}

static void practice_report(ph_scene *scene, ph_ui *ui, const ufo_run *run)
{
    const ufo_record *record = &run->record;
    bool narrow = ph_ui_narrow(ui);
    float third = narrow ? SMALL_PLOT : 244;
    ph_label(ui, advice(ui, record), &(ph_text_style){18, PH_GOLD});
    open_plots(ui);
    plot_classes(ui, run);
    plot(ui, ph_tr(ui, "ufo.plot.misses"), SMALL_PLOT, ufo_plot_misses, record);
    plot(ui, ph_tr(ui, "ufo.plot.zones"), SMALL_PLOT, ufo_plot_zones, record);
    plot(ui, ph_tr(ui, "ufo.plot.accuracy"), third, ufo_plot_accuracy, record);
    plot(ui, ph_tr(ui, "ufo.plot.reactions"), third, ufo_plot_reactions, record);
    plot(ui, ph_tr(ui, "ufo.plot.trend"), narrow ? DOUBLE_PLOT : third, ufo_plot_trend,
         ufo_trend_of(scene, run));
    ph_close(ui);
}

static const char *beam_time(ph_ui *ui, int shots)
{
    int tenths = 10 * shots / UFO_BEAM_RATE;
    return ph_trf(ui, "ufo.seconds", ph_print(ui, "%d.%d", tenths / 10, tenths % 10));
}

/* The one sum that says most about each drill. */
static const char *drill_line(ph_ui *ui, const ufo_run *run)
{
    const ufo_tally *total = &run->score->total;
    int lost = (ufo_misses(total) - total->decoys) * run->rules->scoring.miss_cost;
    if (ufo_has_beam(run))
        return ph_trf(ui, "ufo.drill.track", beam_time(ui, total->hits),
                      beam_time(ui, ufo_misses(total)), beam_time(ui, total->shots));
    if (run->rules->play.drill == UFO_FLICK)
        return advice(ui, &run->record);
    return ph_trf(ui, "ufo.drill.precision", ufo_number(ui, total->points + lost),
                  ufo_number(ui, lost), ufo_number(ui, total->points));
}

static void drill_report(ph_scene *scene, ph_ui *ui, const ufo_run *run)
{
    const ufo_record *record = &run->record;
    bool flick = run->rules->play.drill == UFO_FLICK;
    ph_label(ui, drill_line(ui, run), &(ph_text_style){18, PH_GOLD});
    open_plots(ui);
    plot(ui, ph_trf(ui, "ufo.shots", ufo_number(ui, run->score->total.shots)), SMALL_PLOT,
         ufo_plot_shots, record);
    plot(ui, ph_tr(ui, flick ? "ufo.plot.reactions" : "ufo.plot.misses"), SMALL_PLOT,
         flick ? ufo_plot_reactions : ufo_plot_misses, record);
    plot(ui, ph_tr(ui, flick ? "ufo.plot.zones" : "ufo.plot.accuracy"), SMALL_PLOT,
         flick ? ufo_plot_zones : ufo_plot_accuracy, record);
    plot(ui, ph_tr(ui, "ufo.plot.latest"), SMALL_PLOT, ufo_plot_trend, ufo_trend_of(scene, run));
    ph_close(ui);
}

const char *ufo_next_stage(ph_scene *scene)
{
    int next = ufo_stage_index(ph_game_mode(scene)) + 1;
    return ph_game_phase(scene) == PH_WON && next > 0 && next < UFO_STAGES ? ufo_stage_at(next).mode
                                                                           : NULL;
}

static void short_report(ph_ui *ui, const ufo_run *run)
{
    open_plots(ui);
    plot_classes(ui, run);
    plot(ui, ph_tr(ui, "ufo.plot.rounds"), SMALL_PLOT, ufo_plot_rounds, run);
    plot(ui, ph_tr(ui, "ufo.plot.misses"), SMALL_PLOT, ufo_plot_misses, &run->record);
    ph_close(ui);
}

void ufo_summary(ph_scene *scene, void *self, ph_ui *ui)
{
    const ufo_run *run = self;
    const char *why = verdict(ui, run);
    if (why)
        ph_label(ui, why, NULL);
    ph_open(ui, &(ph_box){.row = ph_ui_low(ui), .wrap = true, .gap = ph_ui_low(ui) ? 16 : 0});
    if (ufo_gives_stars(run->rules))
        stars(ui, run);
    totals(ui, run);
    ph_close(ui);
    if (ufo_next_stage(scene))
        ph_button(
            ui, "next-stage",
            &(ph_button_desc){ph_tr(ui, "ufo.next_stage"), PH_ICON_NEXT, "n", .primary = true});
    else if (run->won && ufo_stage_index(ph_game_mode(scene)) == UFO_STAGES - 1)
        ph_label(ui, ph_tr(ui, "ufo.saved"), &(ph_text_style){PH_HEADING, PH_GOLD});
    if (run->rules->play.drill)
        drill_report(scene, ui, run);
    else if (ufo_is_practice(run))
        practice_report(scene, ui, run);
    else
        short_report(ui, run);
}
