/* The runs of one game or one mode, and what they add up to. Every run is listed and counted, but
 * only plain ones give figures, plots and rankings. */
#ifndef APP_STATS_DIGEST_H
#define APP_STATS_DIGEST_H

#include <playhouse/history.h>

typedef enum digest_measure {
    DIGEST_SCORE,
    DIGEST_STARS,
    DIGEST_ACCURACY, /* in per cent */
    DIGEST_REACTION,
    DIGEST_TIME, /* of a win */
    DIGEST_MEASURES
} digest_measure;

enum { DIGEST_POINTS = 60 };

typedef struct digest_series {
    int count;        /* of the plain runs that have this measure */
    float mean, best; /* the best time is the lowest */
    /* Oldest first. Where there are more runs than points, each is the mean of several. */
    float points[DIGEST_POINTS];
    int point_count;
    int64_t first, last; /* when */
} digest_series;

typedef struct digest {
    const ph_record **runs; /* newest first, or best first */
    int count, capacity;
    int wins;
    double seconds;
    digest_series series[DIGEST_MEASURES];
} digest;

/* Starts from {0}, and may be filled again. A NULL mode means every mode. */
void digest_fill(digest *self, const ph_record *history, int count, const char *game,
                 const char *mode);
/* Ranked, plain runs come first: by score, then wins before losses, then the quicker, then the
 * earlier. Otherwise the newest does. */
void digest_order(digest *self, bool ranked);
void digest_free(digest *self);

/* False if the run has no such figure. */
bool digest_value(const ph_record *run, digest_measure measure, float *value);
static inline bool digest_less_is_better(digest_measure measure)
{
    return measure == DIGEST_REACTION || measure == DIGEST_TIME;
}

#endif
