/* The modes of one game that have been played, each with its best results. */
#ifndef APP_STATS_MODES_H
#define APP_STATS_MODES_H

#include <playhouse/history.h>

/* The player's own mode and a built-in mode are two modes, even if they have the same name. */
typedef struct stats_mode {
    char name[PH_NAME_SIZE];
    bool custom;
    int place; /* in the game's list of modes; -1 if no built-in mode has this name */
    int runs;
    ph_best best;
    bool has_stars;
    const char *moves_key; /* the string that says what a puzzle's `moves` count */
} stats_mode;

typedef struct stats_modes {
    stats_mode *items; /* the built-in modes in the game's order, then the others by name */
    int count, capacity;
    int runs; /* of them all */
} stats_modes;

/* `self` starts as {0}, and may be filled again. */
void stats_list_modes(stats_modes *self, const ph_record *history, int count, const ph_game *game);
void stats_modes_free(stats_modes *self);

bool stats_mode_has(const stats_mode *mode, const ph_record *run);
/* The mode of this run, or NULL. */
const stats_mode *stats_mode_of(const stats_modes *self, const ph_record *run);

#endif
