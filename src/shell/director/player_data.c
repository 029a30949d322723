/* The director's side of saving: when to write, and what to tell the player. */
#include "core/require.h"
#include "shell/director/director.h"
#include "shell/save/files.h"
#include "shell/save/unfinished.h"

#include <playhouse/date.h>

#include <errno.h>
#include <limits.h>

static const double retry_seconds = 2;
/* How often to look for runs that another copy of the program has saved. */
static const double refresh_seconds = 1;

static void on_bad_file(void *director, ph_file_status status, const char *path,
                        const ph_error *cause)
{
    bool newer = status == PH_FILE_NEWER;
    ph_director_warn(director, newer ? "file.newer" : "file.damaged", ph_file_name(path),
                     newer ? path : cause->message);
}

void ph_open_player_data(ph_director *director)
{
    ph_save *save = &director->save;
    *save = (ph_save){.on_bad_file = on_bad_file, .user = director};
    if (director->desc.data_dir)
        director->desc.data_dir =
            ph_format(save->folder, sizeof save->folder, "%s", director->desc.data_dir);
    director->history.save = save;
    ph_settings_load(save, &director->saved_settings, &director->desc.settings);
}

void ph_director_cannot_save(ph_director *director, const ph_error *error)
{
    const char *details = error ? error->message : "";
    bool full = strstr(details, strerror(ENOSPC));
    ph_warn("Cannot save: %s", details);
    if (director)
        ph_director_notify(director,
                           ph_tr(director->ui, full ? "cannot_save.full" : "cannot_save"));
}

void ph_flush_player_data(ph_director *director)
{
    ph_error error;
    bool was_failing = director->retry_at > 0;
    ph_settings_save(&director->save, &director->saved_settings, &director->desc.settings);
    bool saved = ph_save_flush(&director->save, &error);
    director->retry_at = saved ? 0 : director->now + retry_seconds;
    if (!saved && !was_failing)
        ph_director_cannot_save(director, &error);
    if (saved && was_failing)
        ph_director_notify(director, ph_tr(director->ui, "saved_at_last"));
}

bool ph_may_quit(ph_director *director)
{
    ph_interrupt(director);
    ph_flush_player_data(director);
    if (director->save.count == 0)
        return true;
    ph_director_alert(director, ph_tr(director->ui, "unsaved"),
                      ph_tr(director->ui, "unsaved.text"));
    director->alert.asks_to_quit = true;
    return false;
}

void ph_record_match(ph_director *director, const ph_match *match)
{
    if (!director->desc.record)
        return;
    ph_error error;
    ph_buffer text = {0};
    ph_replay_print(match, &text);
    director->record_failed =
        !ph_file_write(director->desc.record, text.chars, (size_t)text.length, &error);
    ph_buffer_free(&text);
    if (director->record_failed)
        ph_director_cannot_save(director, &error);
}

/* ---- What games and menus ask ---- */

bool ph_data_path(const ph_director *director, const char *name, char path[PH_PATH_SIZE])
{
    return director && name && ph_save_path(&director->save, name, path);
}

static bool holds(const char *path, const ph_buffer *expected)
{
    if (!expected || !ph_file_exists(path))
        return !expected && !ph_file_exists(path);
    ph_buffer text = {0};
    bool same = ph_buffer_read(&text, path, (size_t)expected->length, NULL) &&
                text.length == expected->length &&
                (text.length == 0 || memcmp(text.chars, expected->chars, (size_t)text.length) == 0);
    ph_buffer_free(&text);
    return same;
}

ph_write_outcome ph_file_update(ph_director *director, const char *path, const ph_buffer *expected,
                                const char *text, ph_error *error)
{
    PH_REQUIRE(director && path, PH_WRITE_FAILED);
    int lock = director->save.folder[0] ? ph_save_lock(&director->save, error) : -1;
    ph_write_outcome outcome = PH_WRITE_FAILED;
    if (lock < 0 && director->save.folder[0])
        return outcome;
    if (!holds(path, expected))
        outcome = PH_CHANGED_ELSEWHERE;
    else if (text ? ph_file_write(path, text, strlen(text), error) : ph_file_remove(path, error))
        outcome = PH_WRITTEN;
    ph_unlock_file(lock);
    return outcome;
}

void ph_refresh_history(ph_director *director, bool whole)
{
    ph_history_store *history = &director->history;
    double wait = history->complete ? refresh_seconds : 0;
    whole |= director->desc.stepped;
    if (!whole && director->now <= director->history_read_at + wait)
        return;
    director->history_read_at = director->now;
    ph_history_refresh(history, whole ? INT_MAX : PH_HISTORY_FILES_PER_FRAME);
}

const ph_record *ph_history(ph_director *director, int *count)
{
    if (count)
        *count = 0;
    PH_REQUIRE(director, NULL);
    ph_refresh_history(director, !director->history.complete);
    return ph_history_records(&director->history, count ? count : &(int){0});
}

bool ph_has_unfinished_run(ph_director *director, const char *game, const char *mode)
{
    PH_REQUIRE(director && game && mode, false);
    return ph_unfinished_exists(&director->save, game, mode);
}

ph_best ph_history_best(ph_director *director, const char *game, const char *mode)
{
    PH_REQUIRE(director && game && mode, (ph_best){0});
    ph_refresh_history(director, false);
    return ph_history_best_like(&director->history, &(ph_history_row){{.game = game, .mode = mode}},
                                false);
}

ph_day ph_history_day(ph_director *director, const char *game, const char *mode, uint64_t date)
{
    PH_REQUIRE(director && game && mode, (ph_day){0});
    ph_refresh_history(director, false);
    return ph_history_find_day(&director->history, game, mode, date);
}

static int days_in_a_row(ph_director *director, const char *game, const char *mode, uint64_t date,
                         int step)
{
    int days = 0;
    for (; ph_history_find_day(&director->history, game, mode, date).played; days++)
        date = ph_date_add(date, step);
    return days;
}

/* After a journey to the west, days later than today may have been played too. */
int ph_history_streak(ph_director *director, const char *game, const char *mode, uint64_t today)
{
    PH_REQUIRE(director && game && mode, 0);
    ph_refresh_history(director, false);
    return days_in_a_row(director, game, mode, ph_date_add(today, -1), -1) +
           days_in_a_row(director, game, mode, today, 1);
}
