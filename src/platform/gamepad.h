/* Turns the state of all gamepads into inputs, the same way on every platform. */
#ifndef PLAYHOUSE_PLATFORM_GAMEPAD_H
#define PLAYHOUSE_PLATFORM_GAMEPAD_H

#include <playhouse/input.h>

enum { PH_PAD_BUTTONS = 16 };

/* As a browser's "standard" gamepad has them. */
typedef struct ph_raw_gamepad {
    float axes[4];                 /* left x and y, then right; -1 to 1, with y down */
    float buttons[PH_PAD_BUTTONS]; /* 0 to 1 */
} ph_raw_gamepad;

/* All gamepads act as one. */
typedef struct ph_gamepads {
    ph_vec2 sticks[2];
    bool down[PH_PAD_BUTTONS];
} ph_gamepads;

void ph_gamepads_add(ph_gamepads *all, const ph_raw_gamepad *one);
/* Gives one difference between the two, and makes that change in `reported`. False if there is
 * none. So a gamepad that is unplugged releases everything. */
bool ph_gamepads_next_input(ph_gamepads *reported, const ph_gamepads *now, ph_input *input);

#endif
