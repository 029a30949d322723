/* The ruler: it chooses a trial's discs at random, within the ranges that the rules give. */
#ifndef GAMES_UFO_MODEL_RULER_H
#define GAMES_UFO_MODEL_RULER_H

#include "ufo/model/rules.h"

#include <playhouse/random.h>

/* What the discs of one volley share. */
typedef struct ufo_trial {
    const ufo_ruler *ruler;
    int discs;
    int shots; /* 0 for no limit */
    float wind;
} ufo_trial;

/* One disc, ready for any flight model. */
typedef struct ufo_launch {
    const ufo_disc *disc;
    ufo_flight flight;
    float size, speed;
    ph_vec3 from, to, velocity;
    float gravity, wind;
    const ufo_disc *kinds; /* the list that the disc's `makes` refers to */
} ufo_launch;

ufo_trial ufo_draw_trial(const ufo_ruler *ruler, ph_random *random);
ufo_launch ufo_draw_launch(const ufo_rules *rules, const ufo_trial *trial, ph_random *random);
/* Multiplies the size, and the speed along the same path. */
void ufo_scale_launch(ufo_launch *launch, float size, float speed);

typedef enum ufo_trait {
    UFO_HAS_DECOYS,
    UFO_HAS_WIND,
    UFO_HAS_PHYSICS,
    UFO_HAS_ARCS,
    UFO_HAS_VOLLEYS,
    UFO_TRAITS
} ufo_trait;

/* Whether any of the round's rulers can produce this. */
bool ufo_round_has(const ufo_rules *rules, const ufo_round *round, ufo_trait trait);

#endif
