/* Saves what the player earns in one live run, at the moment that it is earned. */
#ifndef PLAYHOUSE_SHELL_SAVE_AUTOSAVE_H
#define PLAYHOUSE_SHELL_SAVE_AUTOSAVE_H

#include "shell/save/history.h"
#include "shell/save/unfinished.h"

typedef struct ph_autosave {
    /* Set these before ph_autosave_begin. */
    ph_history_store *history;
    const ph_match *match;
    bool custom;
    int first_round;
    ph_unfinished unfinished;

    bool new_best; /* the saved score beats all others */
    int round;     /* the furthest that this run has reached */

    uint64_t rules_hash;
    int verdict_count; /* of the match's, how many are saved */
    uint64_t open_key; /* of the row of a win that is still being played on, or 0 */
    ph_result open_result;
    int checked_round; /* whose end has been looked at */
    int entries;       /* what the unfinished run was like when it was last saved */
    int saved_at;
    uint64_t model_hash;
} ph_autosave;

void ph_autosave_begin(ph_autosave *autosave);
/* Call after each tick and each input. Queues the round reached, and the result if there is one. */
void ph_autosave_result(ph_autosave *autosave);
/* Call before each frame. Queues the unfinished run if it has changed. */
void ph_autosave_unfinished(ph_autosave *autosave);
/* Call when the player pauses or leaves. Queues all, with the clock as it is. */
void ph_autosave_all(ph_autosave *autosave);

/* The best of the runs that this one competes with. */
ph_best ph_autosave_best(const ph_autosave *autosave);
/* Whether the game lets a run by these rules begin at that round. */
bool ph_can_begin_at(const ph_game *game, const ph_rules *rules, int round);

#endif
