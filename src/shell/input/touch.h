/* Shares the fingers out between the on-screen stick, the buttons and the pointer. */
#ifndef PLAYHOUSE_SHELL_INPUT_TOUCH_H
#define PLAYHOUSE_SHELL_INPUT_TOUCH_H

#include "shell/director/director.h"

/* True for the input of any finger that is not the pointer. */
bool ph_touch_takes(ph_director *director, const ph_input *input);

#endif
