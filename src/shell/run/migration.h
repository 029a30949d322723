/* Opens a replay of any format version as one of the present version. */
#ifndef PLAYHOUSE_SHELL_RUN_MIGRATION_H
#define PLAYHOUSE_SHELL_RUN_MIGRATION_H

#include "shell/run/replay.h"

/* As ph_replay_parse. An older replay is checked and converted in memory. */
ph_file_status ph_replay_open(ph_replay *replay, ph_host *host, const ph_game *const *games,
                              const char *file, ph_buffer *text, ph_error *error);
/* The same for a file. */
ph_file_status ph_replay_load(ph_replay *replay, ph_host *host, const ph_game *const *games,
                              const char *path, ph_error *error);

#endif
