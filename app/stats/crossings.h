/* What the statistics know of the river's crossings. */
#ifndef APP_STATS_CROSSINGS_H
#define APP_STATS_CROSSINGS_H

#include "stats/modes.h"

/* Some stored wins have a score but no count of crossings. This fills in their `moves`. Only a
 * built-in mode's can be worked out, since that needs par. */
void stats_add_crossings(ph_record *runs, int count);
/* Sets each mode's `moves_key`: crossings, minutes, or a word for both where that is not known. */
void stats_name_moves(stats_modes *modes);

#endif
