/* The result of every run that the player has finished, of any game on the kit. The shell stores
 * them; a game or a menu only reads. */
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

/* Only plain runs compete for best scores and stars. */
static inline bool ph_is_plain(const ph_record *record)
{
    return !record->custom && !record->result.helped;
}

/* All runs, the oldest first. Valid until the next one ends; at a result screen it is the last. */
const ph_record *ph_history(ph_director *director, int *count);

/* Adds all runs as CSV, or as JSON, as `PROGRAM stats` prints them. */
void ph_history_print(ph_director *director, bool json, ph_buffer *text);

/* Quick enough to ask in every frame. A history of many thousand runs comes in over the first few.
 */
ph_best ph_history_best(ph_director *director, const char *game, const char *mode);

/* Counts one more run into figures that began as {0}. */
void ph_best_include(ph_best *best, const ph_record *record);

/* Opens a replay file over the present scene. */
bool ph_director_replay(ph_director *director, const char *path, ph_error *error);
/* Plays a replay file through with no window, and returns an exit status of program.h. If the game
 * goes as it was recorded, adds its last `state` line to `state`, which may be NULL. */
int ph_verify_replay(ph_director *director, const char *path, ph_buffer *state, ph_error *error);

#endif
