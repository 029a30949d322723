/* File locks. The other calls on files are public, in playhouse/storage.h. */
#ifndef PLAYHOUSE_SHELL_SAVE_FILES_H
#define PLAYHOUSE_SHELL_SAVE_FILES_H

#include <playhouse/storage.h>

/* Waits until no other copy of the program holds the lock. A killed program's lock goes with it.
 * Returns -1 on failure. */
int ph_lock_file(const char *path, ph_error *error);
void ph_unlock_file(int lock);

#endif
