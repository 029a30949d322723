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

bool ufo_waits(const ufo_launch *launch)
{
    return launch->flight == UFO_HOVER || launch->flight == UFO_STILL;
}

/* Seconds to its target, at the disc's own speed. */
static float trip_of(const ufo_launch *launch)
{
    if (launch->flight == UFO_STILL)
        return 0;
    return ph_max(ph_distance(launch->from, launch->to) / launch->disc->speed, PH_TICK_SECONDS);
}

float ufo_time_used(const ufo_flyer *flyer)
{
    const ufo_launch *launch = &flyer->launch;
    if (launch->flight == UFO_STRAIGHT)
        return ph_min(flyer->clock / trip_of(launch), 1);
    float waited = flyer->clock - (launch->flight == UFO_HOVER ? trip_of(launch) : 0);
    return ph_clamp(waited / launch->disc->stay, 0, 1);
}

/* The ruler and slow time change a launch's speed, and so how fast its clock runs. */
static ufo_flyer *advanced(void *user, ph_progress progress)
{
    ufo_flyer *flyer = user;
    flyer->clock += progress.step * flyer->launch.speed / flyer->launch.disc->speed;
    return flyer;
}

/* Waves of unrelated lengths, so that the weaving cannot be learnt by heart. */
static ph_vec3 sway_of(const ufo_flyer *flyer)
{
    const ufo_disc *disc = flyer->launch.disc;
    float width = disc->sway * ph_smoothstep(0, 1, flyer->clock);
    if (flyer->launch.flight == UFO_STRAIGHT)
        return ph_v3(0, width * ph_sin(2.4F * flyer->clock + flyer->phase), 0);
    float turn = flyer->clock * disc->speed / (disc->sway + 10);
    float x = 0.7F * ph_sin(turn + flyer->phase) + 0.3F * ph_sin(2.3F * turn);
    return ph_v3(width * x, 0.35F * width * ph_sin(1.37F * turn + 2 * flyer->phase), 0);
}

static bool follow_path(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    const ufo_flyer *flyer = advanced(user, progress);
    const ufo_launch *launch = &flyer->launch;
    float along = launch->flight == UFO_STILL ? 0 : ph_min(flyer->clock / trip_of(launch), 1);
    if (launch->flight == UFO_HOVER)
        along = ph_eased(PH_EASE_OUT, along);
    ph_vec3 at = ph_add(ph_mix(launch->from, launch->to, along), sway_of(flyer));
    ph_set_position(scene, node, ph_v3(at.x, ph_max(at.y, UFO_FLOOR), at.z));
    return ufo_time_used(flyer) < 1;
}

static ph_action path(ufo_flyer *flyer) { return ph_custom(follow_path, .user = flyer); }

/* A formation unfolds from its leader. A bomb's guards circle it, and close in now and then. */
static bool follow_leader(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    const ufo_flyer *flyer = advanced(user, progress);
    if (!flyer->leader)
        return false;
    const ufo_launch *leader = &flyer->leader->launch;
    ph_vec3 slot = flyer->slot;
    float spread = leader->disc->reach * ph_smoothstep(0, 0.8F, flyer->clock);
    if (leader->disc->behaviour == UFO_BOMB) {
        slot = ph_rotate(ph_quat_about(ph_v3(0, 0, 1), 40 * flyer->clock), slot);
        spread *= 1.02F + 0.3F * ph_cos(1.9F * (flyer->clock - 1.2F));
    }
    bool on_hull = flyer->launch.disc->behaviour == UFO_WEAK_POINT;
    ph_vec3 offset = ph_times(slot, on_hull ? leader->size : spread);
    ph_set_position(scene, node, ph_add(ph_position(scene, flyer->leader->node), offset));
    return !on_hull || ufo_time_used(flyer) < 1;
}

static ph_action following(ufo_flyer *flyer) { return ph_custom(follow_leader, .user = flyer); }

ph_action ufo_flight_of(ufo_flyer *flyer)
{
    static flight_model *const models[UFO_FLIGHTS] = {
        [UFO_BALLISTIC] = ballistic, [UFO_ARC] = arc,    [UFO_PHYSICS] = physics,
        [UFO_STRAIGHT] = path,       [UFO_HOVER] = path, [UFO_STILL] = path,
        [UFO_FOLLOWING] = following};
    return models[flyer->launch.flight](flyer);
}
