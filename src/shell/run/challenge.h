/* A challenge is the run in a link, after this program has played it and found its result. */
#ifndef PLAYHOUSE_SHELL_RUN_CHALLENGE_H
#define PLAYHOUSE_SHELL_RUN_CHALLENGE_H

#include "shell/run/link.h"

/* What a run came to. */
typedef struct ph_outcome {
    ph_result result;
    bool won, lost; /* neither, if it was not finished */
    uint64_t key;   /* equal for runs with the same inputs at the same times, whenever they ended */
} ph_outcome;

ph_outcome ph_outcome_of(const ph_match *match);
/* Above 0 if `a` is the better result, and 0 if they are equal. */
int ph_compare_outcomes(const ph_outcome *a, const ph_outcome *b);
/* The number that a race shows during play. */
int ph_running_score(const ph_result *result);

typedef struct ph_challenge {
    ph_link link;
    ph_outcome outcome;
    ph_track scores;  /* ph_running_score at each tick */
    ph_track path;    /* of a steered game: what its camera followed */
    ph_buffer replay; /* the run as a replay file */
} ph_challenge;

/* Reads the link that ph_find_link has found. If it holds a run, verifies that too. Always free the
 * challenge afterwards. */
ph_link_status ph_challenge_open(ph_challenge *challenge, ph_host *host,
                                 const ph_game *const *games, const char *found);
void ph_challenge_free(ph_challenge *challenge);

/* Adds the text of a replay. `source` is a link, or the path of a replay or of a text with a link.
 */
ph_file_status ph_replay_read(ph_buffer *text, ph_host *host, const ph_game *const *games,
                              const char *source, ph_error *error);
/* The link in a file's text; NULL if it has none, or is a replay. */
const char *ph_link_in_file(const ph_buffer *text);

#endif
