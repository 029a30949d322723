/* Opens the replay viewer. */
#ifndef PLAYHOUSE_SHELL_SCREENS_VIEWER_H
#define PLAYHOUSE_SHELL_SCREENS_VIEWER_H

#include "shell/run/replay.h"

/* As ph_director_replay, but says why a file cannot be watched. */
ph_file_status ph_watch_replay(ph_director *director, const char *path, ph_error *error);
/* The same for the text of a replay. `file` is its name in errors and when it is saved. `player`
 * may be empty. */
ph_file_status ph_watch_text(ph_director *director, const ph_buffer *text, const char *player,
                             const char *file, ph_error *error);
/* That name, for a run that came in a link. */
#define PH_LINK_FILE "link.replay"

#endif
