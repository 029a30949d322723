/* Particles, sounds and props for each behaviour. */
#include "ufo/view/threats.h"

#include "ufo/flight.h"
#include "ufo/run.h"
#include "ufo/view/feedback.h"
#include "ufo/view/outlines.h"
#include "ufo/view/saucer.h"
#include "ufo/view/scenery.h"

#include <playhouse/effects.h>
#include <playhouse/paint.h>

#define FLAME PH_RGB(0xFF9A3C)
#define SOOT ((ph_color)0x3A3A48C0)

static const ph_sound charge = {
    .tones = {{PH_TRIANGLE, 300, 1100, 0.5F, .attack = 0.35F, .volume = 0.16F}}};
static const ph_sound zap = {.tones = {{PH_SAW, 900, 160, 0.22F, .volume = 0.16F}}};
static const ph_sound siren = {.tones = {{PH_SAW, 82, 110, 1.2F, .attack = 0.4F, .volume = 0.3F},
                                         {PH_SAW, 110, 73, 1.2F, .delay = 1, .volume = 0.3F}}};
static const ph_sound winding_down = {.tones = {{PH_SINE, 880, 110, 1, .volume = 0.35F},
                                                {PH_BELL, 1320, .seconds = 1, .volume = 0.25F}}};
static const ph_sound bleat = {.tones = {{PH_SAW, 420, 390, 0.12F, .volume = 0.14F},
                                         {PH_SAW, 410, 340, 0.3F, .delay = 0.1F, .volume = 0.14F}}};

static ph_vec3 cube_of(float size) { return ph_v3(size, size, size); }

static void explode(ph_scene *scene, ph_vec3 at, float size)
{
    ph_emit(scene, &(ph_burst){PH_GLOW, at, .color = FLAME, .count = 8, .speed = size,
                               .size = 0.5F * size, .seconds = 0.5F});
    ph_emit(scene, &(ph_burst){PH_SPARKS, at, .color = PH_GOLD, .count = 24, .speed = 5 * size});
    ph_emit(scene, &(ph_burst){PH_SMOKE, at, .color = SOOT, .count = 4, .speed = 0.6F * size,
                               .size = 0.4F * size});
    ph_play_voice(scene, &ph_sound_explosion, (ph_voice){.semitones = -size});
    ph_shake(scene, ph_min(0.12F * size, 1));
}

/* ---- Warnings ---- */

static void on_coming(ph_scene *scene, const void *event, void *layout)
{
    const ufo_launch *launch = event;
    ph_emit(scene, &(ph_burst){PH_GLOW, ufo_drawn(layout, launch->from), .color = PH_RGB(0xC9A2FF),
                               .count = 6, .speed = 1, .size = 1.3F,
                               .seconds = 1.5F * UFO_NOTICE_TICKS / PH_TICK_RATE});
}

static void on_warned(ph_scene *scene, const void *flyer, void *layout)
{
    (void)flyer;
    (void)layout;
    ph_play_sound(scene, &charge);
}

static void on_acted(ph_scene *scene, const void *event, void *layout)
{
    const ufo_flyer *flyer = event;
    ph_emit(scene, &(ph_burst){PH_SPARKS, ufo_drawn(layout, flyer->body.position),
                               .color = flyer->launch.disc->color, .count = 14, .seconds = 0.3F});
    ph_play_sound(scene, &zap);
}

static void on_damaged(ph_scene *scene, const void *event, void *layout)
{
    const ufo_flyer *ship = event;
    ph_vec3 at = ufo_drawn(layout, ship->body.position);
    explode(scene, at, 7);
    ph_emit(scene, &(ph_burst){PH_DEBRIS, at, .color = ship->launch.disc->color, .count = 40,
                               .speed = 12, .size = 0.7F});
    ph_play_sound(scene, &siren);
}

void ufo_watch_threats(ph_scene *scene, ufo_layout *layout)
{
    ph_subscribe(scene, &ufo_disc_coming, on_coming, layout);
    ph_subscribe(scene, &ufo_disc_warned, on_warned, layout);
    ph_subscribe(scene, &ufo_disc_acted, on_acted, layout);
    ph_subscribe(scene, &ufo_mothership_damaged, on_damaged, layout);
}

