/* A backup is the files of the data folder in one text file. docs/formats.md gives the format. */
#ifndef PLAYHOUSE_SHELL_SAVE_BACKUP_H
#define PLAYHOUSE_SHELL_SAVE_BACKUP_H

#include "shell/save/save.h"

#define PH_BACKUP_FORMAT "playhouse-backup"

enum {
    PH_BACKUP_VERSION = 1,
    PH_BACKUP_MAX_BYTES = 250 * 1024 * 1024,
    PH_BACKUP_MAX_FILES = 200000,
    PH_BACKUP_NAME_SIZE = 216 /* leaves room in a file's name for a number and a draft's ending */
};

/* In the order of restoring. Replays come last, since they are large and matter least. */
typedef enum ph_data_kind {
    PH_DATA_SETTINGS,
    PH_DATA_PROGRESS,
    PH_DATA_MODE,
    PH_DATA_HISTORY,
    PH_DATA_UNFINISHED,
    PH_DATA_GAME_FILE, /* an .ini file that a game keeps at the top of the folder */
    PH_DATA_REPLAY,
    PH_DATA_KINDS
} ph_data_kind;

typedef struct ph_backup_file {
    ph_data_kind kind;
    const char *name; /* in the data folder */
    const char *bytes;
    size_t size;
} ph_backup_file;

typedef struct ph_backup {
    ph_buffer text;        /* the files point into it */
    ph_backup_file *files; /* in the order of their kinds */
    int count, capacity;
    int holds[PH_DATA_KINDS]; /* how many runs for the history, and how many files for the rest */
} ph_backup;

/* Prints a backup of at most `limit` bytes. The oldest replays are left out if they do not fit.
 * Returns how many those are, or -1 on failure. */
int ph_backup_print(const ph_save *save, const ph_game *const *games, int limit, ph_buffer *text,
                    ph_error *error);

/* Whether the file's name or its first line says that it is a backup. */
bool ph_is_backup(const char *path);
/* Reads and checks the whole of `backup->text`. Sets the error unless the backup is valid, and of
 * one of these games. Always free the backup afterwards. */
ph_file_status ph_backup_parse(ph_backup *backup, const ph_game *const *games, const char *path,
                               ph_error *error);
/* The same for a file. */
ph_file_status ph_backup_read(ph_backup *backup, const ph_game *const *games, const char *path,
                              ph_error *error);
void ph_backup_free(ph_backup *backup);

/* A copy of the file's bytes, which a reader may cut up. */
ph_buffer ph_backup_copy(const ph_backup_file *file);

#endif
