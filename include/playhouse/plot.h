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
    const char *note;    /* over it, where every note has room */
} ph_plot_point;

/* Zero means the default. */
typedef struct ph_plot {
    const ph_plot_point *points;
    int count;
    int slots;             /* room for at least this many; the points take the last */
    float top;             /* the value at the top edge; default enough for them all */
    ph_color color;        /* default PH_CALM */
    bool line;             /* joins the points, in place of bars */
    bool tracks;           /* each bar stands in a faint one of full height */
    const char *unit;      /* with one, even "", there is a scale, and this follows its numbers */
    const char *from, *to; /* under the two ends */
} ph_plot;

/* Returns the part of the area that the values span, for marks of your own. */
ph_rect ph_paint_plot(ph_ui *ui, ph_rect area, const ph_plot *plot);

#endif