/* ---- In flight ---- */

void ufo_show_threat_arriving(const ufo_layout *layout, const ufo_flyer *flyer, ph_node hull)
{
    static const ph_prefab sheep = {.name = "sheep", .mesh = &ufo_sheep};
    static const ph_prefab beam = {
        .name = "beam", .mesh = &ph_cone, .color = 0xC8FF9A58, .style = PH_UNLIT | PH_NO_SHADOW};
    ph_scene *scene = layout->scene;
    ufo_behaviour behaviour = ufo_behaviour_of(flyer);
    if (behaviour == UFO_ABDUCTOR) {
        ph_spawn_in(scene, flyer->node, &sheep);
        ph_spawn_in(scene, flyer->node, &beam);
    } else if (behaviour == UFO_MOTHERSHIP) {
        ph_play_sound(scene, &siren);
        ph_shake(scene, 0.5F);
    } else if (behaviour == UFO_SHIELDED &&
               (flyer->launch.to.x - flyer->launch.from.x) * layout->frustum.right.x < 0) {
        /* The shield is in front. */
        ph_set_rotation(scene, ph_find(scene, hull, "outline"), ph_quat_euler(ph_v3(0, 0, 180)));
    }
}

/* The sheep waits under the abductor's target, and rises as its time runs out. */
static void lift_sheep(const ufo_layout *layout, const ufo_flyer *flyer)
{
    ph_scene *scene = layout->scene;
    float lifted = ufo_time_used(flyer);
    float size = ufo_drawn_size(layout, flyer);
    ph_vec3 top = ufo_drawn(layout, flyer->body.position);
    ph_vec3 foot = flyer->launch.flight == UFO_HOVER ? ufo_drawn(layout, flyer->launch.to) : top;
    foot.y = UFO_SURFACE;
    ph_node sheep = ph_find(scene, flyer->node, "sheep");
    ph_node beam = ph_find(scene, flyer->node, "beam");
    ph_set_position(scene, sheep, ph_sub(ph_mix(foot, top, 0.85F * lifted), flyer->body.position));
    ph_set_scale(scene, sheep, cube_of(3.6F * size * ph_smoothstep(-1, 12, (float)flyer->age)));
    ph_set_rotation(scene, sheep, ph_quat_euler(ph_v3(0, 20, 30 * ph_sin(12 * lifted))));
    ph_set_hidden(scene, beam, lifted == 0);
    ph_set_position(scene, beam,
                    ph_sub(ph_v3(top.x, (top.y + foot.y) / 2, top.z), flyer->body.position));
    ph_set_scale(scene, beam, ph_v3(1.4F * size, ph_max(top.y - foot.y, 0.1F), 1.4F * size));
}

void ufo_show_threat_flying(const ufo_layout *layout, const ufo_flyer *flyer, ph_node hull)
{
    ph_scene *scene = layout->scene;
    ph_vec3 at = ph_world_position(scene, hull);
    float size = ufo_drawn_size(layout, flyer);
    bool due = ph_scene_time(scene) / PH_TICK % 5 == 0;
    switch (ufo_behaviour_of(flyer)) {
    case UFO_ABDUCTOR:
        lift_sheep(layout, flyer);
        break;
    case UFO_SHIELDED:
        ph_set_hidden(scene, ph_find(scene, hull, "outline"), !ufo_has_shield(flyer));
        break;
    case UFO_GHOST:
    case UFO_GOLDEN:
        ph_set_hidden(scene, hull, flyer->closed);
        if (due)
            ph_emit(scene, &(ph_burst){PH_GLOW, at, .color = flyer->launch.disc->color, .count = 2,
                                       .speed = 1.5F, .size = 0.25F * size, .seconds = 0.5F});
        break;
    case UFO_MOTHERSHIP:
        /* It smokes more with each phase. */
        for (int i = 0; due && i < ufo_phase_of(flyer); i++)
            ph_emit(scene, &(ph_burst){PH_SMOKE,
                                       ph_add(at, ph_times(ph_v3(i ? 0.3F : -0.3F, 0.1F, 0), size)),
                                       ph_v3(0, 3, 0), SOOT, .count = 1, .size = 0.12F * size});
        break;
    default:
        break;
    }
}

