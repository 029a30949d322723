/* The priests who wander the field. They do not walk into a mark, so one who is hit was aimed at.
 */
#ifndef GAMES_MARKS_FLOCK_H
#define GAMES_MARKS_FLOCK_H

#include <playhouse/playhouse.h>

/* Brings priests out or sends them home until there are `count`, and sets them wandering. */
void marks_flock_gather(ph_scene *scene, int count, float speed);
/* Tells them of a mark that will strike in so many seconds. */
void marks_flock_warn(ph_scene *scene, ph_vec3 point, float radius, float seconds);
/* Returns how many the strike reaches. They are bowled over, and get up again. */
int marks_flock_strike(ph_scene *scene, ph_vec3 point, float radius);
/* Stops them all, in this mood, until they are gathered again. */
void marks_flock_halt(ph_scene *scene, ph_mood mood);
void marks_flock_report(ph_scene *scene, ph_report *report);

#endif
