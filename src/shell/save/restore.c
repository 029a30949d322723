/* Decides, for each kind of player data, what a backup adds to what is there. */
#include "shell/save/restore.h"

#include "platform/platform.h"
#include "shell/run/lines.h"
#include "shell/run/migration.h"
#include "shell/save/files.h"
#include "shell/save/progress.h"
#include "shell/save/unfinished.h"

#include <limits.h>
#include <stdlib.h>

static ph_merge write_file(const char *path, const ph_backup_file *file, ph_error *error)
{
    return ph_file_write(path, file->bytes, file->size, error) ? PH_MERGED : PH_MERGE_FAILED;
}

/* The same for two texts that differ only in a BOM, line endings or empty lines. Frees the text. */
static uint64_t hash_of_lines(ph_buffer text)
{
    uint64_t hash = PH_HASH_START;
    ph_lines lines = ph_lines_of(&text);
    for (const char *line; (line = ph_next_line(&lines));)
        hash = ph_hash(hash, line, lines.length + 1);
    ph_buffer_free(&text);
    return hash;
}

static ph_buffer text_at(const char *path)
{
    ph_buffer text = {0};
    ph_buffer_read(&text, path, PH_REPLAY_MAX_BYTES, NULL);
    return text;
}

/* "FOLDER/GAME.MODE", without the ending and the number of ph_save_numbered. */
static const char *stem_of(const char *name, char stem[PH_BACKUP_NAME_SIZE])
{
    ph_format(stem, PH_BACKUP_NAME_SIZE, "%.*s", (int)(strrchr(name, '.') - name), name);
    char *dot = strrchr(stem, '.');
    if (dot && dot != strchr(stem, '.') && !dot[1 + strspn(dot + 1, "0123456789")])
        *dot = '\0';
    return stem;
}

/* ---- Modes. A different one with the same file name gets a numbered file. ---- */

static ph_merge merge_mode(const ph_save *save, const ph_backup_file *file, ph_error *error)
{
    char folder[PH_PATH_SIZE] = "";
    char path[PH_PATH_SIZE];
    uint64_t hash = hash_of_lines(ph_backup_copy(file));
    if (ph_save_path(save, file->name, path) && hash_of_lines(text_at(path)) == hash &&
        ph_file_exists(path))
        return PH_MERGE_NOT_NEEDED;
    ph_save_path(save, PH_MODES_FOLDER, folder);
    ph_listing modes = ph_list_folder(folder, ".ini");
    bool known = false;
    for (int i = 0; i < modes.count && !known; i++)
        known = hash == hash_of_lines(
                            text_at(ph_format(path, sizeof path, "%s/%s", folder, modes.names[i])));
    ph_listing_free(&modes);
    if (known)
        return PH_MERGE_NOT_NEEDED;
    ph_save_path(save, file->name, path);
    const char *name = strchr(file->name, '/');
    for (int number = 2; ph_file_exists(path); number++)
        ph_format(path, sizeof path, "%s%.*s (%d).ini", folder, (int)(strrchr(name, '.') - name),
                  name, number);
    return write_file(path, file, error);
}

/* ---- Unfinished runs. One that only goes on from another takes its place. ---- */

typedef struct attempt {
    ph_replay replay;
    bool valid;
    uint64_t text_hash;
} attempt;

/* Frees the text. */
static attempt read_attempt(const ph_restore *restore, ph_buffer text)
{
    ph_buffer copy = {0};
    ph_buffer_add(&copy, text.chars, (size_t)text.length);
    attempt read = {.text_hash = hash_of_lines(copy)};
    read.valid = ph_replay_open(&read.replay, restore->host, restore->games, "", &text, NULL) ==
                 PH_FILE_VALID;
    ph_buffer_free(&text);
    return read;
}

/* Whether `longer` has all that happened in `shorter`. */
static bool includes(const attempt *longer, const attempt *shorter)
{
    const ph_journal *a = &longer->replay.journal;
    const ph_journal *b = &shorter->replay.journal;
    bool same = longer->valid && shorter->valid && a->seed == b->seed && a->ticks >= b->ticks &&
                a->count >= b->count;
    for (int i = 0; same && i < b->count; i++)
        same = a->entries[i].tick == b->entries[i].tick && a->entries[i].hash == b->entries[i].hash;
    return same || longer->text_hash == shorter->text_hash;
}

