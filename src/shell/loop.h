/* The main loop: in real time for a player, or line by line for a script. */
#ifndef PLAYHOUSE_SHELL_LOOP_H
#define PLAYHOUSE_SHELL_LOOP_H

#include <playhouse/display.h>

/* Runs until the last scene or the script ends. `display` and `script` (a path, or "-") may be
 * NULL. */
bool ph_loop_run(ph_director *director, ph_display *display, const char *script, ph_error *error);

#endif
