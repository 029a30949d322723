/* Signs that are painted on discs and round the screen: timers, warnings and short hints. */
#ifndef GAMES_UFO_VIEW_SIGNS_H
#define GAMES_UFO_VIEW_SIGNS_H

#include "ufo/run.h"

#include <playhouse/ui.h>

void ufo_paint_signs(ph_scene *scene, ph_ui *ui, const ufo_run *run);

#endif
