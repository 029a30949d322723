/* One run in the history, and its line in a history file. docs/formats.md gives the format. */
#ifndef PLAYHOUSE_SHELL_SAVE_HISTORY_ROW_H
#define PLAYHOUSE_SHELL_SAVE_HISTORY_ROW_H

#include <playhouse/history.h>

#define PH_HISTORY_FORMAT "playhouse-history"
enum { PH_HISTORY_VERSION = 2 };

typedef struct ph_history_row {
    ph_record record;
    uint64_t id;    /* never changes */
    uint64_t key;   /* ph_match_key when the row was last saved; 0 in format 1 */
    uint64_t rules; /* ph_rules_hash, if the run is custom */
} ph_history_row;

/* Adds the line and its ending. */
void ph_history_row_print(const ph_history_row *row, ph_buffer *text);
/* Reads a line of either version, and cuts it up into the row's strings. False if it does not match
 * its check digits. */
bool ph_history_row_read(ph_history_row *row, char *line, size_t length);

#endif
