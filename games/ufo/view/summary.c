#include "ufo/view/summary.h"

#include "ufo/view/hud.h"

#include <playhouse/history.h>

/* Why the game ended as it did, or NULL where the title says it all. */
static const char *verdict(ph_ui *ui, const ufo_run *run)
{
    const ufo_round *round = run->schedule.round;
    const ufo_tally *tally = ufo_round_tally(run->score, run->score->round);
    const char *round_number = ufo_number(ui, run->score->round + 1);
    int points = run->score->total.points;
    int quota = ufo_quota(round, tally->hits + tally->escaped);
    if (run->won)
        return NULL;
    if (tally->hits < quota)
        return ph_trf(ui, "ufo.short.hits", round_number, ufo_number(ui, quota),
                      ufo_number(ui, tally->hits));
    if (round->pass_mark > 0 && points < round->pass_mark)
        return ph_trf(ui, "ufo.short.pass", round_number, ufo_number(ui, round->pass_mark),
                      ufo_number(ui, round->pass_mark - points));
    int needed = run->rules->play.win_score;
    return ph_trf(ui, "ufo.short.win", ufo_number(ui, needed), ufo_number(ui, needed - points));
}

static void figures(ph_ui *ui, const ufo_run *run)
{
    const ufo_tally *total = &run->score->total;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 22, .padding = -1});
    ph_stat(ui, "final_score", ph_tr(ui, "ufo.score"), total->points);
    ph_stat_text(ui, ph_tr(ui, "ufo.hits"),
                 ufo_fraction(ui, total->hits, total->hits + total->escaped));
    ph_stat_text(ui, ph_tr(ui, "ufo.accuracy"), ufo_percentage(ui, total->hits, total->shots));
    if (ufo_is_practice(run))
        ph_stat_text(ui, ph_tr(ui, "ufo.level"), ufo_number(ui, ufo_coach_rank(&run->coach)));
    else
        ph_stat_text(ui, ph_tr(ui, "ufo.best_streak"), ufo_number(ui, run->score->best_streak));
    ph_stat_text(ui, ph_tr(ui, "ufo.reaction"),
                 total->hits > 0 ? ufo_seconds(ui, ufo_median_reaction(&run->record)) : "-");
    ph_close(ui);
}

static void plot(ph_ui *ui, const char *title, ph_vec2 size, ph_painter *painter, const void *user)
{
    ph_open(ui, &(ph_box){.look = PH_INSET, .gap = 4, .padding = 10});
    ph_label(ui, title, &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_canvas(ui, size, painter, user);
    ph_close(ui);
}

static const char *advice(const ufo_record *record)
{
    if (record->ahead + record->behind < 4)
        return "ufo.tip.clean";
    if (record->behind >= 2 * record->ahead)
        return "ufo.tip.lead";
    return record->ahead >= 2 * record->behind ? "ufo.tip.trail" : "ufo.tip.even";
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
    const ph_vec2 size = {narrow ? 176 : 230, 104};
    const ph_vec2 wide = {narrow ? 382 : 360, 104};
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 10, .padding = -1, .width = 780});
    plot(ui, ph_tr(ui, "ufo.plot.accuracy"), size, ufo_plot_accuracy, record);
    plot(ui, ph_tr(ui, "ufo.plot.reactions"), size, ufo_plot_reactions, record);
    plot(ui, ph_tr(ui, "ufo.plot.misses"), size, ufo_plot_misses, record);
    plot(ui, ph_tr(ui, "ufo.plot.zones"), narrow ? size : wide, ufo_plot_zones, record);
    plot(ui, ph_tr(ui, "ufo.plot.trend"), wide, ufo_plot_trend, ufo_trend_of(scene, run));
    ph_close(ui);
    if (run->score->total.hits > 0)
        ph_label(ui, ph_tr(ui, advice(record)), &(ph_text_style){18, PH_GOLD});
}

void ufo_summary(ph_scene *scene, void *self, ph_ui *ui)
{
    const ufo_run *run = self;
    const char *why = verdict(ui, run);
    if (why)
        ph_label(ui, why, NULL);
    if (ufo_stars_of(run) > 0)
        ph_stars(ui, ufo_stars_of(run), 3, 40);
    figures(ui, run);
    if (ufo_is_practice(run)) {
        practice_report(scene, ui, run);
        return;
    }
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 10, .padding = -1, .width = 540});
    plot(ui, ph_tr(ui, "ufo.plot.rounds"), ph_v2(ph_ui_narrow(ui) ? 360 : 290, 110),
         ufo_plot_rounds, run);
    plot(ui, ph_tr(ui, "ufo.plot.misses"), ph_v2(ph_ui_narrow(ui) ? 360 : 200, 110),
         ufo_plot_misses, &run->record);
    ph_close(ui);
}