/* ---- Downed ---- */

static void drop_sheep(ph_scene *scene, ph_node sheep)
{
    ph_set_parent(scene, sheep, PH_NO_NODE);
    ph_vec3 at = ph_position(scene, sheep);
    ph_run(
        scene, sheep,
        PH_SEQUENCE(PH_PARALLEL(ph_move_to(ph_v3(at.x, UFO_SURFACE, at.z), .seconds = 0.9F,
                                           .ease = PH_EASE_BOUNCE),
                                ph_rotate_to(ph_v3(0, 20, 0), .seconds = 0.5F)),
                    ph_play(&bleat),
                    PH_REPEAT(3, ph_jump_by(ph_v3(1, 0, -0.4F), .height = 0.7F, .seconds = 0.3F)),
                    ph_scale_to(cube_of(0.001F), .seconds = 0.2F), ph_remove_self()));
}

static void burst_on_hull(ph_scene *scene, ph_node wreck, void *user)
{
    (void)user;
    ph_transform hull = ph_world_transform(scene, wreck);
    ph_vec3 port = ufo_ports[ph_scene_time(scene) / PH_TICK / 8 % UFO_PORTS];
    explode(scene, ph_transform_point(&hull, port), 4);
}

static void crash(ph_scene *scene, ph_node wreck, void *layout)
{
    ph_vec3 at = ph_position(scene, wreck);
    float size = ph_scale(scene, wreck).x;
    explode(scene, at, 0.7F * size);
    if (!ufo_reduces_motion(scene))
        ph_emit(scene,
                &(ph_burst){PH_FLASH, at, .color = FLAME, .size = 2 * size, .seconds = 0.7F});
    ph_emit(scene, &(ph_burst){PH_DEBRIS, at, ph_v3(0, 9, 0), ph_color_of(scene, wreck),
                               .count = 90, .speed = size, .size = 0.06F * size, .seconds = 2});
    ufo_strike_ground(layout, at, 0.5F * size);
}

/* It bursts all over, less than three times a second, and keels over into the ground. */
static void show_finale(ufo_layout *layout, const ufo_flyer *ship, ph_node hull)
{
    const float seconds = 2.4F;
    ph_scene *scene = layout->scene;
    ph_node wreck = ufo_spawn_prop(scene, ship->launch.disc, ufo_drawn_size(layout, ship));
    ph_vec3 at = ph_world_position(scene, hull);
    ph_teleport(scene, wreck, at);
    ph_set_rotation(scene, wreck, ph_rotation(scene, hull));
    ph_run(scene, wreck,
           PH_SEQUENCE(
               PH_PARALLEL(PH_REPEAT(6, ph_delay(seconds / 6.5F), ph_call(burst_on_hull, NULL)),
                           ph_move_to(ph_v3(at.x / 2, UFO_SURFACE + 1, at.z),
                                      .seconds = seconds + 0.2F, .ease = PH_EASE_IN),
                           ph_rotate_by(ph_v3(0, 0, at.x > 0 ? 32 : -32), .seconds = seconds)),
               ph_call(crash, layout), ph_remove_self()));
}

void ufo_show_threat_downed(ufo_layout *layout, const ufo_flyer *flyer, ph_node hull)
{
    ph_scene *scene = layout->scene;
    ph_vec3 at = ph_world_position(scene, hull);
    switch (ufo_behaviour_of(flyer)) {
    case UFO_ABDUCTOR:
        drop_sheep(scene, ph_find(scene, flyer->node, "sheep"));
        break;
    case UFO_BOMB:
        explode(scene, at, flyer->launch.disc->reach * sqrtf(layout->squeeze));
        break;
    case UFO_GOLDEN:
        ph_emit(scene, &(ph_burst){PH_CONFETTI, at, .color = PH_GOLD, .count = 50, .speed = 9});
        ph_play_sound(scene, &winding_down);
        break;
    case UFO_LEADER:
    case UFO_WEAK_POINT:
        explode(scene, at, 3.5F);
        break;
    case UFO_MOTHERSHIP:
        show_finale(layout, flyer, hull);
        break;
    default:
        break;
    }
}
