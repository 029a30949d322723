#include "ufo/discs.h"

#include "ufo/flight.h"
#include "ufo/view/feedback.h"
#include "ufo/view/saucer.h"
#include "ufo/view/scenery.h"

/* With more discs than this in the air, their comings and goings would be a blur and a din. */
enum { CROWD = 16, GLOW_TICKS = 12, FLEEING_TICKS = 24 };

static const float hover_glow = 0.3F;

const ph_topic ufo_disc_escaped = {"disc escaped"};

static void withdraw(ufo_discs *discs, const ufo_flyer *flyer)
{
    if (ufo_flying(discs) <= CROWD)
        ufo_show_leaving(discs, flyer);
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
    withdraw(discs, flyer);
}

static void step_physics(ph_scene *scene, void *self)
{
    (void)scene;
    ufo_discs *discs = self;
    ufo_body *bodies[UFO_MOST_FLYING];
    int count = 0;
    for (int i = 0; i < ufo_flying(discs); i++) {
        ufo_flyer *flyer = ufo_flyer_at(discs, i);
        if (flyer->launch.flight == UFO_PHYSICS)
            bodies[count++] = &flyer->body;
    }
    ufo_air_step(&discs->air, &discs->physics, bodies, count);
}

static void pose(const ufo_discs *discs, const ufo_flyer *flyer)
{
    ph_vec3 to_player = ph_sub(discs->lens.eye, flyer->body.position);
    ph_set_rotation(discs->scene, flyer->node,
                    ufo_saucer_pose(flyer->launch.disc, to_player, flyer->body.velocity));
    if (flyer->age <= GLOW_TICKS && !ph_same_node(flyer->node, discs->hovered))
        ph_set_glow(discs->scene, flyer->node, 1 - (float)flyer->age / GLOW_TICKS);
}

static void tend(ufo_discs *discs, ufo_flyer *flyer)
{
    ufo_body *body = &flyer->body;
    if (flyer->launch.flight != UFO_PHYSICS) {
        ph_vec3 position = ph_position(discs->scene, flyer->node);
        body->velocity = ph_times(ph_sub(position, body->position), PH_TICK_RATE);
        body->position = position;
    }
    flyer->age++;
    bool within = ufo_within_field(&discs->lens, body->position);
    if ((flyer->entered && !within) || flyer->age >= flyer->last_age) {
        escape(discs->scene, flyer->node, NULL);
        return;
    }
    flyer->entered = within;
    pose(discs, flyer);
    if (ufo_flying(discs) <= CROWD)
        ufo_show_flying(discs, flyer);
}

static void tend_all(ph_scene *scene, ph_node node, void *user)
{
    (void)scene;
    (void)node;
    ufo_discs *discs = user;
    for (int i = ufo_flying(discs) - 1; i >= 0; i--)
        tend(discs, ufo_flyer_at(discs, i));
}

static void open_discs(ph_scene *scene, void *self)
{
    ufo_discs *discs = self;
    discs->scene = scene;
    discs->factory = ph_factory_create(scene, &(ph_factory_desc){.prefab = &ufo_saucer,
                                                                 .capacity = UFO_MOST_FLYING,
                                                                 .data_size = sizeof(ufo_flyer)});
    ph_run(scene, PH_NO_NODE, PH_FOREVER(ph_delay(PH_TICK_SECONDS), ph_call(tend_all, discs)));
}

ufo_discs *ufo_discs_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(ufo_discs), open_discs, .before_step = step_physics};
    return ph_service_of(scene, &service);
}

void ufo_set_field(ufo_discs *discs, const ufo_rules *rules)
{
    bool first = discs->lens.fov == 0;
    if (first || discs->field.ground != rules->field.ground ||
        discs->field.facing != rules->field.facing || discs->field.light != rules->field.light)
        ufo_set_scenery(discs->scene, &rules->field);
    discs->field = rules->field;
    discs->physics = rules->physics;
    discs->lens = ufo_lens_for(&rules->field);
    ufo_set_camera(discs->scene, &discs->lens);
}

void ufo_launch_disc(ufo_discs *discs, const ufo_launch *launch)
{
    ph_node node = ph_take_as(discs->factory, ufo_prefab_of(launch->disc), launch->from);
    ufo_flyer *flyer = ph_factory_data(discs->factory, node);
    if (!flyer)
        return;
    *flyer = (ufo_flyer){node, *launch, ufo_body_from(launch),
                         .last_age = UFO_LONGEST_FLIGHT * PH_TICK_RATE};
    ufo_dress(discs->scene, node, launch->disc, launch->size);
    pose(discs, flyer);
    ph_action flight = ufo_flight_of(flyer);
    flight.on_done = escape;
    ph_run(discs->scene, node, flight);
    if (ufo_flying(discs) <= CROWD)
        ufo_show_arriving(discs, flyer);
}

ufo_flyer *ufo_disc_under(ufo_discs *discs, const ph_click *click)
{
    ph_hit hit =
        ph_pick(click, (ph_filter){.layers = PH_LAYER(UFO_DISC_LAYER) | PH_LAYER(UFO_DECOY_LAYER)});
    return hit.found ? ph_factory_data(discs->factory, hit.owner) : NULL;
}

void ufo_hover_discs(ufo_discs *discs, const ph_click *click)
{
    const ufo_flyer *flyer = click ? ufo_disc_under(discs, click) : NULL;
    ph_set_glow(discs->scene, discs->hovered, 0);
    discs->hovered = flyer ? flyer->node : PH_NO_NODE;
    ph_set_glow(discs->scene, discs->hovered, hover_glow);
}

void ufo_scare_discs(ufo_discs *discs)
{
    for (int i = 0; i < ufo_flying(discs); i++) {
        ufo_flyer *flyer = ufo_flyer_at(discs, i);
        if (flyer->last_age > flyer->age + FLEEING_TICKS)
            flyer->last_age = flyer->age + FLEEING_TICKS;
    }
}

void ufo_recall_discs(ufo_discs *discs)
{
    while (ufo_flying(discs) > 0)
        withdraw(discs, ufo_flyer_at(discs, ufo_flying(discs) - 1));
}
