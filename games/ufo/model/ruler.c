/* Draws trials and launches at random, within the ranges of a ruler. */
#include "ufo/model/ruler.h"

static float draw(ph_random *random, ph_range range)
{
    return ph_random_float(random, range.low, range.high);
}

static ph_vec3 draw_point(ph_random *random, ph_range x, ph_range y, ph_range z)
{
    return ph_random_point(random, ph_v3(x.low, y.low, z.low), ph_v3(x.high, y.high, z.high));
}

static ph_vec3 pitched_up(ph_vec3 direction, float degrees)
{
    return ph_rotate(ph_quat_about(ph_cross(direction, ph_v3(0, 1, 0)), degrees), direction);
}

ufo_trial ufo_draw_trial(const ufo_ruler *ruler, ph_random *random)
{
    ufo_trial trial = {.ruler = ruler};
    float discs = ph_random_float(random, ruler->volley.low, ruler->volley.high + 1);
    trial.discs = (int)ph_min(discs, ceilf(ruler->volley.high));
    trial.wind = draw(random, ruler->wind);
    if (ruler->shots > 0)
        trial.shots = ph_max_int(ruler->shots, trial.discs);
    return trial;
}

static void aim(ufo_launch *launch, const ufo_launcher *launcher, ph_random *random)
{
    launch->from = draw_point(random, launcher->from_x, launcher->from_y, launcher->from_z);
    launch->to = draw_point(random, launcher->to_x, launcher->to_y, launcher->to_z);
    ph_vec3 direction = ph_is_zero(launcher->direction)
                            ? ph_normalize(ph_sub(launch->to, launch->from))
                            : launcher->direction;
    direction = pitched_up(direction, draw(random, launcher->angle));
    launch->velocity = ph_times(direction, launch->speed);
    if (launcher->mirror && ph_random_chance(random, 0.5F)) {
        launch->from.x = -launch->from.x;
        launch->to.x = -launch->to.x;
        launch->velocity.x = -launch->velocity.x;
    }
}

static ufo_flight flight_of(const ufo_ruler *ruler, const ufo_disc *disc)
{
    return ruler->flight ? (ufo_flight)(ruler->flight - 1) : disc->flight;
}

ufo_launch ufo_draw_launch(const ufo_rules *rules, const ufo_trial *trial, ph_random *random)
{
    const ufo_ruler *ruler = trial->ruler;
    int kind = ph_shares_choose(&ruler->discs, ph_random_float(random, 0, 1));
    int launcher = ph_shares_choose(&ruler->launchers, ph_random_float(random, 0, 1));
    const ufo_disc *disc = &rules->discs.items[kind];
    ufo_launch launch = {.disc = disc,
                         .flight = flight_of(ruler, disc),
                         .size = disc->size,
                         .speed = disc->speed,
                         .gravity = ruler->gravity,
                         .wind = trial->wind,
                         .kinds = rules->discs.items};
    aim(&launch, &rules->launchers.items[launcher], random);
    float size = draw(random, ruler->size);
    float speed = draw(random, ruler->speed);
    ufo_scale_launch(&launch, size, speed);
    return launch;
}

void ufo_scale_launch(ufo_launch *launch, float size, float speed)
{
    launch->size *= size;
    launch->speed *= speed;
    launch->velocity = ph_times(launch->velocity, speed);
    launch->wind *= speed;
    launch->gravity *= speed * speed;
}

static bool launch_has(const ufo_ruler *ruler, const ufo_disc *disc, ufo_trait trait)
{
    ufo_flight flight = flight_of(ruler, disc);
    const bool traits[UFO_TRAITS] = {
        [UFO_HAS_DECOYS] = ufo_is_decoy(disc),
        [UFO_HAS_WIND] = flight == UFO_PHYSICS && (ruler->wind.low != 0 || ruler->wind.high != 0),
        [UFO_HAS_PHYSICS] = flight == UFO_PHYSICS,
        [UFO_HAS_ARCS] = flight == UFO_ARC,
        [UFO_HAS_VOLLEYS] = ruler->volley.high > 1};
    return traits[trait];
}

bool ufo_round_has(const ufo_rules *rules, const ufo_round *round, ufo_trait trait)
{
    for (int i = 0; i < round->ruler.count; i++) {
        const ufo_ruler *ruler = &rules->rulers.items[round->ruler.items[i].index];
        for (int j = 0; j < ruler->discs.count && round->ruler.items[i].weight > 0; j++) {
            struct ph_share share = ruler->discs.items[j];
            if (share.weight > 0 && launch_has(ruler, &rules->discs.items[share.index], trait))
                return true;
        }
    }
    return false;
}
