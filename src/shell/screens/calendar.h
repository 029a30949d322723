/* What a daily adds to the start and result screens: its date, the streak, a calendar of the days
 * played, and the result as text to paste. All of it comes from the history. */
#ifndef PLAYHOUSE_SHELL_SCREENS_CALENDAR_H
#define PLAYHOUSE_SHELL_SCREENS_CALENDAR_H

#include <playhouse/history.h>

/* The ids of all its buttons begin with this. */
#define PH_CALENDAR_ID "calendar"

typedef struct ph_calendar {
    ph_director *director;
    const ph_game *game;
    const char *mode;
    uint64_t date;  /* of the run; 0 if it does not count as a daily */
    uint64_t month; /* the first day of the month that is open; 0 while the calendar is closed */
    bool has_stars; /* a win earns stars */
} ph_calendar;

/* The date, the streak and the last seven days, as a button that opens the calendar. `result` is
 * that of the run on the screen, which the player can then copy, or NULL before the run. */
void ph_describe_week(ph_calendar *calendar, ph_ui *ui, const ph_record *result);
/* The open month, as a dialog. */
void ph_describe_month(ph_calendar *calendar, ph_ui *ui);

#endif
