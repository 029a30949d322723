/* Launches discs, moves them each tick, and decides when they have escaped. */
#include "ufo/discs.h"

#include "ufo/flight.h"

enum { FLEEING_TICKS = 24 };

const ph_topic ufo_disc_launched = {"disc launched"};
const ph_topic ufo_disc_escaped = {"disc escaped"};
const ph_topic ufo_disc_leaving = {"disc leaving"};
const ph_topic ufo_discs_moved = {"discs moved"};
const ph_topic ufo_field_changed = {"field changed"};

static void take_back(ufo_discs *discs, const ufo_flyer *flyer)
{
    ph_publish(discs->scene, &ufo_disc_leaving, flyer);
    ph_return(discs->factory, flyer->node);
}

static void escape(ph_scene *scene, ph_node node, void *user)
{
    (void)user;
    ufo_discs *discs = ufo_discs_of(scene);
    const ufo_flyer *flyer = ph_factory_data(discs->factory, node);
    if (!flyer)
        return;
    ph_publish(scene, &ufo_disc_escaped, flyer);
    take_back(discs, flyer);
}

static void step_physics(ph_scene *scene, void *self)
{
    (void)scene;
    ufo_discs *discs = self;
    if (discs->stopped > 0)
        return;
    ufo_body *bodies[UFO_MOST_FLYING];
    int count = 0;
    for (int i = 0; i < ufo_flying(discs); i++) {
        ufo_flyer *flyer = ufo_flyer_at(discs, i);
        if (flyer->launch.flight == UFO_PHYSICS)
            bodies[count++] = &flyer->body;
    }
    ufo_physics_step(&discs->grid, &discs->physics, bodies, count);
}

static void update(ufo_discs *discs, ufo_flyer *flyer)
{
    ufo_body *body = &flyer->body;
    if (flyer->launch.flight != UFO_PHYSICS) {
        ph_vec3 position = ph_position(discs->scene, flyer->node);
        body->velocity = ph_times(ph_sub(position, body->position), PH_TICK_RATE);
        body->position = position;
    }
    flyer->age++;
    bool within = ufo_within_field(&discs->frustum, body->position);
    flyer->ticks_within += within;
    if ((flyer->ticks_within > 0 && !within && !flyer->leader) || flyer->age >= flyer->last_age)
        escape(discs->scene, flyer->node, NULL);
}

static void hold_actions(const ufo_discs *discs, const ufo_flyer *flyer)
{
    ph_set_paused(discs->scene, flyer->flight, discs->stopped > 0);
    ph_set_paused(discs->scene, flyer->acting, discs->stopped > 0 || discs->slowed > 0);
}

static void fly(ufo_discs *discs, ufo_flyer *flyer)
{
    ph_action flight = ufo_flight_of(flyer);
    flight.on_done = escape;
    flyer->flight = ph_run(discs->scene, flyer->node, flight);
    hold_actions(discs, flyer);
}

void ufo_redirect_disc(ufo_discs *discs, ufo_flyer *flyer)
{
    ph_cancel(discs->scene, flyer->flight);
    flyer->launch.velocity = flyer->body.velocity;
    fly(discs, flyer);
}

/* Along the same path. */
static void change_speed(ufo_flyer *flyer, float factor)
{
    ufo_scale_launch(&flyer->launch, 1, factor);
    flyer->body.velocity = ph_times(flyer->body.velocity, factor);
    flyer->body.gravity = flyer->launch.gravity;
    flyer->body.wind = flyer->launch.wind;
}

static void set_time(ufo_discs *discs, int stopped, int slowed)
{
    bool speed_changes = (slowed > 0) != (discs->slowed > 0);
    discs->stopped = stopped;
    discs->slowed = slowed;
    for (int i = 0; i < ufo_flying(discs); i++) {
        ufo_flyer *flyer = ufo_flyer_at(discs, i);
        hold_actions(discs, flyer);
        if (speed_changes) {
            change_speed(flyer, slowed > 0 ? 1.0F / UFO_SLOWNESS : UFO_SLOWNESS);
            ufo_redirect_disc(discs, flyer);
        }
    }
}

void ufo_stop_time(ufo_discs *discs, int ticks)
{
    set_time(discs, ph_max_int(ticks, discs->stopped), discs->slowed);
}

void ufo_slow_time(ufo_discs *discs, int ticks) { set_time(discs, discs->stopped, ticks); }

