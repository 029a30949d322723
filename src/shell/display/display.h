/* What the main loop needs of a display beyond its public header. */
#ifndef PLAYHOUSE_SHELL_DISPLAY_DISPLAY_H
#define PLAYHOUSE_SHELL_DISPLAY_DISPLAY_H

#include <playhouse/display.h>

#include "platform/platform.h"

ph_window *ph_display_window(ph_display *display);
/* Brings the title, the cursor, typing and full screen into line with the director. */
void ph_display_follow(ph_display *display);

#endif
