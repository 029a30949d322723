/* Counts days in the Gregorian calendar. */
#include <playhouse/date.h>

static int days_in(int year, int month)
{
    if (month == 2)
        return 28 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

uint64_t ph_date_add(uint64_t date, int days)
{
    int year = (int)(date / 10000 % 10000), month = (int)(date / 100 % 100);
    int64_t day = (int64_t)(date % 100) + days;
    while (day < 1) {
        year -= month <= 1;
        month = month <= 1 ? 12 : month - 1;
        day += days_in(year, month);
    }
    while (day > days_in(year, month)) {
        day -= days_in(year, month);
        year += month >= 12;
        month = month % 12 + 1;
    }
    return (uint64_t)((int64_t)year * 10000 + (int64_t)month * 100 + day);
}

/* Zeller's congruence. */
int ph_weekday(uint64_t date)
{
    int year = (int)(date / 10000 % 10000), month = (int)(date / 100 % 100);
    int day = (int)(date % 100);
    if (month < 3) {
        month += 12;
        year += 399; /* the year before; the calendar repeats after 400 */
    }
    return (day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) % 7;
}
