/* Plans an enemy's route to the shrine, and cuts it into strides. */
#include "marks/model/route.h"

#define SWING 2.3F         /* how far a weaver strays from the straight line */
#define SWING_SECONDS 5.0F /* there and back */
#define BODY_RADIUS 0.3F

static const struct {
    float beat;
    float moving; /* the fraction of a beat that is not rest */
} gaits[] = {[MARKS_MARCH] = {0.34F, 1}, [MARKS_WEAVE] = {0.25F, 1}, [MARKS_LEAP] = {1.7F, 0.35F}};

ph_vec3 marks_field_point(float bearing, float distance)
{
    float angle = ph_radians(bearing);
    return ph_add(MARKS_SHRINE, ph_v3(distance * ph_sin(angle), 0, -distance * ph_cos(angle)));
}

bool marks_reaches(ph_vec3 strike, float radius, ph_vec3 figure, float size)
{
    float x = figure.x - strike.x, z = figure.z - strike.z, reach = radius + BODY_RADIUS * size;
    return x * x + z * z <= reach * reach;
}

marks_route marks_plan_route(const marks_enemy *kind, float pace, float bearing, ph_vec3 place,
                             float variation)
{
    ph_vec3 start = ph_add(marks_field_point(bearing, MARKS_FIELD_DEPTH), place);
    /* A pack gets tighter on the way, but never becomes a single line. */
    ph_vec3 way = ph_sub(ph_add(MARKS_SHRINE, ph_times(place, 0.45F)), start);
    return (marks_route){.gait = kind->gait,
                         .start = start,
                         .heading = ph_normalize(way),
                         .length = ph_length(way) - MARKS_SHRINE_RADIUS,
                         .speed = kind->speed * pace,
                         .beat = gaits[kind->gait].beat * (0.88F + 0.24F * variation),
                         .side = bearing > 0 ? -1 : 1};
}

marks_route marks_plan_lane(const marks_enemy *kind, float pace, const marks_lane *lane,
                            ph_vec3 place, float variation)
{
    marks_route route = marks_plan_route(kind, pace, lane->points[0].x, place, variation);
    if (kind->gait == MARKS_WEAVE) {
        route.start = ph_add(lane->points[0], place);
        ph_vec3 way = ph_sub(marks_lane_point(lane, lane->length), route.start);
        route.heading = ph_normalize(way);
        route.length = ph_length(way);
        route.drift = ph_times(place, -1);
    } else {
        route.lane = lane;
        route.length = lane->length;
        route.aside = ph_clamp(0.7F * place.x, -MARKS_LANE_RADIUS, MARKS_LANE_RADIUS);
        /* Those at the back of the pack wait in the gate. */
        route.elapsed = 1.3F * (place.z - 1.5F) / route.speed;
    }
    return route;
}

marks_route marks_hand_over(marks_route route, const marks_enemy *kind, float pace)
{
    route.elapsed *= route.speed / (kind->speed * pace);
    route.speed = kind->speed * pace;
    route.gait = kind->gait;
    route.beat = gaits[kind->gait].beat;
    return route;
}

static ph_vec3 follow_lane(marks_route *route, float along)
{
    along = ph_max(along, 0);
    ph_vec3 middle = marks_lane_point(route->lane, along);
    route->heading = ph_normalize(
        ph_sub(marks_lane_point(route->lane, along + 1), marks_lane_point(route->lane, along - 1)));
    return ph_add(middle, ph_times(marks_side_of(route), route->aside * ph_min(along, 1)));
}

marks_stride marks_next_stride(marks_route *route)
{
    float remaining = route->length / route->speed - route->elapsed;
    bool arrives = remaining <= route->beat;
    float seconds = ph_clamp(remaining, PH_TICK_SECONDS, route->beat);
    route->elapsed += seconds;

    float along = ph_min(route->elapsed * route->speed, route->length);
    ph_vec3 to = route->lane ? follow_lane(route, along)
                             : ph_add(route->start, ph_times(route->heading, along));
    if (route->gait == MARKS_WEAVE) {
        float swing = SWING * ph_sin(2 * PH_PI * route->elapsed / SWING_SECONDS) *
                      ph_smoothstep(0, 5, route->length - along);
        to = ph_add(to, ph_times(marks_side_of(route), swing * route->side));
    }
    if (!ph_is_zero(route->drift))
        to = ph_add(to, route->drift);
    float moving = seconds * gaits[route->gait].moving;
    return (marks_stride){to, seconds - moving, moving, seconds, arrives};
}
