/* The action for each way of flying. */
#include "ufo/flight.h"

typedef ph_action flight_model(ufo_flyer *flyer);

static ph_action ballistic(ufo_flyer *flyer)
{
    return ph_throw(flyer->launch.velocity, .gravity = flyer->launch.gravity, .floor = UFO_FLOOR);
}

static ph_action arc(ufo_flyer *flyer)
{
    return ph_arc_to(flyer->launch.to, .speed = flyer->launch.speed, .pitch = 45, .max_pitch = 42);
}

static bool follow_body(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    (void)progress;
    const ufo_body *body = user;
    ph_set_position(scene, node, body->position);
    return !body->down;
}

/* Bodies collide, so discs.c steps them all together. The action only follows the body. */
static ph_action physics(ufo_flyer *flyer) { return ph_custom(follow_body, .user = &flyer->body); }

ph_action ufo_flight_of(ufo_flyer *flyer)
{
    static flight_model *const models[UFO_FLIGHTS] = {
        [UFO_BALLISTIC] = ballistic, [UFO_ARC] = arc, [UFO_PHYSICS] = physics};
    return models[flyer->launch.flight](flyer);
}
