/* The screen that saves a backup of the player's data, and restores one. */
#ifndef PLAYHOUSE_SHELL_SCREENS_BACKUP_SCREEN_H
#define PLAYHOUSE_SHELL_SCREENS_BACKUP_SCREEN_H

#include <playhouse/director.h>

/* Opens the screen with both choices. */
void ph_open_backup_screen(ph_director *director);
/* Asks whether to restore this file, or says what is wrong with it. */
void ph_ask_to_restore(ph_director *director, const char *path);
/* Call before each frame of a page. If the browser may delete what the player has earned, this
 * opens the screen and says so: once, and between two runs. */
void ph_advise_backup(ph_director *director);

#endif
