/* The play field: the floor, and the part of the world that every window shows. */
#ifndef GAMES_UFO_MODEL_FIELD_H
#define GAMES_UFO_MODEL_FIELD_H

#include "ufo/model/rules.h"

/* A disc is gone below this. */
#define UFO_FLOOR (-4.0F)
/* The field ends this far beyond z = 0. The lake and the meadow are level and clear that far. */
#define UFO_BACK 32.0F
/* The field's width over its height. */
#define UFO_ASPECT (16.0F / 9)

/* The field's shape: a pyramid with the player's eye at its tip. It decides when a disc has
 * escaped, so it is part of the model. The view places its camera to show all of it. */
typedef struct ufo_frustum {
    ph_vec3 eye, right, up, forward;
    float fov;   /* degrees from top to bottom */
    float focus; /* the focal length, in half heights of the field */
} ufo_frustum;

ufo_frustum ufo_frustum_for(const ufo_field *field);

/* The sign of z on the far side of the field. */
static inline float ufo_far_side(const ufo_field *field)
{
    return field->facing == UFO_SOUTH ? 1 : -1;
}

/* Where a point shows, from -1 to 1 rightwards and upwards across the field; z is its depth. */
ph_vec3 ufo_project(const ufo_frustum *frustum, ph_vec3 point);
/* The same without the depth. */
ph_vec2 ufo_place_of(const ufo_frustum *frustum, ph_vec3 point);
ph_vec3 ufo_unproject(const ufo_frustum *frustum, ph_vec3 shown);
/* Whether a disc there is between the field's sides, front and back. It may be over the top, since
 * what goes up comes down. */
bool ufo_within_field(const ufo_frustum *frustum, ph_vec3 point);

#endif
