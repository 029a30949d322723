/* The buildings, rocks and animals that stand in a field. */
#ifndef GAMES_UFO_VIEW_LANDMARKS_H
#define GAMES_UFO_VIEW_LANDMARKS_H

#include "ufo/model/field.h"

#include <playhouse/scene.h>

/* Puts up the field's landmark and what belongs to its ground, at this height, in place of any that
 * were there. */
void ufo_set_landmarks(ph_scene *scene, const ufo_field *field, float height);

#endif
