/* The history of runs, in memory and in the files history/NNNNNN.log. */
#ifndef PLAYHOUSE_SHELL_SAVE_HISTORY_H
#define PLAYHOUSE_SHELL_SAVE_HISTORY_H

#include "shell/save/history_row.h"
#include "shell/save/save.h"

#include <playhouse/table.h>

#include <time.h>

/* One file. Files are kept short, because saving a run writes its whole file again. */
typedef struct ph_history_file {
    int number;
    bool writable; /* it is valid, and of the present version */
    int64_t size;  /* with the next two, tells whether it has changed */
    time_t read_at;
    uint64_t text_hash;
    char *text; /* the rows' strings point into it */
    ph_history_row *rows;
    int count, capacity;
} ph_history_file;

typedef struct ph_history_store {
    ph_save *save;
    ph_history_file *files;
    int file_count, file_capacity;
    bool complete; /* every file has been read */
    struct ph_unsaved_row {
        ph_history_row row;
        char *text;
        uint64_t replaces; /* the key of a row on the disk, or 0 */
    } * unsaved;
    int unsaved_count, unsaved_capacity;

    /* Made from the above when they are asked for. */
    ph_record *records;
    int count;
    struct ph_cached_best {
        uint64_t mode;
        ph_best best;
    } * bests;
    int best_count, best_capacity;
    ph_table days;
    /* Memory that ph_history may have handed out. It is freed when the next run is saved. */
    void **retired;
    int retired_count, retired_capacity;
} ph_history_store;

void ph_history_free(ph_history_store *history);
/* Reads at most `max_files` of the files that are new or have changed. */
void ph_history_refresh(ph_history_store *history, int max_files);

/* Reads the rows of one file, and cuts `text` up into their strings. */
ph_file_status ph_history_parse(ph_history_file *file, const char *path, ph_buffer *text,
                                ph_error *error);

/* All runs, the oldest first. */
const ph_record *ph_history_records(ph_history_store *history, int *count);
/* The best of the runs that compete with `like`, which are those of the same game, mode and rules.
 * The row with the id of `like` is left out, unless that is 0. In a `daily`, only runs with the
 * same seed compete. */
ph_best ph_history_best_like(ph_history_store *history, const ph_history_row *like, bool daily);
/* What was done in a built-in mode with this seed. */
ph_day ph_history_find_day(ph_history_store *history, const char *game, const char *mode,
                           uint64_t date);
/* The latest row of this game and mode with this key, or NULL. */
const ph_history_row *ph_history_find(const ph_history_store *history, const ph_history_row *like,
                                      uint64_t key);
/* Queues the row, in place of the one with the key `replaces` if there is one. */
void ph_history_put(ph_history_store *history, const ph_history_row *row, uint64_t replaces);
/* Writes many rows at once, and returns how many were written. Hold the lock, and refresh first. */
int ph_history_add(ph_history_store *history, const ph_history_row *rows, int count,
                   ph_error *error);

#endif
