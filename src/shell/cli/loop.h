/* The main loop: in real time for a player, or line by line for a script. */
#ifndef PLAYHOUSE_SHELL_CLI_LOOP_H
#define PLAYHOUSE_SHELL_CLI_LOOP_H

#include <playhouse/display.h>

/* Runs until the last scene or the script ends. `display` and `script` (a path, or "-") may be
 * NULL. Returns an exit status of program.h, and sets the error unless that is 0. */
int ph_loop_run(ph_director *director, ph_display *display, const char *script, ph_error *error);

/* The shortest time between two frames, for when there is no vsync. It is for a screen that is 1 Hz
 * faster than `period` says, since Windows reports 59.94 Hz as 59. So it never delays a vsync. */
double ph_loop_frame_interval(double period);

#endif
