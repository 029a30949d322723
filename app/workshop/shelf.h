/* The player's own modes: rules files in the data folder. Files are named without the folder. */
#ifndef APP_WORKSHOP_SHELF_H
#define APP_WORKSHOP_SHELF_H

#include <playhouse/rules.h>
#include <playhouse/storage.h>

enum { SHELF_FILE_SIZE = 256 };

/* The file for a mode of this name, which any system allows and which stays in the folder. */
void shelf_file_for(const char *name, char file[SHELF_FILE_SIZE]);
bool shelf_has(const ph_director *director, const char *file);
ph_listing shelf_list(const ph_director *director);
/* NULL, with its first fault, unless the file is sound and of this schema. */
ph_rules *shelf_read(const ph_director *director, const char *file, const ph_schema *schema,
                     ph_error *error);
/* The same for a file anywhere, which a fault calls `file`. */
ph_rules *shelf_read_from(const char *path, const char *file, const ph_schema *schema,
                          ph_error *error);
/* Writes nothing that would not read back. */
bool shelf_write(const ph_director *director, const char *file, const ph_rules *rules,
                 ph_error *error);

#endif
