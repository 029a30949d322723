/* The landscape around the field. */
#ifndef GAMES_UFO_VIEW_SCENERY_H
#define GAMES_UFO_VIEW_SCENERY_H

#include "ufo/model/field.h"

#include <playhouse/scene.h>

/* The surface of the lake or the meadow: a little under the floor, so no disc is ever hidden. */
#define UFO_SURFACE (UFO_FLOOR - 0.2F)

void ufo_set_scenery(ph_scene *scene, const ufo_field *field);
/* Whether the surface there is water. */
bool ufo_is_water(const ufo_field *field, ph_vec3 at);
/* Whether discs need a light of their own to be seen well. */
bool ufo_is_dark(const ufo_field *field);
/* The player's setting; false in a scene with no director. */
bool ufo_reduces_motion(ph_scene *scene);

#endif
