/* A journal as a file. docs/formats.md gives the format. */
#ifndef PLAYHOUSE_SHELL_REPLAY_REPLAY_H
#define PLAYHOUSE_SHELL_REPLAY_REPLAY_H

#include "shell/match.h"

enum {
    PH_REPLAY_VERSION = 1,
    PH_REPLAY_MOST_BYTES = 64 * 1024 * 1024,
    PH_REPLAY_MOST_HOURS = 48,
    PH_REPLAY_MOST_ENTRIES = 1000000,
    PH_REPLAY_MOST_REVISIONS = 32
};

/* The state of a stored file. */
typedef enum ph_condition {
    PH_SOUND,
    PH_DAMAGED, /* cut or altered; some of it may be usable */
    PH_NEWER,   /* of a later format version */
    PH_REFUSED  /* something else altogether, or past a limit */
} ph_condition;

typedef struct ph_replay {
    ph_journal journal; /* as far as it could be read; without a game if that is not far enough */
    bool ended;         /* it has its last state's hash */
    uint64_t hash;
} ph_replay;

void ph_replay_print(const ph_match *match, ph_buffer *text);
bool ph_replay_save(const ph_match *match, const char *path, ph_error *error);
/* Cuts `text` up. Unless it is sound, words the cause. Free the journal whatever the answer. */
ph_condition ph_replay_parse(ph_replay *replay, const ph_game *const *games, const char *file,
                             ph_buffer *text, ph_error *error);
ph_condition ph_replay_load(ph_replay *replay, const ph_game *const *games, const char *path,
                            ph_error *error);

#endif
