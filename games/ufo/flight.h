/* The three flight models behind one interface: each gives the action that flies a disc. */
#ifndef GAMES_UFO_FLIGHT_H
#define GAMES_UFO_FLIGHT_H

#include "ufo/discs.h"

/* The action ends when the flight does. */
ph_action ufo_flight_of(ufo_flyer *flyer);

#endif
