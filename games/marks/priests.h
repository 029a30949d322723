/* The priests who wander the field. Each is an invisible node at y = 0. */
#ifndef GAMES_MARKS_PRIESTS_H
#define GAMES_MARKS_PRIESTS_H

#include <playhouse/playhouse.h>

/* Published with a marks_priest_event. */
extern const ph_topic marks_priest_changed;

typedef enum marks_priest_change {
    MARKS_PRIEST_APPEARS,
    MARKS_PRIEST_LEAVES,
    MARKS_PRIEST_TURNS, /* to face `to` */
    MARKS_PRIEST_STEPS, /* to `to` */
    MARKS_PRIEST_WAITS, /* because a mark is in his way */
    MARKS_PRIEST_RESTS,
    MARKS_PRIEST_IS_STRUCK,
    MARKS_PRIEST_CHEERS,
    MARKS_PRIEST_DESPAIRS
} marks_priest_change;

typedef struct marks_priest_event {
    marks_priest_change change;
    ph_node node;
    ph_vec3 to;    /* his own place, unless he turns or steps */
    float seconds; /* until his next change; 0 if that is not known */
} marks_priest_event;

int marks_priests_count(ph_scene *scene);
ph_node marks_priests_at(ph_scene *scene, int index);
/* Adds or removes priests until there are `count`, and sets them wandering. */
void marks_priests_gather(ph_scene *scene, int count, float speed);
/* Tells them of a mark that will strike in `seconds`. They do not walk into it. */
void marks_priests_warn(ph_scene *scene, ph_vec3 point, float radius, float seconds);
/* Returns how many the strike reaches. They stop for a moment. */
int marks_priests_strike(ph_scene *scene, ph_vec3 point, float radius);
/* Stops them all until they are gathered again. `why` is to cheer or to despair. */
void marks_priests_stop(ph_scene *scene, marks_priest_change why);
void marks_priests_report_model(ph_scene *scene, ph_report *report);

#endif
