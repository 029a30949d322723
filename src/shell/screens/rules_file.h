/* A rules file that is read again whenever its text has changed. */
#ifndef PLAYHOUSE_SHELL_SCREENS_RULES_FILE_H
#define PLAYHOUSE_SHELL_SCREENS_RULES_FILE_H

#include <playhouse/rules.h>
#include <playhouse/storage.h>

typedef struct ph_rules_file {
    char path[PH_PATH_SIZE]; /* empty if there is no file */
    uint64_t hash;           /* of its text when it was last read */
    ph_buffer errors;        /* why its present text is not used, one a line */
} ph_rules_file;

/* New rules to free, if the file has changed and is valid; otherwise NULL. */
ph_rules *ph_rules_file_read(ph_rules_file *file, const ph_schema *schema);

#endif
