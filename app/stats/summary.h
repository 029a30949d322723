/* The runs of one game or one mode, with their totals and the points of their plots. */
#ifndef APP_STATS_SUMMARY_H
#define APP_STATS_SUMMARY_H

#include "stats/modes.h"

typedef enum stats_measure {
    STATS_SCORE,
    STATS_MOVES, /* of a win */
    STATS_STARS,
    STATS_ACCURACY, /* in percent */
    STATS_REACTION,
    STATS_TIME, /* of a win */
    STATS_MEASURES
} stats_measure;

enum { STATS_POINTS = 60 };

/* One measure, over the runs that count for it. */
typedef struct stats_series {
    int runs;   /* that count */
    int values; /* how many of those runs have a value */
    float mean, best;
    /* Oldest first. With more runs than points, a point is the mean of several runs. A point with
     * no value is NaN, which the plot leaves as a gap. */
    float points[STATS_POINTS];
    int point_count;
    int64_t first, last; /* when the first and the last run were played */
} stats_series;

typedef struct stats_summary {
    const ph_record **runs; /* newest first, or best first */
    int count, capacity;
    int wins;
    double seconds;
    int64_t shots, hits; /* of the runs that count for accuracy */
    stats_series series[STATS_MEASURES];
} stats_summary;

/* `self` starts as {0}, and may be filled again. A NULL mode means every mode. */
void stats_summarize(stats_summary *self, const ph_record *history, int count, const char *game,
                     const stats_mode *mode);
/* Puts the newest run first, or else the best. Runs whose score counts come before the others.
 * Then the order is: higher score, wins, fewer moves, less time, earlier. */
void stats_sort(stats_summary *self, bool best_first);
void stats_summary_free(stats_summary *self);

/* NaN if the run has none, such as accuracy with no shots. */
float stats_value_of(const ph_record *run, stats_measure measure);
/* A run with help counts for nothing. A run that began at a later round was shorter, so its score
 * and its time do not count. */
bool stats_counts_for(const ph_record *run, stats_measure measure);
bool stats_is_better(stats_measure measure, float value, float than);

#endif