static void update_all(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    ufo_discs *discs = user;
    if (discs->stopped > 0) {
        set_time(discs, discs->stopped - 1, discs->slowed);
    } else {
        for (int i = ufo_flying(discs) - 1; i >= 0; i--)
            update(discs, ufo_flyer_at(discs, i));
        if (discs->slowed > 0)
            set_time(discs, 0, discs->slowed - 1);
    }
    ph_publish(scene, &ufo_discs_moved, discs);
}

static void open_discs(ph_scene *scene, void *self)
{
    static const ph_prefab plain = {.tag = "disc"};
    ufo_discs *discs = self;
    discs->scene = scene;
    discs->saucer = discs->balloon = &plain;
    discs->factory = ph_factory_create(scene, &(ph_factory_desc){.prefab = &plain,
                                                                 .capacity = UFO_MOST_FLYING,
                                                                 .data_size = sizeof(ufo_flyer)});
    ph_run(scene, PH_NO_NODE, PH_FOREVER(ph_delay(PH_TICK_SECONDS), ph_call(update_all, discs)));
}

ufo_discs *ufo_discs_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(ufo_discs), open_discs, .before_step = step_physics};
    return ph_service_of(scene, &service);
}

void ufo_set_field(ufo_discs *discs, const ufo_rules *rules)
{
    discs->field = rules->field;
    discs->physics = rules->physics;
    discs->frustum = ufo_frustum_for(&rules->field);
    ph_publish(discs->scene, &ufo_field_changed, discs);
}

/* `start` has the launch, the number, and what ties the disc to its maker. */
static void take_off(ufo_discs *discs, const ufo_flyer *start)
{
    const ufo_launch *launch = &start->launch;
    const ph_prefab *prefab = ufo_is_decoy(launch->disc) ? discs->balloon : discs->saucer;
    ph_node node = ph_take_as(discs->factory, prefab, launch->from);
    ufo_flyer *flyer = ph_factory_data(discs->factory, node);
    if (!flyer)
        return;
    *flyer = *start;
    flyer->node = node;
    flyer->body = ufo_body_from(launch);
    flyer->last_age += UFO_LONGEST_FLIGHT * PH_TICK_RATE;
    if (ufo_waits(launch))
        flyer->last_age += (int)(launch->disc->stay * PH_TICK_RATE);
    flyer->chance = launch->from;
    flyer->health = launch->disc->health + (launch->disc->behaviour == UFO_SHIELDED);
    if (launch->disc->sway > 0)
        flyer->phase = ph_random_float(ph_scene_random(discs->scene), 0, 2 * PH_PI);
    if (discs->slowed > 0)
        change_speed(flyer, 1.0F / UFO_SLOWNESS);
    ph_publish(discs->scene, &ufo_disc_launched, flyer);
    fly(discs, flyer);
}

void ufo_launch_disc(ufo_discs *discs, const ufo_launch *launch, int number)
{
    take_off(discs, &(ufo_flyer){.launch = *launch, .number = number});
}

void ufo_make_disc(ufo_discs *discs, const ufo_launch *launch, const ufo_flyer *maker, ph_vec3 slot)
{
    bool follows = launch->flight == UFO_FOLLOWING;
    take_off(discs, &(ufo_flyer){.launch = *launch,
                                 .last_age = follows ? maker->last_age - maker->age : 0,
                                 .number = UFO_MOST_IN_ROUND + ++discs->made,
                                 .generation = maker->generation + 1,
                                 .leader = follows ? maker : NULL,
                                 .slot = slot});
}

ufo_flyer *ufo_find_disc(const ufo_discs *discs, int number)
{
    for (int i = 0; i < ufo_flying(discs); i++)
        if (ufo_flyer_at(discs, i)->number == number)
            return ufo_flyer_at(discs, i);
    return NULL;
}

void ufo_hurry_discs_away(ufo_discs *discs)
{
    for (int i = 0; i < ufo_flying(discs); i++) {
        ufo_flyer *flyer = ufo_flyer_at(discs, i);
        if (flyer->last_age > flyer->age + FLEEING_TICKS)
            flyer->last_age = flyer->age + FLEEING_TICKS;
    }
}

void ufo_clear_discs(ufo_discs *discs)
{
    while (ufo_flying(discs) > 0)
        take_back(discs, ufo_flyer_at(discs, ufo_flying(discs) - 1));
    discs->stopped = discs->slowed = discs->made = 0;
}
