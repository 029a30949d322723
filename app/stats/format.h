/* Names, numbers, times and dates as the statistics screen writes them. */
#ifndef APP_STATS_FORMAT_H
#define APP_STATS_FORMAT_H

#include "stats/summary.h"

enum { STATS_DATE_SIZE = 20 };

const char *stats_mode_title(ph_ui *ui, const ph_game *game, const stats_mode *mode);
/* "Your mode" or "Changed rules"; NULL for a built-in mode. */
const char *stats_mode_note(ph_ui *ui, const stats_mode *mode);
const char *stats_measure_name(ph_ui *ui, const stats_mode *mode, stats_measure measure);

/* "12,345" */
const char *stats_number(ph_ui *ui, int64_t number);
/* "1:05", "2:01:05" */
const char *stats_duration(ph_ui *ui, double seconds);
/* "82%" */
const char *stats_accuracy(ph_ui *ui, int64_t hits, int64_t shots);
/* "30", "82%", "0.52 s"; NULL if the run has no such value. */
const char *stats_run_value(ph_ui *ui, const ph_record *run, stats_measure measure);
/* "0.52 s" */
const char *stats_seconds(ph_ui *ui, float seconds);
/* "2027-01-02", or with the time of day, in the player's time zone. */
void stats_date(int64_t when, bool with_time, char text[STATS_DATE_SIZE]);

#endif
