/* The maps in order, and what stars unlock, for a menu.
 *
 * marks_unlocked_at(stars) gives the blessing or handicap that a number of stars unlocks. Its name
 * is in marks_blessing_table, and marks_draw_icon draws it. */
#ifndef GAMES_MARKS_MAPS_H
#define GAMES_MARKS_MAPS_H

#include "marks/view/icons.h"

#include <playhouse/director.h>

/* The modes whose stars count, from the easiest. */
#define MARKS_MAP_MODES "bridge", "pass", "twin", "night", "defence", "siege"

/* The stars that the player holds in those modes. */
int marks_stars_held(ph_director *director);

#endif
