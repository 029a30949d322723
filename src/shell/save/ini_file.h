/* A small struct that is saved as STEM.ini. A file that is damaged or from a newer program is never
 * written to: the values go into STEM.2.ini, which is read after it. */
#ifndef PLAYHOUSE_SHELL_SAVE_INI_FILE_H
#define PLAYHOUSE_SHELL_SAVE_INI_FILE_H

#include "shell/save/save.h"

typedef struct ph_ini_file {
    const char *stem;
    const ph_field *fields;
    void *values; /* a struct whose first member is `int version` */
    size_t size;
    int version;             /* the one that is written, and the newest that can be read */
    char path[PH_PATH_SIZE]; /* that may be written; set by ph_ini_read */
} ph_ini_file;

/* Make it the last field: a file without it has been cut short. */
#define PH_VERSION_FIELD(owner) PH_FIELD(owner, version, PH_INT, .min = 1)

/* Sets the members that are saved, and leaves the others. Unless `quietly`, tells the player if the
 * latest file is not valid. */
void ph_ini_read(const ph_save *save, ph_ini_file *file, bool quietly);
/* Sets the members that one file's text has, unless it is from a newer program. */
ph_file_status ph_ini_parse(const ph_ini_file *file, const char *path, ph_buffer *text,
                            ph_error *error);
bool ph_ini_write(const ph_ini_file *file, ph_error *error);

#endif
