/* A replay is a journal as a file. docs/formats.md gives the format. */
#ifndef PLAYHOUSE_SHELL_RUN_REPLAY_H
#define PLAYHOUSE_SHELL_RUN_REPLAY_H

#include "shell/run/match.h"

#define PH_REPLAY_FORMAT "playhouse-replay"
#define PH_ENTRY_WORDS "check", "restart", "click", "key", "command", "move"

enum {
    PH_REPLAY_VERSION = 2,
    PH_REPLAY_MAX_BYTES = 64 * 1024 * 1024,
    PH_REPLAY_MAX_HOURS = 48,
    PH_REPLAY_MAX_ENTRIES = 1000000,
    PH_REPLAY_MAX_REVISIONS = 32,
    PH_REPLAY_MAX_TRACKS = 64,
    PH_REPLAY_MAX_SAMPLES = 12000000,
    PH_REPLAY_MAX_VALUE = 1000000000 /* of a sample */
};

typedef enum ph_file_status {
    PH_FILE_VALID,
    PH_FILE_DAMAGED, /* cut or changed; a part of it may be usable */
    PH_FILE_NEWER,   /* of a later format version */
    PH_FILE_REFUSED  /* another kind of file, or past a limit */
} ph_file_status;

typedef struct ph_replay {
    int version;
    ph_journal journal; /* as far as it could be read; its game is NULL if that is not far enough */
    int start;          /* the tick at which watching begins */
    bool ended;         /* it has the hash of its last state */
    uint64_t hash;
    bool unchecked; /* that is its only hash, as in a link */
} ph_replay;

void ph_replay_print(const ph_match *match, ph_buffer *text);
/* Reads any version as it is, and cuts `text` into lines. Sets the error unless the replay is
 * valid. Always free the journal afterwards. */
ph_file_status ph_replay_parse(ph_replay *replay, const ph_game *const *games, const char *file,
                               ph_buffer *text, ph_error *error);

#endif
