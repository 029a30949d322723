/* Numbers, times and dates as the screen writes them. */
#include "stats/state.h"

#include <time.h>

const char *stats_number(ph_ui *ui, int64_t number)
{
    int64_t rest = number % 1000;
    if (rest == number)
        return ph_print(ui, "%d", (int)number);
    return ph_print(ui, "%s,%03d", stats_number(ui, number / 1000), (int)(rest < 0 ? -rest : rest));
}

const char *stats_duration(ph_ui *ui, double seconds)
{
    int64_t whole = (int64_t)fmin(fmax(seconds + 0.5, 0), 1e15);
    int minutes = (int)(whole / 60 % 60);
    if (whole >= 100 * 3600)
        return ph_trf(ui, "stats.hours", stats_number(ui, whole / 3600));
    if (whole >= 3600)
        return ph_print(ui, "%d:%02d:%02d", (int)(whole / 3600), minutes, (int)(whole % 60));
    return ph_print(ui, "%d:%02d", minutes, (int)(whole % 60));
}

const char *stats_value(ph_ui *ui, digest_measure measure, float value)
{
    switch (measure) {
    case DIGEST_ACCURACY:
        return ph_print(ui, "%.0f%%", value);
    case DIGEST_REACTION:
        return ph_trf(ui, "stats.seconds", ph_print(ui, "%.2f", value));
    case DIGEST_TIME:
        return stats_duration(ui, value);
    default:
        return stats_number(ui, (int64_t)floor(value + 0.5));
    }
}

void stats_date(int64_t when, bool with_time, char text[STATS_DATE_SIZE])
{
    const struct tm *local = localtime(&(time_t){(time_t)when});
    text[0] = '\0';
    if (local)
        ph_format(text, with_time ? STATS_DATE_SIZE : sizeof "2027-01-02", "%d-%02d-%02d %02d:%02d",
                  local->tm_year + 1900, local->tm_mon + 1, local->tm_mday, local->tm_hour,
                  local->tm_min);
}
