#include "ufo/view/saucer.h"
#include "ufo/view/summary.h"

enum { MOST_SHOWN = 8 };

static ph_vec2 on_circle(ph_vec2 center, float radius, int sector)
{
    float angle = 2 * PH_PI * (float)sector / UFO_SECTORS;
    return ph_v2(center.x + radius * ph_sin(angle), center.y + radius * ph_cos(angle));
}

static void paint_marking(ph_ui *ui, const ufo_disc *disc, ph_vec2 center, float radius)
{
    static const float radii[UFO_BANDS + 1] = {1, 0.84F, 0.62F, 0.4F};
    ph_color color = ufo_marking_color(disc->color);
    for (int cell = 0; cell < UFO_BANDS * UFO_SECTORS; cell++) {
        int band = cell / UFO_SECTORS;
        int sector = cell % UFO_SECTORS;
        if (!ufo_marks_cell(disc->marking, sector, band))
            continue;
        float thickness = radius * (radii[band] - radii[band + 1]);
        float middle = radius * (radii[band] + radii[band + 1]) / 2;
        ph_paint_line(ui, on_circle(center, middle, sector), on_circle(center, middle, sector + 1),
                      thickness, color);
    }
}

/* A saucer from above, or a balloon from the side. */
static void paint_disc(ph_ui *ui, ph_rect area, const void *user)
{
    const ufo_disc *disc = user;
    ph_vec2 center = {area.x + area.width / 2, area.y + area.height / 2};
    float radius = area.height * 0.46F;
    if (ufo_is_decoy(disc)) {
        radius *= 0.72F;
        center.y = area.y + radius + 2;
        float y = center.y + radius * 1.25F;
        ph_paint_line(ui, ph_v2(center.x - 8, center.y + radius * 0.8F), ph_v2(center.x - 3, y), 1,
                      PH_INK_DIM);
        ph_paint_line(ui, ph_v2(center.x + 8, center.y + radius * 0.8F), ph_v2(center.x + 3, y), 1,
                      PH_INK_DIM);
        ph_paint_rect(ui, (ph_rect){center.x - 5, y, 10, 7}, 2, PH_RGB(0xB98450));
        ph_paint_circle(ui, center, radius, disc->color);
        return;
    }
    ph_paint_circle(ui, center, radius + 1.5F, PH_INK_DIM);
    ph_paint_circle(ui, center, radius, disc->color);
    paint_marking(ui, disc, center, radius);
    ph_paint_circle(ui, center, radius * 0.4F, PH_RGB(0x8FE3FF));
}

void ufo_briefing(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene;
    const ufo_rules *rules = ((const ufo_run *)self)->rules;
    ph_open(ui, &(ph_box){.look = PH_INSET, .row = true, .wrap = true, .gap = 14});
    for (int i = 0; i < rules->discs.count && i < MOST_SHOWN; i++) {
        const ufo_disc *disc = &rules->discs.items[i];
        ph_open(ui, &(ph_box){.gap = 2, .padding = -1});
        ph_canvas(ui, ph_v2(48, 44), paint_disc, disc);
        ph_label(ui, ph_print(ui, "%+d", disc->points),
                 &(ph_text_style){.color = ufo_is_decoy(disc) ? PH_BAD : PH_GOLD});
        ph_close(ui);
    }
    ph_close(ui);
}
