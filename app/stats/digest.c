#include "stats/digest.h"

#include <stdlib.h>

bool digest_value(const ph_record *run, digest_measure measure, float *value)
{
    const ph_result *result = &run->result;
    switch (measure) {
    case DIGEST_SCORE:
        *value = (float)result->score;
        return true;
    case DIGEST_STARS:
        *value = (float)result->stars;
        return true;
    case DIGEST_ACCURACY:
        *value = result->shots > 0 ? 100 * (float)result->hits / (float)result->shots : 0;
        return result->shots > 0;
    case DIGEST_REACTION:
        *value = result->reaction;
        return result->reaction > 0;
    default:
        *value = run->seconds;
        return run->won;
    }
}

/* The runs are newest first. */
static digest_series series_of(const digest *self, digest_measure measure)
{
    digest_series series = {0};
    float value = 0;
    for (int i = 0; i < self->count; i++)
        series.count += ph_is_plain(self->runs[i]) && digest_value(self->runs[i], measure, &value);
    series.point_count = series.count < DIGEST_POINTS ? series.count : DIGEST_POINTS;

    double sums[DIGEST_POINTS] = {0};
    int counts[DIGEST_POINTS] = {0};
    int64_t seen = 0;
    for (int i = self->count - 1; i >= 0 && seen < series.count; i--) {
        const ph_record *run = self->runs[i];
        if (!ph_is_plain(run) || !digest_value(run, measure, &value))
            continue;
        if (seen == 0 ||
            (digest_less_is_better(measure) ? value < series.best : value > series.best))
            series.best = value;
        series.first = seen == 0 ? run->when : series.first;
        series.last = run->when;
        int64_t point = seen++ * series.point_count / series.count;
        sums[point] += value;
        counts[point]++;
    }
    for (int i = 0; i < series.point_count; i++) {
        series.points[i] = (float)(sums[i] / counts[i]);
        series.mean += (float)(sums[i] / series.count);
    }
    return series;
}

void digest_fill(digest *self, const ph_record *history, int count, const char *game,
                 const char *mode)
{
    *self = (digest){self->runs, .capacity = self->capacity};
    PH_RESERVE(self->runs, self->capacity, count + 1);
    for (int i = count - 1; i >= 0; i--) {
        const ph_record *run = &history[i];
        if (!ph_same(run->game, game) || (mode && !ph_same(run->mode, mode)))
            continue;
        self->runs[self->count++] = run;
        self->wins += run->won;
        self->seconds += run->seconds;
    }
    for (int measure = 0; measure < DIGEST_MEASURES; measure++)
        self->series[measure] = series_of(self, (digest_measure)measure);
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
    if (ph_is_plain(a) != ph_is_plain(b))
        return ph_is_plain(a) ? -1 : 1;
    if (a->result.score != b->result.score)
        return a->result.score > b->result.score ? -1 : 1;
    if (a->won != b->won)
        return a->won ? -1 : 1;
    if (a->seconds != b->seconds)
        return a->seconds < b->seconds ? -1 : 1;
    return (a > b) - (a < b);
}

void digest_order(digest *self, bool ranked)
{
    qsort(self->runs, (size_t)self->count, sizeof *self->runs, ranked ? better_first : newer_first);
}

void digest_free(digest *self)
{
    free(self->runs);
    *self = (digest){0};
}
