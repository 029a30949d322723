/* The physics flight model: drag, lift, wind, and bounces off the ground and off each other. */
#ifndef GAMES_UFO_MODEL_PHYSICS_H
#define GAMES_UFO_MODEL_PHYSICS_H

#include "ufo/model/ruler.h"

typedef struct ufo_body {
    ph_vec3 position, velocity;
    float radius, gravity, wind;
    int bounces;  /* off the ground, so far */
    bool bounced; /* in the latest step, off the ground */
    bool bumped;  /* and off another disc */
    bool down;    /* it has hit the ground with no bounce left */
} ufo_body;

enum { UFO_GRID_BUCKETS = 4096 };

/* A spatial hash for finding neighbours, so a step allocates nothing. Each step fills it anew. */
typedef struct ufo_grid {
    int16_t first[UFO_GRID_BUCKETS], next[UFO_MOST_FLYING]; /* a body's index plus 1, or 0 */
} ufo_grid;

ufo_body ufo_body_from(const ufo_launch *launch);
/* Advances up to UFO_MOST_FLYING bodies by one tick, in time proportional to their number. */
void ufo_physics_step(ufo_grid *grid, const ufo_physics *physics, ufo_body *const *bodies,
                      int count);

#endif
