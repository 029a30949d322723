/* Scripts drive any game through the same code as the mouse and keyboard. This is how to test a
 * game with no window; docs/scripts.md lists the commands.
 *
 *     ph_director *director = ph_director_create(&(ph_director_desc){.stepped = true});
 *     ph_director_play(director, &(ph_play_desc){&game, .seeded = true, .seed = 1}, &error);
 *     ph_script_run(director, "press start\nwait 2\nclick 640 360\nstate", &output, &error);
 */
#ifndef PLAYHOUSE_SCRIPT_H
#define PLAYHOUSE_SCRIPT_H

#include <playhouse/director.h>

/* Runs the lines, adding what they print to `output`. Stops at the first line that fails. */
bool ph_script_run(ph_director *director, const char *lines, ph_buffer *output, ph_error *error);

#endif
