/* Paints a saucer or a balloon with flat shapes. */
#include "ufo/view/icon.h"

#include "ufo/view/outlines.h"
#include "ufo/view/saucer.h"

#include <playhouse/pieces.h>

/* A saucer's height over its width, as the player sees it. */
static const float flatness = 0.44F;

static ph_vec2 on_oval(ph_vec2 center, float radius, float sector)
{
    float angle = 2 * PH_PI * sector / UFO_SECTORS;
    return ph_v2(center.x + radius * ph_sin(angle), center.y + flatness * radius * ph_cos(angle));
}

/* Painted as a row of circles that touch it from inside. */
static void paint_oval(ph_ui *ui, ph_vec2 center, float radius, ph_color color)
{
    enum { STEPS = 6 };
    float squeeze = 1 - flatness * flatness;
    for (int i = -STEPS; i <= STEPS; i++) {
        float along = (float)i / STEPS;
        ph_paint_circle(ui, ph_v2(center.x + radius * squeeze * along, center.y),
                        radius * flatness * sqrtf(1 - squeeze * along * along), color);
    }
}

static void paint_marking(ph_ui *ui, const ufo_disc *disc, ph_vec2 center, float width)
{
    for (int cell = 0; cell < UFO_BANDS * UFO_SECTORS; cell++) {
        int band = cell / UFO_SECTORS;
        int sector = cell % UFO_SECTORS;
        float radius = width * (0.41F - 0.06F * (float)band);
        if (ufo_marks_cell(disc->marking, sector, band))
            ph_paint_line(ui, on_oval(center, radius, (float)sector + 0.2F),
                          on_oval(center, radius, (float)sector + 0.8F), 0.04F * width,
                          ufo_marking_color(disc->color));
    }
}

static void paint_saucer(ph_ui *ui, const ufo_disc *disc, ph_vec2 center, float width)
{
    paint_oval(ui, ph_v2(center.x, center.y + 0.03F * width), 0.52F * width, PH_RGB(0x6B7896));
    paint_oval(ui, center, 0.49F * width, disc->color);
    paint_marking(ui, disc, center, width);
    ph_vec2 head = {center.x, center.y - 0.14F * width};
    ph_paint_circle(ui, head, 0.2F * width, UFO_GLASS);
    ph_paint_circle(ui, head, 0.12F * width, UFO_PILOT);
    for (int side = -1; side <= 1; side += 2)
        ph_paint_line(ui, ph_v2(head.x + 0.04F * width * (float)side, head.y + 0.02F * width),
                      ph_v2(head.x + 0.07F * width * (float)side, head.y - 0.015F * width),
                      0.045F * width, PH_NIGHT);
}

static void paint_balloon(ph_ui *ui, const ufo_disc *disc, ph_vec2 center, float width)
{
    float radius = 0.27F * width;
    ph_vec2 bag = {center.x, center.y - 0.17F * width};
    float basket = bag.y + 1.35F * radius;
    for (int side = -1; side <= 1; side += 2)
        ph_paint_line(ui, ph_v2(bag.x + 0.6F * radius * (float)side, bag.y + 0.7F * radius),
                      ph_v2(bag.x + 0.2F * radius * (float)side, basket), 1, PH_INK_DIM);
    ph_paint_rect(ui, (ph_rect){bag.x - 0.3F * radius, basket, 0.6F * radius, 0.45F * radius}, 2,
                  UFO_WICKER);
    ph_paint_circle(ui, bag, radius, disc->color);
    for (int stripe = -1; stripe <= 1 && disc->marking != UFO_PLAIN; stripe++) {
        float x = bag.x + 0.55F * radius * (float)stripe;
        float reach = radius * (stripe ? 0.4F : 0.55F);
        ph_paint_line(ui, ph_v2(x, bag.y - reach), ph_v2(x, bag.y + reach), 0.24F * radius,
                      ufo_marking_color(disc->color));
    }
}

void ufo_paint_disc(ph_ui *ui, const ufo_disc *disc, ph_vec2 center, float width)
{
    if (disc->behaviour && !ufo_is_decoy(disc)) {
        width *= 0.75F;
        center.y -= 0.08F * width;
        ph_paint_pieces(ui, ufo_outline_of(disc)->user, center, width, disc->color);
        if (ufo_outline_is_whole(disc))
            return;
    }
    (ufo_is_decoy(disc) ? paint_balloon : paint_saucer)(ui, disc, center, width);
}
