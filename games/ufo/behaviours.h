/* What discs do besides flying, and what a hit does to them. Like discs.h, it knows nothing of
 * rounds, scores or how a disc looks. */
#ifndef GAMES_UFO_BEHAVIOURS_H
#define GAMES_UFO_BEHAVIOURS_H

#include "ufo/discs.h"

enum {
    UFO_PHASES = 3,         /* of a mothership */
    UFO_PORTS = 5,          /* the places on it where a weak point can open */
    UFO_WARNING_TICKS = 33, /* before a disc jumps, fades or fires */
    UFO_FINALE_TICKS = 220  /* for which time stands still when a mothership is beaten */
};

/* In widths of the mothership, from its middle, with z towards the player. */
extern const ph_vec3 ufo_ports[UFO_PORTS];

/* Events with a ufo_flyer: it is about to act, and it has acted. */
extern const ph_topic ufo_disc_warned, ufo_disc_acted;
/* An event with a mothership's ufo_flyer, as its next phase begins. */
extern const ph_topic ufo_mothership_damaged;

/* Gives each disc that is launched from now on its behaviour. */
void ufo_open_behaviours(ph_scene *scene);

typedef enum ufo_blow {
    UFO_DOWNED,
    UFO_DENTED, /* it flies on */
    UFO_BLASTED /* it went down with another */
} ufo_blow;

typedef void ufo_blow_listener(const ufo_flyer *flyer, ufo_blow blow, void *user);

/* Carries out a hit. The listener hears of each disc that it harms, before that is taken away. */
void ufo_strike(ufo_discs *discs, ufo_flyer *flyer, bool open_side, ufo_blow_listener *listener,
                void *user);

static inline ufo_behaviour ufo_behaviour_of(const ufo_flyer *flyer)
{
    return flyer->launch.disc->behaviour;
}

static inline bool ufo_has_shield(const ufo_flyer *flyer)
{
    return flyer->health > flyer->launch.disc->health;
}

/* A mothership's phase, from 0. */
static inline int ufo_phase_of(const ufo_flyer *ship)
{
    return UFO_PHASES * (ship->launch.disc->health - ship->health) / ship->launch.disc->health;
}

/* The first mothership in the air, or NULL. */
const ufo_flyer *ufo_mothership(const ufo_discs *discs);

#endif
