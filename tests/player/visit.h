/* One start of the toy game with a data folder. */
#ifndef TESTS_PLAYER_VISIT_H
#define TESTS_PLAYER_VISIT_H

#include "support/folder.h"
#include "support/toy.h"

#include <playhouse/history.h>
#include <playhouse/storage.h>

/* The folder "data" of the test's own. */
const char *data_folder(void);
ph_director *visit(const ph_game *game, uint64_t seed);
/* Changes a setting as the menu would, which stores it. */
void set_volume(ph_director *director, float volume);
/* All that the player has been told, joined. */
const char *notices_of(const ph_director *director);
int runs_in(ph_director *director);

#endif
