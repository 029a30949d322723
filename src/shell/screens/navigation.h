/* Opens links that hold a mode or a run. */
#ifndef PLAYHOUSE_SHELL_SCREENS_NAVIGATION_H
#define PLAYHOUSE_SHELL_SCREENS_NAVIGATION_H

#include "shell/run/link.h"

/* Opens the link that ph_find_link has found over the present scene, or tells the player why not.
 */
bool ph_open_link(ph_director *director, const char *found);

/* The key of the string that says what is wrong. */
static inline const char *ph_link_message(ph_link_status status)
{
    static const char *const keys[] = {"",
                                       "link.damaged",
                                       "link.newer",
                                       "link.too_large",
                                       "link.unknown",
                                       "link.changed",
                                       "link.differs",
                                       "link.missing"};
    return keys[status];
}

#endif
