/* The physics flight model: drag, lift, wind, and bounces off the ground and off each other. */
#ifndef GAMES_UFO_MODEL_AIR_H
#define GAMES_UFO_MODEL_AIR_H

#include "ufo/model/ruler.h"

typedef struct ufo_body {
    ph_vec3 position, velocity;
    float radius, gravity, wind;
    int bounces;  /* off the ground, so far */
    bool bounced; /* in the latest step, off the ground */
    bool bumped;  /* and off another disc */
    bool down;    /* it has met the ground with no bounce left */
} ufo_body;

enum { UFO_AIR_BUCKETS = 4096 };

/* Room for finding neighbours, so that a step allocates nothing. It keeps nothing between steps. */
typedef struct ufo_air {
    int16_t first[UFO_AIR_BUCKETS], next[UFO_MOST_FLYING]; /* a body's index plus 1, or 0 */
} ufo_air;

ufo_body ufo_body_from(const ufo_launch *launch);
/* Advances up to UFO_MOST_FLYING bodies by one tick, in time proportional to their number. */
void ufo_air_step(ufo_air *air, const ufo_physics *physics, ufo_body *const *bodies, int count);

#endif
