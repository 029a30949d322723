/* Drawing within the interface, beyond what paint.h offers. All of it goes through the pen. */
#ifndef PLAYHOUSE_UI_DRAW_H
#define PLAYHOUSE_UI_DRAW_H

#include "ui/state.h"

/* ---- paint.c ---- */

void ph_draw_begin(ph_ui *ui);
/* From units to pixels. */
ph_vec2 ph_pen_point(const ph_ui *ui, ph_vec2 point);
/* The same, with every edge between two pixels. */
ph_rect ph_pen_rect(const ph_ui *ui, ph_rect rect);
void ph_pen_zoom(ph_ui *ui, ph_vec2 center, float zoom);
void ph_pen_clip(ph_ui *ui, ph_rect rect);

/* A rounded rectangle. */
typedef struct ph_round_style {
    float corner;
    ph_color color;
    ph_color bottom; /* where it differs from the top */
    float border;    /* only a band this wide, inside the edge */
    float blur; /* makes a shadow, whose edge fades this far each way and which has no middle */
} ph_round_style;

void ph_draw_round_rect(ph_ui *ui, ph_rect rect, const ph_round_style *style);
/* The area from a line straight up or down to `base`, where it has faded to nothing. */
void ph_draw_under_line(ph_ui *ui, ph_vec2 from, ph_vec2 to, float base, ph_color from_color,
                        ph_color to_color);
/* These two take pixels. */
void ph_draw_area(ph_ui *ui, ph_rect area, ph_color color);
void ph_draw_sprite(ph_ui *ui, ph_sprite sprite, ph_vec2 at, float scale, ph_color color);

/* ---- paint_text.c ---- */

/* The text up to `end`, or all of it if that is NULL, from `at.x` and with its middle at `at.y`. */
void ph_draw_text(ph_ui *ui, ph_vec2 at, const char *text, const char *end,
                  const ph_text_style *style);

/* ---- draw.c ---- */

void ph_draw_tree(ph_ui *ui);
/* Moves a value a frame's way towards its goal. One that is not a number jumps there. */
float ph_draw_ease(ph_ui *ui, float *value, float goal);
/* An easing that goes a little past 1 and comes back. */
float ph_overshoot(float t);

/* ---- skin.c ---- */

enum { PH_PANEL_CORNER = 24 };

/* An element without its children. It may move the pen for them. */
void ph_draw_element(ph_ui *ui, ph_element *element);

#endif
