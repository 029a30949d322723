/* Paints the crosshair and the mark of a shot. */
#include "ufo/view/crosshair.h"

static const ph_vec2 sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const ph_vec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct pen {
    ph_ui *ui;
    ph_vec2 at;
    float thickness;
    ph_color color;
} pen;

static ph_vec2 from_middle(const pen *p, float x, float y)
{
    return ph_v2(p->at.x + x, p->at.y + y);
}

static void spokes(const pen *p, const ph_vec2 directions[4], float inner, float outer)
{
    for (int i = 0; i < 4; i++) {
        ph_vec2 d = directions[i];
        ph_paint_line(p->ui, from_middle(p, d.x * inner, d.y * inner),
                      from_middle(p, d.x * outer, d.y * outer), p->thickness, p->color);
    }
}

static void brackets(const pen *p, float reach)
{
    float arm = reach - 8;
    for (int i = 0; i < 4; i++) {
        ph_vec2 d = corners[i];
        ph_vec2 corner = from_middle(p, d.x * reach, d.y * reach);
        ph_paint_line(p->ui, corner, from_middle(p, d.x * arm, d.y * reach), p->thickness,
                      p->color);
        ph_paint_line(p->ui, corner, from_middle(p, d.x * reach, d.y * arm), p->thickness,
                      p->color);
    }
}

static void shape(const pen *p, ph_crosshair style, float spread)
{
    float dot = 0.6F;
    if (style == PH_CROSSHAIR_RING) {
        ph_paint_ring(p->ui, p->at, 15 * spread, p->thickness, 1, p->color);
        spokes(p, sides, 15 * spread - 4, 15 * spread + 6);
    } else if (style == PH_CROSSHAIR_CROSS) {
        spokes(p, sides, 14 * spread - 8, 14 * spread + 5);
    } else if (style == PH_CROSSHAIR_BRACKETS) {
        brackets(p, 16 * spread);
    } else {
        dot = 2.6F * spread * spread;
    }
    ph_paint_circle(p->ui, p->at, dot + p->thickness / 2, p->color);
}

/* A dark edge keeps a light stroke clear against cloud and water. */
static pen edge_of(pen p)
{
    p.thickness += 2.4F;
    p.color = ph_color_fade(PH_NIGHT, 0.7F * (float)(p.color & 0xFFU) / 255);
    return p;
}

void ufo_paint_crosshair(ph_ui *ui, ph_crosshair style, ph_vec2 at, float spread, ph_color color)
{
    pen stroke = {ui, at, 2.2F, color};
    pen edge = edge_of(stroke);
    shape(&edge, style, spread);
    shape(&stroke, style, spread);
}

void ufo_paint_hit_mark(ph_ui *ui, ph_vec2 at, float inner, float outer, ph_color color)
{
    pen stroke = {ui, at, 3, color};
    pen edge = edge_of(stroke);
    spokes(&edge, corners, inner, outer);
    spokes(&stroke, corners, inner, outer);
}