static bool was_won_since(const ph_restore *restore, const attempt *theirs)
{
    int count = 0;
    const ph_record *runs = ph_history_records(restore->history, &count);
    bool won = false;
    char path[PH_PATH_SIZE];
    for (const ph_record *run = runs; run < runs + count && !won; run++) {
        if (!run->won || run->seed != theirs->replay.journal.seed ||
            !ph_save_path(restore->history->save, run->replay, path))
            continue;
        attempt finished = read_attempt(restore, text_at(path));
        won = includes(&finished, theirs);
        ph_journal_free(&finished.replay.journal);
    }
    return won;
}

static ph_merge merge_unfinished(const ph_restore *restore, const ph_backup_file *file,
                                 ph_error *error)
{
    const ph_save *save = restore->history->save;
    char stem[PH_BACKUP_NAME_SIZE];
    char path[PH_PATH_SIZE];
    stem_of(file->name, stem);
    attempt theirs = read_attempt(restore, ph_backup_copy(file));
    bool needed = !ph_marks_finished(file->bytes) && !was_won_since(restore, &theirs);
    int place = 0;
    int number = 1;
    for (; needed && ph_save_numbered(save, stem, number, "replay", path); number++) {
        attempt ours = read_attempt(restore, text_at(path));
        needed = !includes(&ours, &theirs);
        place = includes(&theirs, &ours) ? number : place;
        ph_journal_free(&ours.replay.journal);
    }
    ph_journal_free(&theirs.replay.journal);
    ph_save_numbered(save, stem, place ? place : number, "replay", path);
    return needed ? write_file(path, file, error) : PH_MERGE_NOT_NEEDED;
}

/* ---- The history ---- */

typedef struct run_list {
    struct listed_run {
        ph_history_row row;
        int place; /* in its history */
    } * runs;
    int count, capacity;
} run_list;

