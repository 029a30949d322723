/* What the chosen runs add up to, and a plot of one measure over time. */
#include "stats/state.h"

#include <playhouse/plot.h>

static const char *const measure_keys[] = {"score", "stats.stars", "stats.accuracy",
                                           "stats.reaction", "stats.time"};

/* Scores and times of different modes do not compare. */
static bool is_offered(const stats *self, int measure)
{
    const digest_series *series = &self->digest.series[measure];
    if (measure == DIGEST_SCORE || measure == DIGEST_TIME)
        return self->mode && series->count > 0;
    return series->count > 0 && (measure != DIGEST_STARS || series->best > 0);
}

static void figure(ph_ui *ui, const char *key, const char *value)
{
    ph_open(ui, &(ph_box){.look = PH_INSET, .grow = true, .padding = 10});
    ph_stat_text(ui, ph_tr(ui, key), value);
    ph_close(ui);
}

static void figures(const stats *self, ph_ui *ui)
{
    const digest *runs = &self->digest;
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 8});
    figure(ui, "stats.runs", stats_number(ui, runs->count));
    figure(ui, "stats.wins", stats_number(ui, runs->wins));
    figure(ui, "stats.played", stats_duration(ui, runs->seconds));
    if (is_offered(self, DIGEST_SCORE))
        figure(ui, "stats.best", stats_value(ui, DIGEST_SCORE, runs->series[DIGEST_SCORE].best));
    for (int measure = DIGEST_ACCURACY; measure <= DIGEST_REACTION; measure++)
        if (is_offered(self, measure))
            figure(ui, measure_keys[measure],
                   stats_value(ui, (digest_measure)measure, runs->series[measure].mean));
    ph_close(ui);
}

static void paint_trend(ph_ui *ui, ph_rect area, const void *user)
{
    const stats *self = user;
    digest_measure measure = (digest_measure)self->measure;
    const digest_series *series = &self->digest.series[measure];
    ph_plot_point points[DIGEST_POINTS] = {0};
    int best = 0;
    for (int i = 0; i < series->point_count; i++) {
        float value = points[i].value = series->points[i];
        if (digest_less_is_better(measure) ? value < points[best].value
                                           : value > points[best].value)
            best = i;
    }
    points[best].color = PH_GOLD;
    bool percent = measure == DIGEST_ACCURACY;
    ph_plot plot = {points,
                    series->point_count,
                    .top = percent                   ? 100.0F
                           : measure == DIGEST_STARS ? 3.0F
                                                     : 0.0F,
                    .line = series->point_count > 1,
                    .unit = percent                          ? "%"
                            : digest_less_is_better(measure) ? ph_trf(ui, "stats.seconds", "")
                                                             : "",
                    .from = self->spans[measure][0],
                    .to = self->spans[measure][1]};
    ph_rect inner = ph_paint_plot(ui, area, &plot);
    const char *note = series->count > series->point_count ? "stats.averaged" : "stats.each";
    ph_paint_text(ui, ph_v2(inner.x + inner.width / 2, inner.y + inner.height + 12),
                  ph_trf(ui, note, stats_number(ui, series->count)),
                  &(ph_text_style){14, PH_INK_DIM});
}

static void trend(stats *self, ph_ui *ui)
{
    int measures[DIGEST_MEASURES];
    const char *labels[DIGEST_MEASURES];
    int count = 0;
    int chosen = 0;
    for (int measure = 0; measure < DIGEST_MEASURES; measure++) {
        if (!is_offered(self, measure))
            continue;
        chosen = measure == self->measure ? count : chosen;
        measures[count] = measure;
        labels[count++] = ph_tr(ui, measure_keys[measure]);
    }
    if (count == 0)
        return;
    ph_open(ui, &(ph_box){.look = PH_INSET, .gap = 6, .padding = 10});
    if (count > 1)
        ph_choice(ui, "measure", &chosen, labels, count);
    else
        ph_label(ui, labels[0], &(ph_text_style){18});
    self->measure = measures[chosen];
    ph_canvas(ui, ph_v2(0, 150), paint_trend, self);
    ph_close(ui);
}

void stats_progress(stats *self, ph_ui *ui)
{
    figures(self, ui);
    trend(self, ui);
}
