/* Hit UFO's parts of the start screen and the result screen. `self` is a ufo_run. */
#ifndef GAMES_UFO_VIEW_SUMMARY_H
#define GAMES_UFO_VIEW_SUMMARY_H

#include "ufo/run.h"
#include "ufo/view/plots.h"

/* The kinds of disc, and what each is worth. */
void ufo_briefing(ph_scene *scene, void *self, ph_ui *ui);
void ufo_summary(ph_scene *scene, void *self, ph_ui *ui);
/* For a run that is over. It looks through the history once. */
const ufo_trend *ufo_trend_of(ph_scene *scene, const ufo_run *run);
/* 0 is none, and 1 to 3 are bronze, silver and gold. */
const char *ufo_medal_name(ph_ui *ui, int medal);
/* The mode that follows, if the run is a stage of Invasion and is won; otherwise NULL. */
const char *ufo_next_stage(ph_scene *scene);

#endif
