/* The player's data folder. Files are named from its top: "modes/mine.ini".
 *
 * A write is all or nothing: whenever the program is killed or the disk fills, the file is either
 * the old one or the new one, whole. */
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
/* Makes the folders on the way, and returns once the bytes are on the disk. */
bool ph_file_write(const char *path, const char *bytes, size_t size, ph_error *error);

/* The names in a folder that end in `ending`, sorted. A folder that is not there has none. */
typedef struct ph_listing {
    char **names;
    int count, capacity;
} ph_listing;

ph_listing ph_list_folder(const char *path, const char *ending);
void ph_listing_free(ph_listing *listing);

#endif
