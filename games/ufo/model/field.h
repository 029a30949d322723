/* The play field: the floor, and the part of the world that every window shows. */
#ifndef GAMES_UFO_MODEL_FIELD_H
#define GAMES_UFO_MODEL_FIELD_H

#include "ufo/model/rules.h"

/* A disc is gone below this. */
#define UFO_FLOOR (-4.0F)
/* The floor is level, and nothing stands on it, this far beyond z = 0. */
#define UFO_BACK 32.0F
/* The field's width over its height. */
#define UFO_ASPECT (16.0F / 9)

/* Where the player stands and looks. */
typedef struct ufo_lens {
    ph_vec3 eye, right, up, forward;
    float fov;   /* degrees from top to bottom */
    float focus; /* half heights of the field that a slope of 1 spans */
} ufo_lens;

ufo_lens ufo_lens_for(const ufo_field *field);

/* The sign of z on the far side of the field. */
static inline float ufo_onward(const ufo_field *field)
{
    return field->facing == UFO_SOUTH ? 1 : -1;
}

/* Where a point shows, from -1 to 1 rightwards and upwards across the field; z is its depth. */
ph_vec3 ufo_project(const ufo_lens *lens, ph_vec3 point);
ph_vec3 ufo_unproject(const ufo_lens *lens, ph_vec3 shown);
/* Whether a disc there is between the field's sides, front and back. It may be over the top, since
 * what goes up comes down. */
bool ufo_within_field(const ufo_lens *lens, ph_vec3 point);

#endif
