/* Some stored wins of the river have a score but no count of crossings. */
#ifndef APP_STATS_CROSSINGS_H
#define APP_STATS_CROSSINGS_H

#include <playhouse/history.h>

/* Fills in `moves` for such wins. Only a built-in mode's can be worked out, since that needs par.
 */
void stats_add_crossings(ph_record *runs, int count);

#endif
