/* The script's `state` line. docs/scripts.md lists its members. */
#ifndef PLAYHOUSE_SHELL_SCRIPT_STATE_LINE_H
#define PLAYHOUSE_SHELL_SCRIPT_STATE_LINE_H

#include <playhouse/director.h>

/* Adds the line, as of the latest composed frame. */
void ph_print_state(ph_director *director, ph_buffer *line);

#endif
