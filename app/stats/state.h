/* What the parts of the statistics screen share. */
#ifndef APP_STATS_STATE_H
#define APP_STATS_STATE_H

#include "stats/digest.h"

enum { STATS_PAGE_RUNS = 20, STATS_DATE_SIZE = 20, STATS_MOST_MODES = 100 };

typedef struct stats {
    ph_director *director;
    int game;
    const char *mode; /* NULL for all of the game's */
    digest digest;
    int game_runs, mode_runs[STATS_MOST_MODES];
    int measure; /* the one plotted */
    int ranked;  /* the order of the list: 0 newest first, 1 best first */
    int page;
    bool detailed; /* a narrow window shows the digest in place of the modes */
    /* The C library may allocate to tell the local time, so frames do not ask it. */
    char dates[STATS_PAGE_RUNS][STATS_DATE_SIZE];
    char spans[DIGEST_MEASURES][2][STATS_DATE_SIZE];
} stats;

static inline const ph_game *stats_game(const stats *self)
{
    return ph_director_games(self->director)[self->game];
}

/* wording.c */
/* "12,345" */
const char *stats_number(ph_ui *ui, int64_t number);
/* "1:05", "2:01:05" */
const char *stats_duration(ph_ui *ui, double seconds);
/* "30", "82%", "0.52 s" */
const char *stats_value(ph_ui *ui, digest_measure measure, float value);
/* "2027-01-02", or with the time of day, where the player is. */
void stats_date(int64_t when, bool with_time, char text[STATS_DATE_SIZE]);

/* progress.c: the figures and the plot. */
void stats_progress(stats *self, ph_ui *ui);

/* runs.c: the list. */
void stats_turn_to(stats *self, int page);
void stats_runs(stats *self, ph_ui *ui, float width);

#endif
