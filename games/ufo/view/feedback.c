/* Particles and sounds for arrivals, trails, hits and misses. */
#include "ufo/view/feedback.h"

#include "ufo/view/outlines.h"
#include "ufo/view/saucer.h"
#include "ufo/view/scenery.h"

#include <playhouse/effects.h>
#include <playhouse/paint.h>

#define WARP PH_RGB(0xBFF0FF)
#define DUST PH_RGB(0xCDBB94)

static const ph_sound warp_in = {
    .tones = {{PH_SINE, 260, 920, 0.16F, .attack = 0.03F, .volume = 0.22F},
              {PH_AIR, 1800, 4200, 0.14F, .attack = 0.05F, .volume = 0.1F}}};
static const ph_sound warp_out = {.tones = {{PH_TRIANGLE, 760, 190, 0.24F, .volume = 0.2F}}};
static const ph_sound ping = {
    .tones = {{PH_BELL, 880, .seconds = 0.35F, .delay = 0.03F, .volume = 0.3F}}};
static const ph_sound whiff = {
    .tones = {{PH_AIR, 2600, 500, 0.22F, .delay = 0.04F, .volume = 0.16F}}};
static const ph_sound pop = {.tones = {{PH_NOISE, 3000, 900, 0.07F, .volume = 0.6F},
                                       {PH_SAW, 233, 220, 0.14F, .delay = 0.08F, .volume = 0.22F},
                                       {PH_SAW, 175, 147, 0.3F, .delay = 0.22F, .volume = 0.22F}}};
static const ph_sound clink = {.tones = {{PH_BELL, 1480, .seconds = 0.12F, .volume = 0.2F}}};

static void sound_at(const ufo_layout *layout, const ph_sound *sound, ph_vec3 at, ph_voice voice)
{
    at.z -= layout->ahead * ufo_far_side(&layout->field);
    voice.pan = ph_clamp(ufo_project(&layout->frustum, at).x / layout->squeeze, -1, 1) * 0.7F;
    ph_play_voice(layout->scene, sound, voice);
}

void ufo_strike_ground(const ufo_layout *layout, ph_vec3 at, float size)
{
    ph_scene *scene = layout->scene;
    at.y = UFO_SURFACE + 0.03F;
    ph_voice voice = {.volume = ph_min(0.3F * size, 0.6F)};
    if (ufo_is_water(&layout->field, at)) {
        ph_emit(scene, &(ph_burst){PH_SPLASH, at, .count = 26, .speed = 3.5F + 1.5F * size,
                                   .size = 0.08F + 0.04F * size});
        ph_emit(scene, &(ph_burst){PH_RIPPLE, at, .size = 3.5F * size, .seconds = 1.2F});
        sound_at(layout, &ph_sound_splash, at, voice);
    } else {
        ph_emit(scene, &(ph_burst){PH_SMOKE, at, .color = DUST, .count = 7, .speed = 1.5F * size,
                                   .size = 0.7F * size, .seconds = 0.7F});
        sound_at(layout, &ph_sound_thud, at, voice);
    }
}

static void warp(const ufo_layout *layout, ph_vec3 at, float size, const ph_sound *sound)
{
    ph_emit(layout->scene,
            &(ph_burst){PH_FLASH, at, .color = WARP, .size = 1.9F * size, .seconds = 0.3F});
    sound_at(layout, sound, at, (ph_voice){0});
}

void ufo_show_arriving(const ufo_layout *layout, const ufo_flyer *flyer)
{
    ph_vec3 at = ufo_drawn(layout, flyer->launch.from);
    float size = ph_min(ufo_drawn_size(layout, flyer), 6);
    if (at.y < UFO_FLOOR + 1)
        ufo_strike_ground(layout, at, size * 0.6F);
    warp(layout, at, size, &warp_in);
}

void ufo_show_flying(const ufo_layout *layout, const ufo_flyer *flyer)
{
    const ufo_body *body = &flyer->body;
    ph_vec3 at = ufo_drawn(layout, body->position);
    float radius = ufo_drawn_size(layout, flyer) / 2;
    if (body->bounced)
        ufo_strike_ground(layout, at, radius * 1.4F);
    if (body->bumped) {
        ph_emit(layout->scene, &(ph_burst){PH_SPARKS, at, .count = 8, .seconds = 0.3F});
        sound_at(layout, &clink, at, (ph_voice){0});
    }
    bool moving = ph_length(body->velocity) > 2.5F || flyer->launch.flight < UFO_STRAIGHT;
    if (flyer->age % 2 == 0 && moving && !flyer->closed && !ufo_is_decoy(flyer->launch.disc)) {
        /* Behind the disc as the player sees it, so that it never hides it. */
        ph_vec3 tail = ph_add(at, ph_times(layout->frustum.forward, radius));
        ph_emit(layout->scene,
                &(ph_burst){PH_SMOKE, tail,
                            .color = ph_color_fade(
                                ph_color_mix(flyer->launch.disc->color, PH_WHITE, 0.6F), 0.75F),
                            .count = 1, .speed = 0.05F, .size = 0.62F * radius, .seconds = 0.5F});
    }
}

