/* Adds up runs, and sorts them. */
#include "stats/summary.h"

#include <stdlib.h>

float stats_value_of(const ph_record *run, stats_measure measure)
{
    const ph_result *result = &run->result;
    switch (measure) {
    case STATS_SCORE:
        return (float)result->score;
    case STATS_MOVES:
        return run->won && result->moves > 0 ? (float)result->moves : NAN;
    case STATS_STARS:
        return (float)result->stars;
    case STATS_ACCURACY:
        return result->shots > 0 ? 100 * (float)result->hits / (float)result->shots : NAN;
    case STATS_REACTION:
        return result->reaction > 0 ? result->reaction : NAN;
    default:
        return run->won ? run->seconds : NAN;
    }
}

bool stats_counts_for(const ph_record *run, stats_measure measure)
{
    bool needs_whole_run = measure == STATS_SCORE || measure == STATS_TIME;
    return !run->result.helped && (run->first_round <= 1 || !needs_whole_run);
}

bool stats_is_better(stats_measure measure, float value, float than)
{
    bool less_is_better =
        measure == STATS_MOVES || measure == STATS_REACTION || measure == STATS_TIME;
    return !isnan(value) && (isnan(than) || (less_is_better ? value < than : value > than));
}

/* The runs are newest first. */
static stats_series series_of(const stats_summary *self, stats_measure measure)
{
    stats_series series = {.best = NAN};
    for (int i = 0; i < self->count; i++)
        series.runs += stats_counts_for(self->runs[i], measure);
    series.point_count = ph_min_int(series.runs, STATS_POINTS);

    double sums[STATS_POINTS] = {0}, total = 0;
    int counts[STATS_POINTS] = {0};
    int64_t seen = 0;
    for (int i = self->count - 1; i >= 0 && seen < series.runs; i--) {
        const ph_record *run = self->runs[i];
        if (!stats_counts_for(run, measure))
            continue;
        series.first = seen == 0 ? run->when : series.first;
        series.last = run->when;
        int64_t point = seen++ * series.point_count / series.runs;
        float value = stats_value_of(run, measure);
        if (isnan(value))
            continue;
        if (stats_is_better(measure, value, series.best))
            series.best = value;
        sums[point] += value;
        counts[point]++;
        total += value;
        series.values++;
    }
    for (int i = 0; i < series.point_count; i++)
        series.points[i] = counts[i] > 0 ? (float)(sums[i] / counts[i]) : NAN;
    series.mean = series.values > 0 ? (float)(total / series.values) : NAN;
    return series;
}

void stats_summarize(stats_summary *self, const ph_record *history, int count, const char *game,
                     const stats_mode *mode)
{
    *self = (stats_summary){self->runs, .capacity = self->capacity};
    PH_RESERVE(self->runs, self->capacity, count + 1);
    for (int i = count - 1; i >= 0; i--) {
        const ph_record *run = &history[i];
        if (!ph_same(run->game, game) || (mode && !stats_mode_has(mode, run)))
            continue;
        self->runs[self->count++] = run;
        self->wins += run->won;
        self->seconds += run->seconds;
        if (stats_counts_for(run, STATS_ACCURACY)) {
            self->shots += run->result.shots;
            self->hits += run->result.hits;
        }
    }
    for (int measure = 0; measure < STATS_MEASURES; measure++)
        self->series[measure] = series_of(self, (stats_measure)measure);
}

/* The history is in order of time, so a record's address says how old it is. */
static int newer_first(const void *first, const void *second)
{
    const ph_record *a = *(const ph_record *const *)first;
    const ph_record *b = *(const ph_record *const *)second;
    return (a < b) - (a > b);
}

static int better_first(const void *first, const void *second)
{
    const ph_record *a = *(const ph_record *const *)first;
    const ph_record *b = *(const ph_record *const *)second;
    if (stats_counts_for(a, STATS_SCORE) != stats_counts_for(b, STATS_SCORE))
        return stats_counts_for(a, STATS_SCORE) ? -1 : 1;
    if (a->result.score != b->result.score)
        return a->result.score > b->result.score ? -1 : 1;
    if (a->won != b->won)
        return a->won ? -1 : 1;
    if (a->result.moves != b->result.moves)
        return a->result.moves < b->result.moves ? -1 : 1;
    if (a->seconds != b->seconds)
        return a->seconds < b->seconds ? -1 : 1;
    return (a > b) - (a < b);
}

void stats_sort(stats_summary *self, bool best_first)
{
    qsort(self->runs, (size_t)self->count, sizeof *self->runs,
          best_first ? better_first : newer_first);
}

void stats_summary_free(stats_summary *self)
{
    free(self->runs);
    *self = (stats_summary){0};
}
