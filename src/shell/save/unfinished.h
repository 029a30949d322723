/* Unfinished runs. Each is saved as its own replay, so it comes back with its undo history.
 *
 * A puzzle has the files STEM.replay, STEM.2.replay and so on. There is more than one when two
 * copies of the program played it at once, or when a file was damaged. */
#ifndef PLAYHOUSE_SHELL_SAVE_UNFINISHED_H
#define PLAYHOUSE_SHELL_SAVE_UNFINISHED_H

#include "shell/save/save.h"

typedef struct ph_unfinished {
    char stem[PH_SAVE_NAME_SIZE]; /* empty if the run is not saved */
    uint64_t text_hash;           /* of its file, as this copy last read or wrote it */
    int index, count;             /* which of the puzzle's unfinished runs it is */
} ph_unfinished;

bool ph_unfinished_exists(const ph_save *save, const char *game, const char *mode);
/* Plays the unfinished run with this index to where it was left. NULL if there is none. */
ph_match *ph_unfinished_load(ph_unfinished *unfinished, const ph_save *save, ph_host *host,
                             const ph_match_desc *puzzle, bool custom, int index);
/* A run that has been won is forgotten instead. If another copy has changed the file, a run with
 * `new_moves` gets a file of its own, and any other is not saved. */
void ph_unfinished_save(ph_unfinished *unfinished, ph_save *save, const ph_match *match,
                        bool new_moves);
/* Whether a file's text only says that its run has been won. */
bool ph_marks_finished(const char *text);

#endif
