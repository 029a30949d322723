/* Lets a gamepad work the interface and point-and-click games, by making keys and clicks. */
#ifndef PLAYHOUSE_SHELL_INPUT_GAMEPAD_H
#define PLAYHOUSE_SHELL_INPUT_GAMEPAD_H

#include "shell/director/director.h"

/* Handles an input as if it had come from the keyboard or the mouse. */
typedef void ph_input_sink(ph_director *director, const ph_input *input);

/* Handles a gamepad's button or left stick. False if it is left to the game. */
bool ph_gamepad_takes(ph_director *director, const ph_input *input, ph_input_sink *send);
/* Moves the pointer, or repeats a direction, for as long as it is held. */
void ph_gamepad_advance(ph_director *director, ph_input_sink *send);

#endif
