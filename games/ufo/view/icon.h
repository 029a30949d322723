/* A disc drawn flat, for the interface. */
#ifndef GAMES_UFO_VIEW_ICON_H
#define GAMES_UFO_VIEW_ICON_H

#include "ufo/model/rules.h"

#include <playhouse/paint.h>

/* It takes up to 0.45 of its width above `center`, and 0.3 below. */
void ufo_paint_disc(ph_ui *ui, const ufo_disc *disc, ph_vec2 center, float width);

#endif
