/* Counts the player's stars. */
#include "marks/maps.h"

#include <playhouse/history.h>

int marks_stars_held(ph_director *director)
{
    static const char *const modes[] = {MARKS_MAP_MODES};
    int stars = 0;
    for (int i = 0; i < PH_COUNT(modes); i++)
        stars += ph_history_best(director, "marks", modes[i]).stars;
    return stars;
}
