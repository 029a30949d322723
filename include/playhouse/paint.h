/* Free drawing in two dimensions, in the units of ui.h: for crosshairs, graphs and plots.
 *
 * In a scene's `ui` callback, these draw over the world and under every box. In a painter (see
 * ph_canvas), they draw in the canvas. All edges are smooth. */
#ifndef PLAYHOUSE_PAINT_H
#define PLAYHOUSE_PAINT_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

typedef struct ph_ui ph_ui;
struct ph_texture;

typedef struct ph_rect {
    float x, y, width, height;
} ph_rect;

static inline ph_vec2 ph_rect_center(ph_rect r)
{
    return ph_v2(r.x + r.width / 2, r.y + r.height / 2);
}

typedef void ph_painter(ph_ui *ui, ph_rect area, const void *user);

/* The interface's colours. Panels are dark, and text on them light. */
#define PH_INK PH_RGB(0xF7F3E8)
#define PH_INK_DIM PH_RGB(0xAEBBCB)
#define PH_NIGHT PH_RGB(0x1B2638)
#define PH_GOLD PH_RGB(0xFFC54D)
#define PH_GOOD PH_RGB(0x7BDC8E)
#define PH_BAD PH_RGB(0xFF7466)
#define PH_CALM PH_RGB(0x6EC1FF)

typedef enum ph_align { PH_ALIGN_CENTER, PH_ALIGN_START, PH_ALIGN_END, PH_ALIGN_STRETCH } ph_align;

/* Text sizes. Any other works too. */
enum { PH_SMALL = 16, PH_BODY = 20, PH_HEADING = 28, PH_TITLE = 48 };

typedef struct ph_text_style {
    float size;     /* default PH_BODY */
    ph_color color; /* default PH_INK */
    ph_align align;
    bool outlined; /* easy to read over the world */
} ph_text_style;

typedef enum ph_icon {
    PH_NO_ICON,
    PH_ICON_PLAY,
    PH_ICON_PAUSE,
    PH_ICON_RESTART,
    PH_ICON_HOME,
    PH_ICON_BACK,
    PH_ICON_NEXT,
    PH_ICON_UNDO,
    PH_ICON_REDO,
    PH_ICON_HINT,
    PH_ICON_GRAPH,
    PH_ICON_CHART,
    PH_ICON_SETTINGS,
    PH_ICON_EDIT,
    PH_ICON_STAR,
    PH_ICON_HEART,
    PH_ICON_CHECK,
    PH_ICON_CROSS,
    PH_ICON_FOLDER,
    PH_ICON_DOWNLOAD,
    PH_ICON_PLUS,
    PH_ICON_MINUS,
    PH_ICON_TRASH,
    PH_ICON_SHARE,
    PH_ICON_COPY,
    PH_ICON_LOCK,
    PH_ICON_EYE,
    PH_ICON_SOUND
} ph_icon;

void ph_paint_rect(ph_ui *ui, ph_rect rect, float corner, ph_color color);
void ph_paint_circle(ph_ui *ui, ph_vec2 center, float radius, ph_color color);
/* A part of a ring, clockwise from the top. A `fraction` of 1 is the whole ring. */
void ph_paint_ring(ph_ui *ui, ph_vec2 center, float radius, float thickness, float fraction,
                   ph_color color);
void ph_paint_line(ph_ui *ui, ph_vec2 from, ph_vec2 to, float thickness, ph_color color);
/* A line through the points, with sharp corners and flat ends. It is much cheaper than many lines.
 */
void ph_paint_polyline(ph_ui *ui, const ph_vec2 *points, int count, float thickness,
                       ph_color color);
void ph_paint_triangle(ph_ui *ui, ph_vec2 a, ph_vec2 b, ph_vec2 c, ph_color color);
void ph_paint_icon(ph_ui *ui, ph_icon icon, ph_vec2 center, float size, ph_color color);

/* Zero means the default. */
typedef struct ph_picture_style {
    ph_color tint; /* multiplies the picture, and its alpha fades it; default white */
    float corner;  /* the radius of the corners; half the side makes a square picture round */
    ph_rect part;  /* of the texture, in fractions from its top left; default all of it */
} ph_picture_style;

/* Stretches a texture (see mesh.h) over the rectangle. `style` may be NULL. The texture must stay
 * valid until it is unloaded, so make it static. */
void ph_paint_picture(ph_ui *ui, ph_rect rect, const struct ph_texture *texture,
                      const ph_picture_style *style);

/* One line of text. Its middle is at height `at.y`, and it is aligned on `at.x`. */
void ph_paint_text(ph_ui *ui, ph_vec2 at, const char *text, const ph_text_style *style);
float ph_text_width(ph_ui *ui, const char *text, float size);

/* Where a point of the scene is on the screen, in units. False if it is behind the camera. */
bool ph_ui_project(const ph_ui *ui, ph_vec3 world, ph_vec2 *point);

#endif
