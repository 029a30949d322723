/* Bar charts and line plots. Draw one from a painter (see ph_canvas):
 *
 *     const ph_plot_point points[] = {{12}, {30}, {24, PH_GOLD}};
 *     ph_paint_plot(ui, area, &(ph_plot){points, 3, .unit = "", .to = "today"});
 */
#ifndef PLAYHOUSE_PLOT_H
#define PLAYHOUSE_PLOT_H

#include <playhouse/paint.h>

typedef struct ph_plot_point {
    float value;         /* NAN leaves a gap */
    ph_color color;      /* default the plot's */
    const char *caption; /* under it */
    const char *note;    /* over it, if all the notes fit */
} ph_plot_point;

/* Zero means the default. */
typedef struct ph_plot {
    const ph_plot_point *points;
    int count;
    int slots;             /* space for at least this many points; they take the last places */
    float top;             /* the value at the top edge; by default, all values fit */
    ph_color color;        /* default PH_CALM */
    bool line;             /* a line through the points, instead of bars */
    bool tracks;           /* draws a faint bar of full height behind each bar */
    const char *unit;      /* if not NULL, a scale is drawn, with this after each number */
    const char *from, *to; /* under the two ends */
} ph_plot;

/* Returns the part of the area that holds the values, so that you can draw more there. */
ph_rect ph_paint_plot(ph_ui *ui, ph_rect area, const ph_plot *plot);

#endif
