/* Follows what is held and dragged, for playhouse/controls.h. */
#ifndef PLAYHOUSE_SHELL_INPUT_HELD_H
#define PLAYHOUSE_SHELL_INPUT_HELD_H

#include "shell/director/director.h"

/* Degrees for each unit of PH_MOUSE_MOTION. */
#define PH_MOUSE_TURN 0.125F

/* The code of the key or button that went down or up; 0 if there is none. */
int ph_code_of(const ph_input *input);
/* Whether the input is for a key or button that the game has taken from the shell. */
bool ph_is_claimed(const ph_director *director, const ph_input *input);
/* Updates the devices. `used` says that the shell or the interface has used the input, and
 * `from` is where the pointer was before it. */
void ph_follow_devices(ph_director *director, const ph_input *input, ph_vec2 from, bool used);

#endif
