/* Keeps the history in memory the same as its files, which other copies may change too. */
#include "shell/save/history.h"

#include "shell/run/lines.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    ROWS_PER_FILE = 500,
    MAX_BYTES = 256 * 1024 * 1024,
    TIME_SLACK = 2 /* seconds; some disks round the time of a change this much */
};

static void retire(ph_history_store *history, void *memory)
{
    PH_RESERVE(history->retired, history->retired_capacity, history->retired_count + 2);
    history->retired[history->retired_count++] = memory;
    history->retired[history->retired_count++] = history->records;
    history->records = NULL;
    history->best_count = 0;
    ph_table_free(&history->days);
}

static void free_retired(ph_history_store *history)
{
    while (history->retired_count > 0)
        free(history->retired[--history->retired_count]);
}

void ph_history_free(ph_history_store *history)
{
    for (int i = 0; i < history->file_count; i++) {
        free(history->files[i].text);
        free(history->files[i].rows);
    }
    for (int i = 0; i < history->unsaved_count; i++)
        free(history->unsaved[i].text);
    free_retired(history);
    ph_table_free(&history->days);
    void *arrays[] = {history->files, history->unsaved, history->records, history->bests,
                      history->retired};
    for (int i = 0; i < PH_COUNT(arrays); i++)
        free(arrays[i]);
}

/* ---- Reading ---- */

static bool path_of(const ph_save *save, int number, char path[PH_PATH_SIZE])
{
    char name[32];
    return ph_save_path(save, ph_format(name, sizeof name, "history/%06d.log", number), path);
}

ph_file_status ph_history_parse(ph_history_file *file, const char *path, ph_buffer *text,
                                ph_error *error)
{
    ph_lines lines = ph_lines_of(text);
    char *line = ph_next_line(&lines);
    int version = ph_version_in(line, PH_HISTORY_FORMAT);
    if (version > PH_HISTORY_VERSION)
        return PH_FILE_NEWER;
    bool valid = version > 0 || ph_fail(error, "%s:1: expected \"" PH_HISTORY_FORMAT " N\"", path);
    for (line = version ? ph_next_line(&lines) : line; line; line = ph_next_line(&lines)) {
        PH_RESERVE(file->rows, file->capacity, file->count + 1);
        bool read = ph_history_row_read(&file->rows[file->count], line, lines.length);
        file->count += read;
        if (!read && valid)
            valid = ph_fail(error, "%s:%d: the line does not match its check digits", path,
                            lines.number);
    }
    file->writable = valid && version == PH_HISTORY_VERSION;
    return valid ? PH_FILE_VALID : PH_FILE_DAMAGED;
}

static void read_file(ph_history_store *history, ph_history_file *file, const char *path)
{
    ph_buffer text = {0};
    ph_error cause = {0};
    bool read = ph_buffer_read(&text, path, MAX_BYTES, &cause);
    uint64_t hash = ph_hash(PH_HASH_START, text.chars, (size_t)text.length) + read;
    if (hash == file->text_hash) {
        ph_buffer_free(&text);
        return;
    }
    retire(history, file->text);
    file->count = 0;
    file->writable = false;
    ph_file_status status = read ? ph_history_parse(file, path, &text, &cause) : PH_FILE_DAMAGED;
    file->text = text.chars;
    file->text_hash = hash;
    if (status != PH_FILE_VALID)
        history->save->on_bad_file(history->save->user, status, path, &cause);
}

/* The files are kept in the order of their numbers. */
static ph_history_file *file_numbered(ph_history_store *history, int number)
{
    int at = history->file_count;
    while (at > 0 && history->files[at - 1].number >= number)
        at--;
    if (at < history->file_count && history->files[at].number == number)
        return &history->files[at];
    PH_RESERVE(history->files, history->file_capacity, history->file_count + 1);
    memmove(&history->files[at + 1], &history->files[at],
            (size_t)(history->file_count++ - at) * sizeof *history->files);
    history->files[at] = (ph_history_file){number, .size = -1};
    return &history->files[at];
}

void ph_history_refresh(ph_history_store *history, int max_files)
{
    char path[PH_PATH_SIZE];
    ph_listing listing =
        ph_list_folder(ph_save_path(history->save, "history", path) ? path : NULL, ".log");
    time_t now = time(NULL);
    for (int i = 0; i < listing.count && max_files >= 0; i++) {
        /* Any other name is not ours, such as that of a copy which a file manager has made. */
        const char *name = listing.names[i];
        int number = (int)strtol(name, NULL, 10);
        struct stat found;
        if (strspn(name, "0123456789") != 6 || !ph_same(name + 6, ".log") ||
            !path_of(history->save, number, path) || stat(path, &found) != 0)
            continue;
        ph_history_file *file = file_numbered(history, number);
        bool resized = found.st_size != file->size;
        max_files -= resized;
        if (max_files < 0 || (!resized && found.st_mtime + TIME_SLACK < file->read_at))
            continue;
        file->size = found.st_size;
        file->read_at = now;
        read_file(history, file, path);
    }
    history->complete = max_files >= 0;
    ph_listing_free(&listing);
}

