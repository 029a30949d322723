/* The player's saved modes: the rules files in the modes folder. */
#ifndef APP_MODES_LIST_H
#define APP_MODES_LIST_H

#include "modes/file.h"

typedef struct mode_entry {
    const char *file;
    char name[PH_NAME_SIZE]; /* the mode's, or the file's if it has errors */
    const ph_game *game;     /* NULL if it has errors */
} mode_entry;

typedef struct mode_list {
    ph_director *director;
    ph_listing files;
    mode_entry *entries; /* one for each file, filled when it is first needed */
} mode_list;

/* `self` starts as {0}. Call again to see what has changed. */
void mode_list_read(mode_list *self, ph_director *director);
void mode_list_free(mode_list *self);
const mode_entry *mode_list_at(mode_list *self, int index);

/* Whether a mode or a file other than the file `except` has this name. `except` may be NULL. */
bool mode_list_has_name(mode_list *self, const char *name, const char *except);
/* The file that has exactly these rules, or NULL. */
const char *mode_list_find(mode_list *self, const ph_rules *rules);
/* Saves the rules in a new file, which `saved` then holds, with the comments of `model`. If their
 * name is taken, it gets a number. */
bool mode_list_add(mode_list *self, ph_rules *rules, const mode_file *model, mode_file *saved);

#endif
