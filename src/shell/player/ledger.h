/* The history of runs, in memory and in the files history/NNNNNN.log. */
#ifndef PLAYHOUSE_SHELL_PLAYER_LEDGER_H
#define PLAYHOUSE_SHELL_PLAYER_LEDGER_H

#include <playhouse/history.h>
#include <playhouse/storage.h>

typedef struct ph_ledger {
    ph_listing files;
    int files_read;
    double read_at; /* the director's time at the latest instalment */

    ph_record *records;
    int count, capacity;
    char **texts; /* that the records' strings point into */
    int text_count, text_capacity;
    struct ph_mode_best {
        uint64_t key;
        ph_best best;
    } * bests;
    int best_count, best_capacity;

    ph_buffer unsaved; /* lines that have yet to reach the disk */
} ph_ledger;

void ph_ledger_open(ph_director *director);
void ph_ledger_free(ph_ledger *ledger);
/* Adds a run in memory, and to what is waiting to be saved. */
void ph_ledger_add(ph_director *director, const ph_record *record);
bool ph_ledger_save(ph_director *director, ph_error *error);

#endif