/* The disc goes back to its pool. A copy that cannot be hit shrinks away in its place. */
static void shrink_away(const ufo_layout *layout, const ufo_flyer *flyer, ph_node hull, ph_vec3 at)
{
    const float seconds = 0.2F;
    ph_scene *scene = layout->scene;
    ph_node copy = ufo_spawn_prop(scene, flyer->launch.disc, ufo_drawn_size(layout, flyer));
    ph_teleport(scene, copy, at);
    ph_set_rotation(scene, copy, ph_rotation(scene, hull));
    ph_run(scene, copy,
           PH_SEQUENCE(
               PH_PARALLEL(ph_move_by(ph_times(ufo_drawn_velocity(layout, flyer->body.velocity),
                                               seconds / 2),
                                      .seconds = seconds, .ease = PH_EASE_OUT),
                           ph_scale_to(ph_v3(0.01F, 0.01F, 0.01F), .seconds = seconds)),
               ph_remove_self()));
}

void ufo_show_leaving(const ufo_layout *layout, const ufo_flyer *flyer, ph_node hull)
{
    ph_vec3 at = ufo_drawn(layout, ph_position(layout->scene, flyer->node));
    shrink_away(layout, flyer, hull, at);
    if (at.y < UFO_FLOOR + 0.1F)
        ufo_strike_ground(layout, at, ufo_drawn_size(layout, flyer));
    else
        warp(layout, at, ufo_drawn_size(layout, flyer), &warp_out);
}

/* Up a major pentatonic scale, so that a run of hits plays a tune. */
static float streak_semitones(int streak)
{
    static const float scale[] = {0, 0, 2, 4, 7, 9, 12, 14, 16};
    return scale[ph_min_int(streak, PH_COUNT(scale) - 1)];
}

/* The dome pops off whole, pilot and all. */
static void eject_pilot(const ufo_layout *layout, ph_node hull, ph_vec3 drift)
{
    const float seconds = 0.75F;
    ph_scene *scene = layout->scene;
    ph_node pilot = ph_spawn(scene, &(ph_prefab){.position = ph_world_position(scene, hull),
                                                 .scale = ph_scale(scene, hull),
                                                 .mesh = &ufo_dome,
                                                 .style = PH_NO_SHADOW});
    ph_set_rotation(scene, pilot, ph_rotation(scene, hull));
    float roll = drift.x * layout->frustum.right.x > 0 ? -400 : 400;
    ph_run(scene, pilot,
           PH_SEQUENCE(
               PH_PARALLEL(
                   ph_throw(ph_v3(drift.x * 1.5F, 11, drift.z), .gravity = 26, .seconds = seconds),
                   ph_rotate_by(ph_v3(0, 0, roll), .seconds = seconds),
                   ph_scale_to(ph_v3(0.01F, 0.01F, 0.01F), .seconds = seconds, .ease = PH_EASE_IN)),
               ph_remove_self()));
}

static void land_wreck(ph_scene *scene, ph_node wreck, void *layout)
{
    ufo_strike_ground(layout, ph_position(scene, wreck), 0.6F * ph_scale(scene, wreck).x);
}

/* The hull tumbles down, trailing smoke. */
static void drop_wreck(ufo_layout *layout, ph_node hull, ph_vec3 drift)
{
    ph_scene *scene = layout->scene;
    ph_vec3 scale = ph_times(ph_scale(scene, hull), 0.7F);
    ph_node wreck = ph_spawn(
        scene, &(ph_prefab){.position = ph_world_position(scene, hull),
                            .scale = scale,
                            .mesh = &ufo_hull,
                            .color = ph_color_mix(ph_color_of(scene, hull), PH_NIGHT, 0.55F),
                            .style = PH_NO_SHADOW});
    ph_start_trail(scene, &(ph_trail){wreck, 0x50505AA0, .width = 0.3F * scale.x, .seconds = 0.35F,
                                      .matte = true});
    ph_run(scene, wreck, PH_FOREVER(ph_rotate_by(ph_v3(360, 0, 360), .seconds = 1.1F)));
    ph_run(scene, wreck,
           PH_SEQUENCE(ph_throw(ph_v3(drift.x, 2, 0), .gravity = 30, .floor = UFO_SURFACE),
                       ph_call(land_wreck, layout), ph_remove_self()));
}

