/* Hit UFO's parts of the start screen and the result screen. `self` is a ufo_run. */
#ifndef GAMES_UFO_VIEW_SUMMARY_H
#define GAMES_UFO_VIEW_SUMMARY_H

#include "ufo/run.h"

#include <playhouse/ui.h>

/* The kinds of disc, and what each is worth. */
void ufo_briefing(ph_scene *scene, void *self, ph_ui *ui);
void ufo_summary(ph_scene *scene, void *self, ph_ui *ui);

#endif
