/* Reads the `state` line back, so that `expect` and `tap` go by just what a script would see. */
#ifndef PLAYHOUSE_SHELL_SCRIPT_STATE_QUERY_H
#define PLAYHOUSE_SHELL_SCRIPT_STATE_QUERY_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

/* Whether the member at `path`, such as "things.0.kind", is `wanted`. A list stands for its length.
 * `found` gets what it is, and stays empty if there is no such member. */
bool ph_state_has(const char *line, const char *path, const char *wanted, ph_error *found);
/* Where a click reaches the first thing of this kind that is within the window. */
bool ph_state_locate(const char *line, const char *kind, ph_vec2 window, ph_vec2 *point);

#endif
