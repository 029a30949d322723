/* Small files of the data folder. One that is damaged or from a newer program is never written to:
 * "settings.ini" gets a successor, "settings.2.ini", which is read after it. */
#ifndef PLAYHOUSE_SHELL_PLAYER_KEPT_H
#define PLAYHOUSE_SHELL_PLAYER_KEPT_H

#include "shell/player/storage.h"
#include "shell/replay/replay.h"

/* Takes what it can from one file. */
typedef ph_condition ph_kept_reader(void *user, const char *path, ph_error *error);

typedef struct ph_kept {
    const char *stem, *ending;
    ph_kept_reader *read;
    void *user;
} ph_kept;

/* Reads the file and its successors in turn, and gives the path that may be written; false if this
 * run keeps no data. Unless `quietly`, tells the player if the last of them is not sound. */
bool ph_read_kept(ph_director *director, const ph_kept *kept, bool quietly,
                  char path[PH_PATH_SIZE]);
/* Tells the player that a file is not sound, and that it is left as it is. */
void ph_complain_of_file(ph_director *director, ph_condition condition, const char *path,
                         const ph_error *cause);

/* A struct whose first member is `int version`, kept as STEM.ini through a field table. */
typedef struct ph_sheet {
    const char *stem;
    const ph_field *fields;
    void *values;
    size_t size;
} ph_sheet;

enum { PH_SHEET_VERSION = 1 };

/* The last of a sheet's fields, so that a file which has been cut short is known by its lack. */
#define PH_VERSION_FIELD(owner) PH_FIELD(owner, version, PH_INT, .min = 1)

/* Sets the members that are stored, and leaves the others. */
void ph_read_sheet(ph_director *director, const ph_sheet *sheet);
/* Reads it afresh, lets `change` alter the values, and writes it, with other copies of the program
 * locked out meanwhile. Tells the player of a failure. */
bool ph_update_sheet(ph_director *director, const ph_sheet *sheet,
                     void (*change)(void *values, const void *user), const void *user);

#endif
