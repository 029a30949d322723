/* Discs that hover for show, and cannot be hit. */
#ifndef GAMES_UFO_VIEW_PROPS_H
#define GAMES_UFO_VIEW_PROPS_H

#include "ufo/discs.h"

/* One disc at `place`, as ufo_place_of gives it. `width` is a fraction of the field's height. */
ph_node ufo_show_prop(const ufo_discs *discs, const ufo_disc *disc, ph_vec2 place, float width);
/* The rules' kinds of disc, on both sides of the start screen. Returns their parent. */
ph_node ufo_show_lineup(const ufo_discs *discs, const ufo_rules *rules);

#endif
