/* A session is live play of one game: run after run, with the start, pause and result screens
 * between them. */
#ifndef PLAYHOUSE_SHELL_SCREENS_SESSION_H
#define PLAYHOUSE_SHELL_SCREENS_SESSION_H

#include "shell/director/director.h"
#include "shell/run/challenge.h"
#include "shell/save/autosave.h"
#include "shell/screens/calendar.h"
#include "shell/screens/rules_file.h"

typedef struct ph_session {
    const ph_game *game;
    ph_rules *rules; /* for the next run; NULL for a game without any */
    bool custom;     /* they are not a built-in mode's */
    bool offers_modes;
    bool seeded;
    uint64_t seed;
    ph_rules_file file; /* that the rules came from, if any */

    ph_director *director;
    ph_stack_entry *entry;
    ph_match *match;
    ph_autosave autosave;
    int furthest_round;     /* of this session's runs */
    int continue_round;     /* that the button "continue" starts; 0 if there is no such button */
    const char *confirming; /* the button, "menu" or "restart", that the player is asked about */
    ph_phase phase;         /* of the match, when it was last looked at */
    int touched_at;         /* the tick of the run's latest input; -1 before the first */
    bool finished_one;

    ph_challenge *rival; /* the run that is being raced, or NULL */
    ph_buffer link;      /* that the session was opened by, if any */
    bool offers_keep;    /* its rules came in that link, and can be saved */
    bool sharing;        /* the result screen asks for a name for the link */

    uint64_t today; /* when the run began, if it is a daily; otherwise 0 */
    ph_calendar calendar;
} ph_session;

/* ---- session_screens.c ---- */

/* Whether the start screen has a button "mode.NAME" for each mode. */
bool ph_offers_modes(const ph_session *session);
/* The round that Restart starts: that of this run while it lasts, and the first after it. */
int ph_restart_round(const ph_session *session);
/* Describes the shell's screens around the game's own interface. */
void ph_session_describe(ph_session *session, ph_ui *ui);

/* ---- session_links.c ---- */

/* Sets the session's address. Call again when its rules have changed. */
void ph_session_set_address(ph_session *session);
/* Handles the buttons that share, keep and watch. False for any other. */
bool ph_session_link_command(ph_session *session, const char *id);

/* ---- session.c ---- */

/* Opens a session on the mode or the run of the link `found`. The session frees the challenge. */
void ph_session_accept(ph_director *director, ph_challenge *challenge, const char *found);
/* Opens a session on a match that has been played back. The session destroys it. */
void ph_session_adopt(ph_director *director, ph_match *match);

#endif