/* ---- Questions ---- */

static bool same_mode(const ph_record *a, const ph_record *b)
{
    return ph_same(a->mode, b->mode) && ph_same(a->game, b->game);
}

static bool is_replaced(const ph_history_store *history, const ph_history_row *row)
{
    for (int i = 0; history->save->folder[0] && row->key && i < history->unsaved_count; i++)
        if (history->unsaved[i].replaces == row->key && history->unsaved[i].row.id == row->id)
            return true;
    return false;
}

/* Goes through all rows, the oldest first. Start from {0}. */
typedef struct cursor {
    int file, row;
} cursor;

static const ph_history_row *next_row(const ph_history_store *history, cursor *at)
{
    for (; at->file < history->file_count; at->file++, at->row = 0) {
        const ph_history_file *file = &history->files[at->file];
        while (at->row < file->count)
            if (!is_replaced(history, &file->rows[at->row++]))
                return &file->rows[at->row - 1];
    }
    return at->row < history->unsaved_count ? &history->unsaved[at->row++].row : NULL;
}

static int by_time(const void *first, const void *second)
{
    const ph_record *a = *(const ph_record *const *)first;
    const ph_record *b = *(const ph_record *const *)second;
    return a->when != b->when ? (a->when < b->when ? -1 : 1) : (int)(a - b);
}

