/* Turns the numbers of the statistics into text. */
#include "stats/format.h"

#include <time.h>

const char *stats_mode_title(ph_ui *ui, const ph_game *game, const stats_mode *mode)
{
    return mode->custom ? mode->name : ph_mode_title(ui, game, mode->name);
}

const char *stats_mode_note(ph_ui *ui, const stats_mode *mode)
{
    return mode->custom ? ph_tr(ui, mode->place < 0 ? "stats.own" : "stats.custom") : NULL;
}

const char *stats_measure_name(ph_ui *ui, const stats_mode *mode, stats_measure measure)
{
    static const char *const keys[STATS_MEASURES] = {
        "score", "stats.moves", "stats.stars", "stats.accuracy", "stats.reaction", "stats.time"};
    return ph_tr(ui, measure == STATS_MOVES && mode ? mode->moves_key : keys[measure]);
}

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
    if (whole >= 100 * 3600)
        return ph_trf(ui, "stats.hours", stats_number(ui, whole / 3600));
    return ph_print_clock(ui, (int)whole);
}

const char *stats_accuracy(ph_ui *ui, int64_t hits, int64_t shots)
{
    return ph_print(ui, "%d%%", ph_percent((int)hits, (int)shots));
}

const char *stats_seconds(ph_ui *ui, float seconds)
{
    return ph_trf(ui, "stats.seconds", ph_print(ui, "%.2f", seconds));
}

const char *stats_run_value(ph_ui *ui, const ph_record *run, stats_measure measure)
{
    float value = stats_value_of(run, measure);
    if (measure == STATS_TIME)
        return stats_duration(ui, run->seconds);
    if (isnan(value))
        return NULL;
    if (measure == STATS_ACCURACY)
        return stats_accuracy(ui, run->result.hits, run->result.shots);
    if (measure == STATS_REACTION)
        return stats_seconds(ui, value);
    return stats_number(ui, measure == STATS_SCORE ? run->result.score : (int64_t)value);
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
