/* Dates as numbers: 20270131 is 31 January 2027. That is the seed of a daily on that day; see
 * ph_today. Nothing here depends on the clock or on the time zone. */
#ifndef PLAYHOUSE_DATE_H
#define PLAYHOUSE_DATE_H

#include <stdint.h>

/* The date so many days later, or earlier if `days` is negative. */
uint64_t ph_date_add(uint64_t date, int days);
/* From 0 for Monday to 6 for Sunday. A number that is no date also gives one of these. */
int ph_weekday(uint64_t date);

#endif
