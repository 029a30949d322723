/* Paints the trails of the discs and the boxes of a launcher. */
#include "workshop/ufo/guides.h"

#include "ufo/discs.h"

#include <playhouse/ui.h>

enum { TICKS_A_DOT = 4, MOST_FOLLOWED = 5 };

void guides_follow(guides *self, ph_scene *scene)
{
    const ufo_discs *discs = ufo_discs_of(scene);
    for (int i = 0; i < ufo_flying(discs) && i < MOST_FOLLOWED; i++) {
        const ufo_flyer *flyer = ufo_flyer_at(discs, i);
        self->arcs |= flyer->launch.flight == UFO_ARC;
        if (flyer->age % TICKS_A_DOT == 0)
            self->dots[self->dot_count++ % PH_COUNT(self->dots)] =
                (struct guide_dot){ph_position(scene, flyer->node), flyer->launch.disc->color};
    }
}

static void paint_dots(const guides *self, ph_ui *ui)
{
    int kept = ph_min_int(self->dot_count, PH_COUNT(self->dots));
    /* The newest would lie on the disc itself. */
    for (int age = kept - 1; age > 0; age--) {
        const struct guide_dot *dot =
            &self->dots[(self->dot_count - 1 - age) % PH_COUNT(self->dots)];
        float left = 1 - (float)age / (float)PH_COUNT(self->dots);
        ph_vec2 at;
        if (ph_ui_project(ui, dot->position, &at))
            ph_paint_circle(ui, at, 2.4F, ph_color_fade(dot->color, 0.85F * left));
    }
}

/* The edges of the box that three ranges span. With no label, it draws the mirror image. */
static void paint_box(ph_ui *ui, const ph_range ranges[3], const char *label, ph_color color)
{
    ph_vec2 corners[8];
    for (int i = 0; i < 8; i++) {
        ph_vec3 corner = {i & 1 ? ranges[0].high : ranges[0].low,
                          i & 2 ? ranges[1].high : ranges[1].low,
                          i & 4 ? ranges[2].high : ranges[2].low};
        corner.x = label ? corner.x : -corner.x;
        if (!ph_ui_project(ui, corner, &corners[i]))
            return;
    }
    color = label ? color : ph_color_mix(color, PH_INK_DIM, 0.6F);
    ph_vec2 top = {0, INFINITY};
    for (int i = 0; i < 8; i++) {
        for (int axis = 1; axis < 8; axis *= 2)
            if (!(i & axis))
                ph_paint_line(ui, corners[i], corners[i | axis], 2, color);
        ph_paint_circle(ui, corners[i], 4, color);
        top = ph_v2(top.x + corners[i].x / 8, ph_min(top.y, corners[i].y));
    }
    ph_paint_text(ui, ph_v2(top.x, top.y - 20), label,
                  &(ph_text_style){18, color, .outlined = true});
}

void guides_paint(const guides *self, ph_ui *ui, const ufo_launcher *launcher)
{
    paint_dots(self, ui);
    if (!launcher)
        return;
    const ph_range from[] = {launcher->from_x, launcher->from_y, launcher->from_z};
    const ph_range to[] = {launcher->to_x, launcher->to_y, launcher->to_z};
    bool aims = self->arcs || ph_is_zero(launcher->direction);
    if (launcher->mirror)
        paint_box(ui, from, NULL, PH_GOLD);
    if (aims && launcher->mirror)
        paint_box(ui, to, NULL, PH_GOOD);
    if (aims)
        paint_box(ui, to, ph_tr(ui, "workshop.guide.to"), PH_GOOD);
    paint_box(ui, from, ph_tr(ui, "workshop.guide.from"), PH_GOLD);
}
