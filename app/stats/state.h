/* The state of the statistics screen, which its panels share. */
#ifndef APP_STATS_STATE_H
#define APP_STATS_STATE_H

#include "river/river.h"
#include "stats/format.h"
#include "stats/widgets.h"

#include <playhouse/links.h>

enum { STATS_PAGE_RUNS = 20 };
/* A spreadsheet reads a CSV file as UTF-8 only if it begins with this. */
#define STATS_BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct stats {
    ph_director *director;
    const ph_record *stored; /* what ph_history gave last */
    ph_record *history;      /* a copy of it, with all crossings filled in */
    int history_count;
    int game;
    stats_modes modes;
    const stats_mode *mode; /* the chosen one; NULL for all of them */
    stats_summary summary;
    int measure; /* the one in the plot */
    int order;   /* of the list: 0 newest first, 1 best first */
    int page;
    bool detailed; /* a narrow window shows the runs in place of the modes */
    /* The C library may allocate memory to find the local time, so frames do not ask it. */
    char dates[STATS_PAGE_RUNS][STATS_DATE_SIZE];
    char plot_dates[STATS_MEASURES][2][STATS_DATE_SIZE];

    ph_submissions pupils; /* never saved */
    bool shows_class, class_is_full;
    int class_page;
} stats;

static inline const ph_game *stats_game(const stats *self)
{
    return ph_director_games(self->director)[self->game];
}

/* The river is judged by its crossings, and the other games by their points. */
static inline stats_measure stats_main_measure(const stats *self)
{
    return stats_game(self) == &river_game ? STATS_MOVES : STATS_SCORE;
}

/* overview.c: the totals and the plot. */
void stats_draw_overview(stats *self, ph_ui *ui);

/* class.c: the runs that pupils have sent. `source` is a dropped file, or pasted text. */
void stats_add_to_class(stats *self, const char *source);
void stats_draw_class(stats *self, ph_ui *ui);

/* runs.c: the list. */
void stats_show_page(stats *self, int page);
void stats_draw_runs(stats *self, ph_ui *ui, float width);

#endif
