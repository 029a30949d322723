/* What a click on the field does. */
#ifndef GAMES_UFO_SHOOTING_H
#define GAMES_UFO_SHOOTING_H

#include "ufo/run.h"

/* Fires, if the rules allow a shot now, and scores it. */
void ufo_shoot(ph_scene *scene, ufo_run *run, const ph_click *click);

#endif
