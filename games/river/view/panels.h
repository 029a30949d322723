/* The game's part of the start screen and of the result screen. */
#ifndef GAMES_RIVER_VIEW_PANELS_H
#define GAMES_RIVER_VIEW_PANELS_H

#include "river/view/hud.h"

#include <playhouse/game.h>

void river_describe_briefing(river_hud *hud, ph_scene *scene, ph_ui *ui);
/* "Your best: 15 crossings", or NULL before the first win. */
const char *river_best_text(const river_run *run, ph_ui *ui, const ph_best *best);
void river_describe_summary(const river_hud *hud, ph_scene *scene, ph_ui *ui, bool has_next);

#endif
