/* The crosshair, in the four styles of the settings. */
#ifndef GAMES_UFO_VIEW_CROSSHAIR_H
#define GAMES_UFO_VIEW_CROSSHAIR_H

#include <playhouse/settings.h>

/* `spread` is 1 at rest, and more while a shot kicks it open. */
void ufo_paint_crosshair(ph_ui *ui, ph_crosshair style, ph_vec2 at, float spread, ph_color color);
/* Four strokes slanting out from a point: the mark of a hit or, close in, the cross of a miss. */
void ufo_paint_hit_mark(ph_ui *ui, ph_vec2 at, float inner, float outer, ph_color color);

#endif
