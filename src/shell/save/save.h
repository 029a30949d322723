/* The player's data folder, and the queue of writes to it. docs/formats.md lists the files.
 *
 * All that is saved follows one rule. It is queued as soon as it is earned. Its writer runs under
 * the folder's lock, reads what is there now, and changes only what this copy of the program
 * changed. A write that fails stays in the queue and is tried again. */
#ifndef PLAYHOUSE_SHELL_SAVE_SAVE_H
#define PLAYHOUSE_SHELL_SAVE_SAVE_H

#include "shell/run/replay.h"

#include <playhouse/storage.h>

enum { PH_SAVE_NAME_SIZE = 3 * PH_NAME_SIZE };

typedef struct ph_save ph_save;
typedef struct ph_write ph_write;
typedef bool ph_writer(ph_save *save, const ph_write *write, ph_error *error);

struct ph_write {
    char name[PH_SAVE_NAME_SIZE];
    ph_writer *writer;
    /* What these mean is up to the writer. */
    ph_buffer text;
    uint64_t number;
    void *user;
};

/* What became of a file from a backup. */
typedef enum ph_merge { PH_MERGE_NOT_NEEDED, PH_MERGED, PH_MERGE_FAILED } ph_merge;

/* Tells the player that a file is not valid, and that it is left as it is. */
typedef void ph_bad_file_handler(void *user, ph_file_status status, const char *path,
                                 const ph_error *cause);

struct ph_save {
    char folder[PH_PATH_SIZE]; /* empty if nothing is saved */
    ph_write *queue;
    int count, capacity;
    ph_bad_file_handler *on_bad_file;
    void *user;
};

/* False if nothing is saved. */
bool ph_save_path(const ph_save *save, const char *name, char path[PH_PATH_SIZE]);
/* The path of "STEM.ENDING" for number 1, "STEM.2.ENDING" for number 2, and so on. Returns whether
 * that file exists. */
bool ph_save_numbered(const ph_save *save, const char *stem, int number, const char *ending,
                      char path[PH_PATH_SIZE]);
/* Returns -1 on failure. Give the lock to ph_unlock_file. */
int ph_save_lock(const ph_save *save, ph_error *error);

/* The queued write of this name, or NULL. */
ph_write *ph_save_find(const ph_save *save, const char *name);
/* The same, but adds an empty write if there is none. Valid until the queue changes. */
ph_write *ph_save_queue(ph_save *save, const char *name, ph_writer *writer);
/* Writes `text` to the file `name`. For files that only this copy of the program knows. */
ph_writer ph_write_text;
/* Tries every queued write. False if some are still waiting. */
bool ph_save_flush(ph_save *save, ph_error *error);
/* Drops the queue, and removes the unfinished files that killed programs have left. */
void ph_save_close(ph_save *save);

#endif
