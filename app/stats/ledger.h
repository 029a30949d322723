/* The runs of one game or one mode, and what they add up to. Every run is listed and counted, but
 * only plain ones give figures, plots and rankings. */
#ifndef APP_STATS_LEDGER_H
#define APP_STATS_LEDGER_H

#include <playhouse/history.h>

typedef enum ledger_measure {
    LEDGER_SCORE,
    LEDGER_STARS,
    LEDGER_ACCURACY, /* in per cent */
    LEDGER_REACTION,
    LEDGER_TIME, /* of a win */
    LEDGER_MEASURES
} ledger_measure;

enum { LEDGER_POINTS = 60 };

typedef struct ledger_series {
    int count;        /* of the plain runs that have this measure */
    float mean, best; /* the best time is the lowest */
    /* Oldest first. Where there are more runs than points, each is the mean of several. */
    float points[LEDGER_POINTS];
    int point_count;
    int64_t first, last; /* when */
} ledger_series;

typedef struct ledger {
    const ph_record **runs; /* newest first, or best first */
    int count, capacity;
    int wins;
    double seconds;
    ledger_series series[LEDGER_MEASURES];
} ledger;

/* Starts from {0}, and may be filled again. A NULL mode means every mode. */
void ledger_fill(ledger *self, const ph_record *history, int count, const char *game,
                 const char *mode);
/* Ranked, plain runs come first: by score, then wins before losses, then the quicker, then the
 * earlier. Otherwise the newest does. */
void ledger_order(ledger *self, bool ranked);
void ledger_free(ledger *self);

/* False if the run has no such figure. */
bool ledger_value(const ph_record *run, ledger_measure measure, float *value);
static inline bool ledger_less_is_better(ledger_measure measure)
{
    return measure == LEDGER_REACTION || measure == LEDGER_TIME;
}

#endif
