/* The history holds the result of every run that the player has won or lost, in any game on the
 * kit. The shell saves them; a game or a menu only reads them. */
#ifndef PLAYHOUSE_HISTORY_H
#define PLAYHOUSE_HISTORY_H

#include <playhouse/game.h>

typedef struct ph_record {
    int64_t when; /* seconds since 1970, UTC */
    const char *game, *mode;
    uint64_t seed;
    bool won;
    bool custom; /* played by rules other than a built-in mode's */
    float seconds;
    ph_result result;   /* without its title */
    const char *replay; /* its file in the data folder, or empty */
    /* Above 1 if the run went on from a later round. Its win and its stars count, but its score
     * and its time are not compared with those of whole runs. */
    int first_round;
} ph_record;

/* A run is "plain" if it has built-in rules and the player used no help. Only those count for
 * ph_history_best. */
static inline bool ph_is_plain(const ph_record *record)
{
    return !record->custom && !record->result.helped;
}

/* All runs, the oldest first, with those that other copies of the program have saved. The array is
 * valid until the next run is saved. A different pointer means that the history has changed. */
const ph_record *ph_history(ph_director *director, int *count);

/* Adds all runs as CSV, or as JSON, as `PROGRAM stats` prints them. */
void ph_history_print(ph_director *director, bool json, ph_buffer *text);

/* The best of a built-in mode's plain runs. It is quick enough to call in every frame. If there are
 * thousands of runs, it is {0} for the first frames, while they are read. */
ph_best ph_history_best(ph_director *director, const char *game, const char *mode);

/* Whether a run of this built-in mode is saved to go on with; see ph_game.resumes. It reads files,
 * so do not call it in every frame. */
bool ph_has_unfinished_run(ph_director *director, const char *game, const char *mode);

/* What the player did in a daily on one date (see date.h). A run counts for the day that it began.
 */
typedef struct ph_day {
    bool played, won; /* with or without help */
    ph_best best;     /* of the plain runs */
} ph_day;

/* Both are quick enough to call in every frame. The streak is the number of days in a row with a
 * finished run. It lasts through `today` even if there is no run yet. */
ph_day ph_history_day(ph_director *director, const char *game, const char *mode, uint64_t date);
int ph_history_streak(ph_director *director, const char *game, const char *mode, uint64_t today);

/* Adds one more run to `best`, which starts as {0}. */
void ph_best_include(ph_best *best, const ph_record *record);

/* Opens a replay file over the present scene. */
bool ph_director_replay(ph_director *director, const char *path, ph_error *error);
/* Plays a replay file through with no window, and returns an exit status of program.h. If the game
 * matches the recording, adds its last `state` line to `state`, which may be NULL. */
int ph_verify_replay(ph_director *director, const char *path, ph_buffer *state, ph_error *error);

#endif