/* Runs from a backup are stored after newer ones. Those of one second keep their order. */
static void sort_records(ph_history_store *history)
{
    size_t count = (size_t)history->count;
    const ph_record **order = ph_alloc(count, sizeof(ph_record *));
    ph_record *sorted = ph_alloc(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        order[i] = &history->records[i];
    qsort(order, count, sizeof(ph_record *), by_time);
    for (size_t i = 0; i < count; i++)
        sorted[i] = *order[i];
    free(order);
    free(history->records);
    history->records = sorted;
}

const ph_record *ph_history_records(ph_history_store *history, int *count)
{
    if (!history->records) {
        int room = history->unsaved_count + 1;
        for (int i = 0; i < history->file_count; i++)
            room += history->files[i].count;
        history->records = ph_alloc((size_t)room, sizeof *history->records);
        history->count = 0;
        cursor at = {0};
        for (const ph_history_row *row; (row = next_row(history, &at));)
            history->records[history->count++] = row->record;
        int in_order = 1;
        while (in_order < history->count &&
               history->records[in_order - 1].when <= history->records[in_order].when)
            in_order++;
        if (in_order < history->count)
            sort_records(history);
    }
    *count = history->count;
    return history->records;
}

void ph_best_include(ph_best *best, const ph_record *record)
{
    const ph_result *result = &record->result;
    bool whole_run = record->first_round <= 1;
    if (whole_run && (best->runs == 0 || result->score > best->score))
        best->score = result->score;
    if (whole_run && record->won && (best->seconds == 0 || record->seconds < best->seconds))
        best->seconds = record->seconds;
    if (record->won && result->moves > 0 && (best->moves == 0 || result->moves < best->moves))
        best->moves = result->moves;
    if (result->stars > best->stars)
        best->stars = result->stars;
    best->runs++;
    best->wins += record->won;
}

static uint64_t hash_mode(const char *game, const char *mode, uint64_t number)
{
    uint64_t hash = ph_hash(PH_HASH_START, &number, sizeof number);
    return ph_hash(ph_hash(hash, game, strlen(game) + 1), mode, strlen(mode));
}

ph_best ph_history_best_like(ph_history_store *history, const ph_history_row *like, bool daily)
{
    const ph_record *wanted = &like->record;
    uint64_t mode =
        hash_mode(wanted->game, wanted->mode, like->rules ^ like->id ^ (daily ? wanted->seed : 0));
    for (int i = 0; i < history->best_count; i++)
        if (history->bests[i].mode == mode)
            return history->bests[i].best;
    ph_best best = {0};
    cursor at = {0};
    for (const ph_history_row *row; history->complete && (row = next_row(history, &at));)
        if (row->record.custom == wanted->custom && row->rules == like->rules &&
            !row->record.result.helped && (!like->id || row->id != like->id) &&
            (!daily || row->record.seed == wanted->seed) && same_mode(&row->record, wanted))
            ph_best_include(&best, &row->record);
    PH_RESERVE(history->bests, history->best_capacity, history->best_count + 1);
    history->bests[history->best_count] = (struct ph_cached_best){mode, best};
    history->best_count += history->complete;
    return best;
}

typedef struct day_entry {
    uint64_t key; /* of the game, the mode and the date */
    ph_day day;
} day_entry;

/* The history does not say which modes are dailies, so any seed that could be a date is listed. */
static void list_days(ph_history_store *history)
{
    history->days = PH_TABLE_OF(day_entry);
    ph_table_add(&history->days, &(uint64_t){0}); /* so that a listed table is never empty */
    cursor at = {0};
    for (const ph_history_row *row; (row = next_row(history, &at));) {
        const ph_record *run = &row->record;
        if (run->custom || run->seed < 19700101 || run->seed > 99991231)
            continue;
        uint64_t key = hash_mode(run->game, run->mode, run->seed);
        ph_day *day = &((day_entry *)ph_table_add(&history->days, &key))->day;
        day->played = true;
        day->won |= run->won;
        if (ph_is_plain(run))
            ph_best_include(&day->best, run);
    }
}

ph_day ph_history_find_day(ph_history_store *history, const char *game, const char *mode,
                           uint64_t date)
{
    if (!history->complete)
        return (ph_day){0};
    if (history->days.count == 0)
        list_days(history);
    const day_entry *entry =
        ph_table_find(&history->days, &(uint64_t){hash_mode(game, mode, date)});
    return entry ? entry->day : (ph_day){0};
}

const ph_history_row *ph_history_find(const ph_history_store *history, const ph_history_row *like,
                                      uint64_t key)
{
    const ph_history_row *found = NULL;
    cursor at = {0};
    for (const ph_history_row *row; key && (row = next_row(history, &at));)
        found = row->key == key && same_mode(&row->record, &like->record) ? row : found;
    return found;
}

/* ---- Writing ---- */

/* The file that has the row to be replaced, or else the last file if it has room, or a new one. */
static ph_history_file *file_for(ph_history_store *history, const struct ph_unsaved_row *unsaved,
                                 int *index)
{
    for (int i = history->file_count - 1; i >= 0 && unsaved->replaces; i--) {
        ph_history_file *file = &history->files[i];
        for (*index = file->count - 1; file->writable && *index >= 0; --*index)
            if (file->rows[*index].key == unsaved->replaces &&
                file->rows[*index].id == unsaved->row.id)
                return file;
    }
    ph_history_file *last = history->file_count ? &history->files[history->file_count - 1] : NULL;
    if (!last || !last->writable || last->count >= ROWS_PER_FILE) {
        /* A folder that could not be listed looks empty, and its files must not be written over. */
        char path[PH_PATH_SIZE];
        int number = last ? last->number + 1 : 1;
        while (path_of(history->save, number, path) && ph_file_exists(path))
            number++;
        last = file_numbered(history, number);
        last->writable = true;
    }
    *index = last->count;
    return last;
}

/* Writes the file with these rows at `index`, over those that are there. */
static bool write_file(ph_history_store *history, ph_history_file *file, int index,
                       const ph_history_row *rows, int count, ph_error *error)
{
    ph_buffer text = {0};
    ph_buffer_print(&text, PH_HISTORY_FORMAT " %d\n", PH_HISTORY_VERSION);
    for (int i = 0; i < file->count || i < index + count; i++)
        ph_history_row_print(i >= index && i < index + count ? &rows[i - index] : &file->rows[i],
                             &text);
    char path[PH_PATH_SIZE] = "";
    path_of(history->save, file->number, path);
    bool written = ph_file_write(path, text.chars, (size_t)text.length, error);
    ph_buffer_free(&text);
    if (written)
        read_file(history, file, path);
    return written;
}

static bool write_row(ph_history_store *history, const struct ph_unsaved_row *unsaved,
                      ph_error *error)
{
    int index = 0;
    ph_history_file *file = file_for(history, unsaved, &index);
    return write_file(history, file, index, &unsaved->row, 1, error);
}

int ph_history_add(ph_history_store *history, const ph_history_row *rows, int count,
                   ph_error *error)
{
    int written = 0;
    while (written < count) {
        int index = 0;
        ph_history_file *file = file_for(history, &(struct ph_unsaved_row){0}, &index);
        int room = ROWS_PER_FILE - index;
        int some = ph_min_int(count - written, room);
        if (!write_file(history, file, index, rows + written, some, error))
            break;
        written += some;
    }
    return written;
}

static bool write_rows(ph_save *save, const ph_write *write, ph_error *error)
{
    (void)save;
    ph_history_store *history = write->user;
    ph_history_refresh(history, INT_MAX);
    while (history->unsaved_count > 0 && write_row(history, history->unsaved, error)) {
        retire(history, history->unsaved->text);
        memmove(history->unsaved, history->unsaved + 1,
                (size_t)--history->unsaved_count * sizeof *history->unsaved);
    }
    return history->unsaved_count == 0;
}

void ph_history_put(ph_history_store *history, const ph_history_row *row, uint64_t replaces)
{
    /* Printing and reading it gives the row strings of its own, and rounds it as a file does. */
    ph_buffer line = {0};
    ph_history_row_print(row, &line);
    line.chars[--line.length] = '\0';
    int at = history->unsaved_count - 1;
    while (replaces && at >= 0 && history->unsaved[at].row.key != replaces)
        at--;
    if (!replaces || at < 0) {
        PH_RESERVE(history->unsaved, history->unsaved_capacity, history->unsaved_count + 1);
        at = history->unsaved_count++;
        history->unsaved[at] = (struct ph_unsaved_row){.replaces = replaces};
    }
    struct ph_unsaved_row *unsaved = &history->unsaved[at];
    retire(history, unsaved->text);
    free_retired(history);
    unsaved->text = line.chars;
    ph_history_row_read(&unsaved->row, line.chars, (size_t)line.length);
    ph_save_queue(history->save, "history", write_rows)->user = history;
}