static void list_runs(run_list *list, const ph_history_file *file)
{
    ph_buffer line = {0};
    PH_RESERVE(list->runs, list->capacity, list->count + file->count + 1);
    for (int i = 0; i < file->count; i++, list->count++) {
        ph_history_row *row = &list->runs[list->count].row;
        list->runs[list->count] = (struct listed_run){file->rows[i], list->count};
        /* A row of format 1 has no id. It never changes, so what it says serves as one. */
        if (!row->id) {
            ph_buffer_clear(&line);
            ph_history_row_print(row, &line);
            row->id = ph_hash(PH_HASH_START, line.chars, (size_t)line.length);
        }
    }
    ph_buffer_free(&line);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* 0 for two rows of one attempt. */
static int compare_attempts(const ph_history_row *a, const ph_history_row *b)
{
    int order = COMPARE(a->record.when, b->record.when);
    return order ? order : COMPARE(a->id, b->id);
}

/* Above 0 if `a` is the result to keep of an attempt: the better win, or else the later result. */
static int compare_results(const ph_record *a, const ph_record *b)
{
    int order = a->won - b->won;
    if (!order && a->won)
        order = b->result.helped - a->result.helped;
    if (!order && !a->won)
        order = COMPARE(a->seconds, b->seconds);
    order = order ? order : COMPARE(a->result.score, b->result.score);
    return order ? order : COMPARE(a->seconds, b->seconds);
}

static int by_attempt(const void *a, const void *b)
{
    const ph_history_row *first = a;
    const ph_history_row *second = b;
    int order = compare_attempts(first, second);
    return order ? order : compare_results(&second->record, &first->record);
}

static int by_place(const void *a, const void *b)
{
    return ((const struct listed_run *)a)->place - ((const struct listed_run *)b)->place;
}

/* Writes the backup's replay over ours, and queues its row in place of ours. */
static bool update_run(ph_restore *restore, const ph_history_row *ours,
                       const ph_history_row *theirs, ph_error *error)
{
    const ph_backup *backup = restore->backup;
    char path[PH_PATH_SIZE];
    for (const ph_backup_file *file = backup->files; file < backup->files + backup->count; file++)
        if (ph_same(file->name, theirs->record.replay) &&
            ph_save_path(restore->history->save, file->name, path) &&
            write_file(path, file, error) == PH_MERGE_FAILED)
            return false;
    ph_history_put(restore->history, theirs, ours->key);
    restore->added[PH_DATA_HISTORY]++;
    return true;
}

/* Pairs the runs of both lists, and leaves in `theirs` those that are new. */
static bool pair_runs(ph_restore *restore, run_list *ours, run_list *theirs, ph_error *error)
{
    qsort(ours->runs, (size_t)ours->count, sizeof *ours->runs, by_attempt);
    qsort(theirs->runs, (size_t)theirs->count, sizeof *theirs->runs, by_attempt);
    int new_runs = 0;
    for (int i = 0, at = 0; i < theirs->count; i++) {
        const ph_history_row *row = &theirs->runs[i].row;
        while (at < ours->count && compare_attempts(&ours->runs[at].row, row) < 0)
            at++;
        const ph_history_row *pair = &ours->runs[at].row;
        if (at == ours->count || compare_attempts(pair, row) != 0) {
            theirs->runs[new_runs++] = theirs->runs[i];
            continue;
        }
        at++;
        if (compare_results(&row->record, &pair->record) > 0 &&
            !update_run(restore, pair, row, error))
            return false;
    }
    theirs->count = new_runs;
    qsort(theirs->runs, (size_t)new_runs, sizeof *theirs->runs, by_place);
    return true;
}

static bool add_runs(ph_restore *restore, const run_list *list, ph_error *error)
{
    ph_history_row *rows = ph_alloc((size_t)list->count + 1, sizeof *rows);
    for (int i = 0; i < list->count; i++)
        rows[i] = list->runs[i].row;
    int written = ph_history_add(restore->history, rows, list->count, error);
    restore->added[PH_DATA_HISTORY] += written;
    free(rows);
    return written == list->count;
}

/* All its files are merged at once, so that no other copy can add the same runs meanwhile. */
static bool merge_history(ph_restore *restore, ph_error *error)
{
    const ph_backup *backup = restore->backup;
    ph_history_store *history = restore->history;
    ph_buffer *texts = ph_alloc((size_t)backup->count, sizeof *texts);
    run_list ours = {0};
    run_list theirs = {0};
    PH_RESERVE(ours.runs, ours.capacity, 1);
    PH_RESERVE(theirs.runs, theirs.capacity, 1);
    int end = restore->done;
    for (; end < backup->count && backup->files[end].kind == PH_DATA_HISTORY; end++) {
        ph_history_file file = {0};
        ph_error cause = {0};
        texts[end] = ph_backup_copy(&backup->files[end]);
        ph_file_status status =
            ph_history_parse(&file, backup->files[end].name, &texts[end], &cause);
        if (status != PH_FILE_VALID)
            history->save->on_bad_file(history->save->user, status, backup->files[end].name,
                                       &cause);
        list_runs(&theirs, &file);
        free(file.rows);
    }
    ph_history_refresh(history, INT_MAX);
    for (int i = 0; i < history->file_count; i++)
        list_runs(&ours, &history->files[i]);

    bool merged = pair_runs(restore, &ours, &theirs, error) && add_runs(restore, &theirs, error);
    for (int i = restore->done; i < end; i++)
        ph_buffer_free(&texts[i]);
    free(texts);
    free(ours.runs);
    free(theirs.runs);
    restore->done = merged ? end : restore->done;
    return merged;
}

/* ---- All of it ---- */

static ph_merge merge_file(const ph_restore *restore, const ph_backup_file *file, ph_error *error)
{
    const ph_save *save = restore->history->save;
    char path[PH_PATH_SIZE] = "";
    if (file->kind == PH_DATA_MODE)
        return merge_mode(save, file, error);
    if (file->kind == PH_DATA_UNFINISHED)
        return merge_unfinished(restore, file, error);
    if (file->kind == PH_DATA_REPLAY || file->kind == PH_DATA_GAME_FILE) {
        ph_save_path(save, file->name, path);
        return ph_file_exists(path) ? PH_MERGE_NOT_NEEDED : write_file(path, file, error);
    }
    ph_buffer text = ph_backup_copy(file);
    ph_merge merge = file->kind == PH_DATA_SETTINGS
                         ? ph_settings_merge(save, restore->settings, &text, error)
                         : ph_progress_merge(save, stem_of(file->name, path), &text, error);
    ph_buffer_free(&text);
    return merge;
}

bool ph_restore_step(ph_restore *restore, double seconds, ph_error *error)
{
    ph_save *save = restore->history->save;
    /* Only the files are compared with the backup, so what is queued is written first. */
    int lock = ph_save_flush(save, error) ? ph_save_lock(save, error) : -1;
    bool going = lock >= 0;
    double until = ph_platform_now() + seconds;
    while (going && !ph_restore_is_done(restore)) {
        const ph_backup_file *file = &restore->backup->files[restore->done];
        if (file->kind == PH_DATA_HISTORY) {
            going = merge_history(restore, error);
            break;
        }
        ph_merge merge = merge_file(restore, file, error);
        going = merge != PH_MERGE_FAILED;
        restore->done += going;
        restore->added[file->kind] += merge == PH_MERGED;
        if (ph_platform_now() > until)
            break;
    }
    ph_unlock_file(lock);
    return going && ph_save_flush(save, error);
}
