/* The main loop: in real time for a player, or line by line for a script. */
#ifndef PLAYHOUSE_SHELL_CLI_LOOP_H
#define PLAYHOUSE_SHELL_CLI_LOOP_H

#include <playhouse/display.h>

/* Runs until the last scene or the script ends. `display` and `script` (a path, or "-") may be
 * NULL. Returns an exit status of program.h, and sets the error unless that is 0. */
int ph_loop_run(ph_director *director, ph_display *display, const char *script, ph_error *error);

#endif
