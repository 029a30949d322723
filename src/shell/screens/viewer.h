/* Opens the replay viewer. */
#ifndef PLAYHOUSE_SHELL_SCREENS_VIEWER_H
#define PLAYHOUSE_SHELL_SCREENS_VIEWER_H

#include "shell/run/replay.h"

/* As ph_director_replay, but says why a file cannot be watched. */
ph_file_status ph_watch_replay(ph_director *director, const char *path, ph_error *error);

#endif
