/* The totals of the chosen runs, and a plot of one measure over time. */
#include "stats/state.h"

#include <playhouse/plot.h>

static bool is_offered(const stats *self, stats_measure measure)
{
    const stats_series *series = &self->summary.series[measure];
    if (series->values == 0)
        return false;
    switch (measure) {
    case STATS_SCORE: /* Scores, moves and times of different modes cannot be compared. */
    case STATS_MOVES:
        return self->mode && measure == stats_main_measure(self);
    case STATS_TIME:
        return self->mode != NULL;
    case STATS_STARS:
        return series->best > 0;
    default:
        return true;
    }
}

static void total(ph_ui *ui, const char *key, const char *value)
{
    ph_open(ui, &(ph_box){.look = PH_INSET, .grow = true, .padding = 10});
    ph_stat_text(ui, ph_tr(ui, key), value);
    ph_close(ui);
}

static void totals(const stats *self, ph_ui *ui)
{
    const stats_summary *runs = &self->summary;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 8});
    total(ui, "stats.runs", stats_number(ui, runs->count));
    total(ui, "stats.wins", stats_number(ui, runs->wins));
    total(ui, "stats.played", stats_duration(ui, runs->seconds));
    if (is_offered(self, STATS_SCORE))
        total(ui, "stats.best", stats_number(ui, self->mode->best.score));
    if (is_offered(self, STATS_MOVES))
        total(ui, ph_print(ui, "%s.best", self->mode->moves_key),
              stats_number(ui, self->mode->best.moves));
    if (is_offered(self, STATS_ACCURACY))
        total(ui, "stats.accuracy", stats_accuracy(ui, runs->hits, runs->shots));
    if (is_offered(self, STATS_REACTION))
        total(ui, "stats.reaction", stats_seconds(ui, runs->series[STATS_REACTION].mean));
    ph_close(ui);
}

static void paint_plot(ph_ui *ui, ph_rect area, const void *user)
{
    const stats *self = user;
    stats_measure measure = (stats_measure)self->measure;
    const stats_series *series = &self->summary.series[measure];
    ph_plot_point points[STATS_POINTS] = {0};
    int best = 0;
    for (int i = 0; i < series->point_count; i++) {
        points[i].value = series->points[i];
        if (stats_is_better(measure, points[i].value, points[best].value))
            best = i;
    }
    points[best].color = PH_GOLD;
    ph_plot plot = {points,
                    series->point_count,
                    .line = true,
                    .unit = "",
                    .from = self->plot_dates[measure][0],
                    .to = self->plot_dates[measure][1]};
    if (measure == STATS_ACCURACY) {
        plot.top = 100;
        plot.unit = "%";
    } else if (measure == STATS_STARS) {
        plot.top = 3;
    } else if (measure == STATS_REACTION || measure == STATS_TIME) {
        plot.unit = ph_trf(ui, "stats.seconds", "");
    }
    ph_rect inner = ph_paint_plot(ui, area, &plot);
    const char *note = series->runs > series->point_count ? "stats.averaged" : "stats.each";
    ph_paint_text(ui, ph_v2(inner.x + inner.width / 2, inner.y + inner.height + 12),
                  ph_trf(ui, note, stats_number(ui, series->runs)),
                  &(ph_text_style){14, PH_INK_DIM});
}

static void plot_with_tabs(stats *self, ph_ui *ui)
{
    int measures[STATS_MEASURES];
    const char *labels[STATS_MEASURES];
    int count = 0;
    int chosen = 0;
    for (int measure = 0; measure < STATS_MEASURES; measure++) {
        if (!is_offered(self, (stats_measure)measure))
            continue;
        chosen = measure == self->measure ? count : chosen;
        measures[count] = measure;
        labels[count++] = stats_measure_name(ui, self->mode, (stats_measure)measure);
    }
    if (count == 0 || self->summary.count < 2)
        return;
    ph_open(ui, &(ph_box){.look = PH_INSET, .gap = 6, .padding = 10});
    if (count > 1)
        ph_choice(ui, "measure", &chosen, labels, count);
    else
        ph_label(ui, labels[0], &(ph_text_style){18});
    self->measure = measures[chosen];
    ph_canvas(ui, ph_v2(0, 150), paint_plot, self);
    ph_close(ui);
}

void stats_draw_overview(stats *self, ph_ui *ui)
{
    totals(self, ui);
    plot_with_tabs(self, ui);
}
