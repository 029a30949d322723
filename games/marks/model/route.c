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

marks_stride marks_next_stride(marks_route *route)
{
    float remaining = route->length / route->speed - route->elapsed;
    bool arrives = remaining <= route->beat;
    float seconds = ph_clamp(remaining, PH_TICK_SECONDS, route->beat);
    route->elapsed += seconds;

    float along = ph_min(route->elapsed * route->speed, route->length);
    ph_vec3 to = ph_add(route->start, ph_times(route->heading, along));
    if (route->gait == MARKS_WEAVE) {
        float swing = SWING * ph_sin(2 * PH_PI * route->elapsed / SWING_SECONDS) *
                      ph_smoothstep(0, 5, route->length - along);
        to = ph_add(to,
                    ph_times(ph_v3(route->heading.z, 0, -route->heading.x), swing * route->side));
    }
    float moving = seconds * gaits[route->gait].moving;
    return (marks_stride){to, seconds - moving, moving, seconds, arrives};
}
