/* The shapes that tell one behaviour from another. They are UFO_OUTLINE_WIDTH units to a disc's
 * width. */
#ifndef GAMES_UFO_VIEW_OUTLINES_H
#define GAMES_UFO_VIEW_OUTLINES_H

#include "ufo/model/rules.h"

#include <playhouse/mesh.h>

enum { UFO_OUTLINE_WIDTH = 100 };

/* NULL for a disc with no behaviour. A mothership's marking chooses one of four ships. */
const ph_mesh *ufo_outline_of(const ufo_disc *disc);
/* Whether the outline is the whole disc. Otherwise it is added to a saucer. */
bool ufo_outline_is_whole(const ufo_disc *disc);

/* It stands on its origin, and is about 20 units long. */
extern const ph_mesh ufo_sheep;

#endif
