/* The field, and the way that an enemy takes across it. All points here have y = 0. */
#ifndef GAMES_MARKS_MODEL_ROUTE_H
#define GAMES_MARKS_MODEL_ROUTE_H

#include "marks/model/rules.h"

/* The field is a fan that opens from the shrine, away from the player. */
#define MARKS_SHRINE ph_v3(0, 0, 8)
#define MARKS_SHRINE_RADIUS 1.9F
#define MARKS_FIELD_DEPTH 20.0F
#define MARKS_FIELD_SPREAD 50.0F /* degrees to either side */

/* The point at this distance from the shrine, `bearing` degrees to the right of straight ahead. */
ph_vec3 marks_field_point(float bearing, float distance);
/* Whether a strike reaches a figure of this size: any part of its body counts. */
bool marks_reaches(ph_vec3 strike, float radius, ph_vec3 figure, float size);

typedef struct marks_route {
    marks_gait gait;
    ph_vec3 start, heading;
    float length, speed;
    float beat;    /* seconds for one stride */
    float side;    /* -1 or 1: which way a weaver swings first */
    float elapsed; /* at the end of the latest stride */
} marks_route;

/* One step along a route. */
typedef struct marks_stride {
    ph_vec3 to;
    float rest, seconds; /* it waits, and then moves */
    float total_seconds; /* of both */
    bool arrives;
} marks_stride;

/* From `place` in a pack whose middle is at `bearing` on the field's edge. `variation`, from 0 to
 * 1, changes the length of an enemy's strides, but not its speed. */
marks_route marks_plan_route(const marks_enemy *kind, float pace, float bearing, ph_vec3 place,
                             float variation);
marks_stride marks_next_stride(marks_route *route);

#endif
