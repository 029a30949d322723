/* The shapes that tell one behaviour from another. They fit a disc that is one unit wide. */
#ifndef GAMES_UFO_VIEW_OUTLINES_H
#define GAMES_UFO_VIEW_OUTLINES_H

#include "ufo/model/rules.h"

#include <playhouse/mesh.h>

/* NULL for a disc with no behaviour. A mothership's marking chooses one of four ships. */
const ph_mesh *ufo_outline_of(const ufo_disc *disc);
/* Whether the outline is the whole disc. Otherwise it is added to a saucer. */
bool ufo_outline_is_whole(const ufo_disc *disc);

/* It stands on its origin, and is about 0.2 units long. */
extern const ph_mesh ufo_sheep;

#endif
