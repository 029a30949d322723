#ifndef PLAYHOUSE_SHELL_PLAYER_STORAGE_H
#define PLAYHOUSE_SHELL_PLAYER_STORAGE_H

#include <playhouse/storage.h>

/* Keeps other copies of the program from changing the data folder between a read and the write that
 * depends on it. A killed program's lock goes with it. Returns -1 on failure. */
int ph_data_lock(const ph_director *director, ph_error *error);
void ph_data_unlock(int lock);

#endif
