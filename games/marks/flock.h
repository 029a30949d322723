/* The priests who wander the field, heedless. */
#ifndef GAMES_MARKS_FLOCK_H
#define GAMES_MARKS_FLOCK_H

#include "marks/model/keeper.h"

#include <playhouse/playhouse.h>

/* Brings priests out or sends them home until there are `count`, and sets them wandering. */
void marks_flock_gather(ph_scene *scene, int count, float speed);
/* Adds the priests that the strike reaches to its toll. They are bowled over, and get up again. */
void marks_flock_strike(ph_scene *scene, ph_vec3 point, float radius, marks_toll *toll);
/* Stops them all, in this mood, until they are gathered again. */
void marks_flock_halt(ph_scene *scene, ph_mood mood);
void marks_flock_report(ph_scene *scene, ph_report *report);

#endif
