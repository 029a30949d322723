/* The three flight models behind one interface: each makes of a disc the action that flies it. */
#ifndef GAMES_UFO_FLIGHT_H
#define GAMES_UFO_FLIGHT_H

#include "ufo/discs.h"

/* The action ends when the flight does. */
ph_action ufo_flight_of(ufo_flyer *flyer);

#endif
