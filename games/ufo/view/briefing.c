#include "ufo/view/icon.h"
#include "ufo/view/summary.h"

enum { MOST_SHOWN = 12 };

static void paint_kind(ph_ui *ui, ph_rect area, const void *disc)
{
    ufo_paint_disc(ui, disc, ph_v2(area.x + area.width / 2, area.y + area.height * 0.6F),
                   area.width);
}

void ufo_briefing(ph_scene *scene, void *self, ph_ui *ui)
{
    (void)scene;
    const ufo_rules *rules = ((const ufo_run *)self)->rules;
    ph_open(ui, &(ph_box){.look = PH_INSET, .row = true, .wrap = true, .gap = 10});
    for (int i = 0; i < rules->discs.count && i < MOST_SHOWN; i++) {
        const ufo_disc *disc = &rules->discs.items[i];
        ph_open(ui, &(ph_box){.gap = 2, .padding = -1});
        ph_canvas(ui, ph_v2(58, 44), paint_kind, disc);
        ph_label(ui, ph_print(ui, "%+d", disc->points),
                 &(ph_text_style){.color = ufo_is_decoy(disc) ? PH_BAD : PH_GOLD});
        ph_close(ui);
    }
    ph_close(ui);
    if (ph_ui_size(ui).y > 1.5F * ph_ui_size(ui).x)
        ph_label(ui, ph_tr(ui, "ufo.sideways"), &(ph_text_style){PH_SMALL, PH_CALM});
}
