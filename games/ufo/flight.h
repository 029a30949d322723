/* The three flight models behind one interface: each gives the action that flies a disc. */
#ifndef GAMES_UFO_FLIGHT_H
#define GAMES_UFO_FLIGHT_H

#include "ufo/discs.h"

/* The action ends when the flight does. */
ph_action ufo_flight_of(ufo_flyer *flyer);
/* Whether its flight has it wait in one place. */
bool ufo_waits(const ufo_launch *launch);
/* From 0 to 1: how much of its wait, or of its straight flight, is over. */
float ufo_time_used(const ufo_flyer *flyer);

#endif
