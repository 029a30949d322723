/* Plays a journal again through the game's own code, and holds each state against it. */
#ifndef PLAYHOUSE_SHELL_REPLAY_PLAYBACK_H
#define PLAYHOUSE_SHELL_REPLAY_PLAYBACK_H

#include "shell/replay/replay.h"
#include "shell/stack.h"

typedef struct ph_playback {
    const ph_replay *replay;
    ph_director *director;
    ph_match *match;
    int agreed;   /* entries of the match's journal that equal the replay's */
    bool differs; /* at the match's present tick; it goes no further */

    /* A click is judged against an earlier frame, which is captured as playback passes it. */
    struct ph_glimpse {
        ph_moment moment;
        ph_sight *sight;
    } glimpses[PH_VIEWS + 1];
    int glimpse_count; /* ever taken; the array holds the latest */
    int ahead;         /* the first entry that has not had its frame captured */

    void (*clicked)(void *user, const ph_click *click); /* optional */
    void *user;
} ph_playback;

/* Starts the run from its beginning. Set `replay` and `director` first; the playback must not move
 * afterwards. The match is the caller's to destroy. */
void ph_playback_begin(ph_playback *playback);
void ph_playback_free(ph_playback *playback);

/* Whether there is nothing more to play: it has reached the end, or differs. */
bool ph_playback_is_done(const ph_playback *playback);
/* One tick, and the inputs that came after it. */
void ph_playback_step(ph_playback *playback);
/* Steps, silently, until `tick` or the end. False if it ran out of `seconds` first. */
bool ph_playback_run(ph_playback *playback, int tick, double seconds);

/* Plays all of a replay that was read in this condition, with this `error`. Returns an exit status,
 * having put the first tick that differs, if one does, before what `error` said. */
int ph_playback_verify(ph_playback *playback, const char *file, ph_condition condition,
                       ph_error *error);

#endif