void ufo_show_dent(const ufo_layout *layout, ph_node hull, bool beam)
{
    ph_vec3 at = ph_world_position(layout->scene, hull);
    ph_emit(layout->scene, &(ph_burst){PH_SPARKS, at, .color = WARP, .count = beam ? 4 : 26,
                                       .speed = 12, .seconds = 0.3F});
    sound_at(layout, &clink, at, (ph_voice){.volume = beam ? 0.4F : 1.5F});
    if (!beam) {
        ph_play_sound(layout->scene, &ph_sound_shot);
        ph_emit(layout->scene,
                &(ph_burst){PH_DEBRIS, at, .color = WARP, .count = 16, .size = 0.3F});
    }
}

void ufo_show_hit(ufo_layout *layout, const ufo_flyer *flyer, ph_node hull, int points, int streak)
{
    ph_scene *scene = layout->scene;
    const ufo_disc *disc = flyer->launch.disc;
    ph_vec3 at = ph_world_position(scene, hull);
    /* Small discs burst larger than they are, since they are the harder to hit. */
    float size = 0.6F + 0.6F * ph_min(ufo_drawn_size(layout, flyer), 6);
    ph_vec3 drift = ph_times(ufo_drawn_velocity(layout, flyer->body.velocity), 0.3F);
    ph_play_sound(scene, &ph_sound_shot);
    ph_emit(scene, &(ph_burst){PH_DEBRIS, at, drift, disc->color, .count = 40, .speed = 4.2F * size,
                               .size = 0.19F * size, .seconds = 1.1F});
    ph_float_text(scene, ph_add(at, ph_v3(0, 0.5F * size, 0)), points < 0 ? PH_BAD : PH_GOLD, "%+d",
                  points);
    if (ufo_is_decoy(disc)) {
        ph_emit(scene, &(ph_burst){PH_FLASH, at, .color = PH_BAD, .size = 3 * size});
        sound_at(layout, &pop, at, (ph_voice){0});
        ph_shake(scene, 0.5F);
        return;
    }
    ph_emit(scene, &(ph_burst){PH_FLASH, at, .color = PH_RGB(0xFFE9B0), .size = 2.7F * size,
                               .seconds = 0.28F});
    ph_emit(scene, &(ph_burst){PH_SPARKS, at, drift, ph_color_mix(disc->color, PH_GOLD, 0.6F),
                               .count = 18, .speed = 10 * size, .seconds = 0.45F});
    ph_emit(scene, &(ph_burst){PH_SMOKE, at, ph_times(drift, 0.3F),
                               ph_color_fade(ph_color_mix(disc->color, PH_WHITE, 0.4F), 0.7F),
                               .count = 5, .speed = size, .size = 0.8F * size, .seconds = 0.7F});
    if (!ufo_outline_is_whole(disc)) {
        eject_pilot(layout, hull, drift);
        drop_wreck(layout, hull, drift);
    }
    sound_at(layout, &ph_sound_explosion, at,
             (ph_voice){.semitones = 6 - 3 * size, .volume = 0.8F});
    sound_at(layout, &ping, at, (ph_voice){.semitones = streak_semitones(streak)});
    ph_shake(scene, 0.18F);
}

void ufo_show_miss(const ufo_layout *layout, ph_vec3 at, int points)
{
    ph_play_sound(layout->scene, &ph_sound_shot);
    ph_vec3 eye = ufo_drawn(layout, layout->frustum.eye);
    ph_ray ray = {eye, ph_normalize(ph_sub(at, eye))};
    float drop = ray.origin.y - UFO_SURFACE;
    if (-ray.direction.y * (UFO_BACK + fabsf(layout->frustum.eye.z)) > drop) {
        at = ph_ray_at(ray, drop / -ray.direction.y);
        ufo_strike_ground(layout, at, 0.5F);
    } else {
        ph_emit(layout->scene,
                &(ph_burst){PH_SMOKE, at, .color = ph_color_fade(PH_RGB(0x5B6478), 0.55F),
                            .count = 4, .speed = 0.6F, .size = 0.45F, .seconds = 0.5F});
        sound_at(layout, &whiff, at, (ph_voice){0});
    }
    if (points != 0)
        ph_float_text(layout->scene, at, PH_BAD, "%+d", points);
}

void ufo_show_victory(const ufo_layout *layout)
{
    for (int side = -1; side <= 1; side += 2)
        ph_emit(layout->scene,
                &(ph_burst){PH_CONFETTI,
                            ufo_drawn(layout, ufo_unproject(&layout->frustum,
                                                            ph_v3(0.72F * (float)side, 0, 19))),
                            ph_v3(0, 5, 0), .count = 90, .speed = 7, .seconds = 4});
}
