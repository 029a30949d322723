/* The plots of the result screen, as painters for ph_canvas. */
#ifndef GAMES_UFO_VIEW_PLOTS_H
#define GAMES_UFO_VIEW_PLOTS_H

#include <playhouse/ui.h>

/* Of a ufo_run: the fraction of discs hit in each round. */
ph_painter ufo_plot_rounds;

/* Of a ufo_record. */
ph_painter ufo_plot_shots, ufo_plot_discs; /* how many there are of each class */
ph_painter ufo_plot_accuracy, ufo_plot_reactions, ufo_plot_misses, ufo_plot_zones;

enum { UFO_TREND_RUNS = 20 };

/* The scores of a run and of those before it, the latest first. */
typedef struct ufo_trend {
    int scores[UFO_TREND_RUNS];
    int count;
} ufo_trend;

/* Of a ufo_trend. */
ph_painter ufo_plot_trend;

/* "0.52 s" */
const char *ufo_seconds(ph_ui *ui, float seconds);

#endif
