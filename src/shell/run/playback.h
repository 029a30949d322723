/* Plays a replay through the game's own code, and checks each hash. */
#ifndef PLAYHOUSE_SHELL_RUN_PLAYBACK_H
#define PLAYHOUSE_SHELL_RUN_PLAYBACK_H

#include "shell/run/replay.h"

typedef struct ph_playback {
    const ph_replay *replay;
    ph_host *host;
    ph_match *match;
    int agreed;   /* how many entries of the match's journal equal the replay's */
    bool differs; /* at the match's present tick; it goes no further */

    /* A click is picked in an earlier frame, which is captured when playback passes it. */
    struct ph_captured_frame {
        ph_moment moment;
        ph_sight *sight;
    } frames[PH_KEPT_FRAMES + 1];
    int frame_count; /* of all that were captured; the array holds the latest */
    int ahead;       /* the first entry whose frame has not been captured */

    /* Optional; called before each entry is applied. `click` is NULL for other kinds. */
    void (*before_entry)(ph_match *match, const ph_entry *entry, const ph_click *click);
} ph_playback;

/* A new match with the journal's game, seed and rules, also those that came later. It is started.
 */
ph_match *ph_match_again(const ph_host *host, const ph_journal *journal);

/* Starts the run from its beginning. Set `replay` and `host` first. The caller destroys the match.
 */
void ph_playback_begin(ph_playback *playback);
void ph_playback_free(ph_playback *playback);

/* Whether there is nothing more to play: it has reached the end, or it differs. */
bool ph_playback_is_done(const ph_playback *playback);
/* One tick, and the inputs that came after it. */
void ph_playback_step(ph_playback *playback);
/* Steps in silence until `tick` or the end. False if it ran out of `seconds` first. */
bool ph_playback_run(ph_playback *playback, int tick, double seconds);

/* Plays all of a replay that was read with this `status` and `error`, and returns the status after
 * that. Adds to the error the first tick that differs, if one does. The caller destroys the match.
 */
ph_file_status ph_playback_verify(ph_playback *playback, const char *file, ph_file_status status,
                                  ph_error *error);

#endif
