/* Live play of one game: run after run, with the start, pause and result screens between. */
#ifndef PLAYHOUSE_SHELL_SESSION_H
#define PLAYHOUSE_SHELL_SESSION_H

#include "shell/stack.h"

#include <playhouse/storage.h>

typedef struct ph_session {
    const ph_game *game;
    ph_rules *rules; /* for the next run; NULL for a game without any */
    bool custom;     /* they are not a built-in mode's */
    bool offers_modes;
    bool seeded;
    uint64_t seed;

    char file[PH_PATH_SIZE]; /* that the rules came from, or empty */
    uint64_t file_hash;      /* of its text when it was last read */
    ph_buffer file_faults;   /* why its present text is not in force */

    ph_director *director;
    ph_storey *storey;
    ph_match *match;
    int furthest_round;
    bool may_continue; /* from that round */
    bool head_start;   /* the run began at that round */
    bool new_best;     /* the run's score beats all before it */
    int verdicts;      /* of the run, that have been stored */
    int moved_at;      /* the tick of the run's latest move; -1 before the first */
    int kept_entries;  /* how long its journal was when it was last stored */
    bool finished_one;
    char unfinished[PH_PATH_SIZE]; /* where an unfinished run is kept, or empty */
    bool cannot_keep;              /* it, and the player has been told */
} ph_session;

/* Describes the shell's screens around the game's own interface. */
void ph_session_describe(ph_session *session, ph_ui *ui);
/* Whether the Menu button has anywhere to lead. */
bool ph_session_has_menu(const ph_session *session);
/* Leaves the top scene for the one under it, or for the menu; false if there is neither. */
bool ph_leave_for_menu(ph_director *director);
/* "You win!", or what the game says instead. */
const char *ph_verdict_title(ph_ui *ui, const ph_match *match);
/* Opens a session on a run that has been played back, and takes it over. */
void ph_session_adopt(ph_director *director, ph_match *match);

#endif
