/* The field, and the way that an enemy takes across it. All points here have y = 0. */
#ifndef GAMES_MARKS_MODEL_ROUTE_H
#define GAMES_MARKS_MODEL_ROUTE_H

#include "marks/model/map.h"

/* Without gates the field is a fan that opens from the shrine, away from the player. */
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
    float beat;             /* seconds for one stride */
    float side;             /* -1 or 1: which way a weaver swings first */
    float elapsed;          /* at the end of the latest stride */
    const marks_lane *lane; /* NULL: straight on from `start` */
    float aside;            /* from the lane's middle */
    ph_vec3 drift;          /* how far it has been moved off its route */
} marks_route;

static inline ph_vec3 marks_side_of(const marks_route *route)
{
    return ph_v3(route->heading.z, 0, -route->heading.x);
}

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
/* From a gate, at `place` in its pack. A weaver flies straight; the others keep to the lane. */
marks_route marks_plan_lane(const marks_enemy *kind, float pace, const marks_lane *lane,
                            ph_vec3 place, float variation);
/* The rest of the same way, for another kind of enemy. */
marks_route marks_hand_over(marks_route route, const marks_enemy *kind, float pace);
marks_stride marks_next_stride(marks_route *route);

#endif
