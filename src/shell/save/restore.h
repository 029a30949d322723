/* Merges a backup into the data folder. Nothing that is there is lost, and nothing comes in twice.
 * So a restore that was stopped half-way is finished by restoring again. */
#ifndef PLAYHOUSE_SHELL_SAVE_RESTORE_H
#define PLAYHOUSE_SHELL_SAVE_RESTORE_H

#include "shell/save/backup.h"
#include "shell/save/history.h"
#include "shell/save/settings.h"

typedef struct ph_restore {
    const ph_backup *backup;
    ph_history_store *history;
    const ph_saved_settings *settings;
    ph_host *host;
    const ph_game *const *games;

    int done;                 /* how many of the backup's files */
    int added[PH_DATA_KINDS]; /* counted as ph_backup's `holds` is */
} ph_restore;

static inline bool ph_restore_is_done(const ph_restore *restore)
{
    return restore->done == restore->backup->count;
}

/* Merges the next files, for about this long. After a failure it may be called again. */
bool ph_restore_step(ph_restore *restore, double seconds, ph_error *error);

#endif
