/* The player's data folder. File names are relative to it: "modes/mine.ini".
 *
 * A write is atomic: if the program is killed or the disk fills, the file is either the whole old
 * one or the whole new one.
 *
 * A backup includes the .ini files that a game keeps at the top of the folder. */
#ifndef PLAYHOUSE_STORAGE_H
#define PLAYHOUSE_STORAGE_H

#include <playhouse/base.h>

enum { PH_PATH_SIZE = 4096 };

/* Where the menu finds the player's own rules files. */
#define PH_MODES_FOLDER "modes"

typedef struct ph_director ph_director;

/* Writes the path of a file in the data folder. False if this run keeps no data. */
bool ph_data_path(const ph_director *director, const char *name, char path[PH_PATH_SIZE]);

bool ph_file_exists(const char *path);
/* Makes any missing folders, and returns once the bytes are on the disk. */
bool ph_file_write(const char *path, const char *bytes, size_t size, ph_error *error);

/* A file that is not there counts as removed. */
bool ph_file_remove(const char *path, ph_error *error);

typedef enum ph_write_outcome {
    PH_WRITTEN,
    PH_CHANGED_ELSEWHERE,
    PH_WRITE_FAILED
} ph_write_outcome;

/* Writes a file that another copy of the program, or another tab, may have changed. It writes only
 * if the file still holds `expected`, which is what you last read or wrote. A NULL `expected` means
 * that there must be no file yet. A NULL `text` removes the file. */
ph_write_outcome ph_file_update(ph_director *director, const char *path, const ph_buffer *expected,
                                const char *text, ph_error *error);
/* Tells the player, in their language, that a write failed. `error` goes to standard error. */
void ph_director_cannot_save(ph_director *director, const ph_error *error);

/* The names in a folder that end in `ending`, sorted. A folder that is not there has none. */
typedef struct ph_listing {
    char **names;
    int count, capacity;
} ph_listing;

ph_listing ph_list_folder(const char *path, const char *ending);
void ph_listing_free(ph_listing *listing);

#endif
