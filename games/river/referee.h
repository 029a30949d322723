/* Connects the judge to the scene's events. It knows nothing of the controller: it hears what
 * happened, and publishes a verdict. */
#ifndef GAMES_RIVER_REFEREE_H
#define GAMES_RIVER_REFEREE_H

#include "river/model/judge.h"

#include <playhouse/events.h>

typedef struct river_landing {
    const river_puzzle *puzzle;
    river_state state;
    river_crossing move;
} river_landing;

extern const ph_topic river_boat_landed; /* with a river_landing */
extern const ph_topic river_time_ran_out;
extern const ph_topic river_verdict_given; /* with a river_verdict, after each of those */

void river_referee_subscribe(ph_scene *scene);

#endif
