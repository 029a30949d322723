/* Draws the panels, and the parts of their rows. */
#include "stats/widgets.h"

bool stats_open_panel(ph_ui *ui, ph_box box, const char *title, const char *back)
{
    box.look = PH_PANEL;
    box.align = PH_ALIGN_STRETCH;
    box.height = ph_ui_size(ui).y;
    box.gap = 10;
    box.padding = STATS_PADDING;
    ph_open(ui, &box);
    ph_open(ui, &(ph_box){.row = true, .height = 52, .gap = 12});
    bool pressed =
        back && ph_button(ui, back,
                          &(ph_button_desc){
                              .icon = PH_ICON_BACK, .key = "escape", .tip = ph_tr(ui, "back")});
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, ph_shortened(ui, title, PH_HEADING, box.width - (back ? 100.0F : 40.0F)),
             &(ph_text_style){.size = PH_HEADING});
    ph_close(ui);
    return pressed;
}

void stats_open_list(ph_ui *ui, const char *id)
{
    ph_open(ui,
            &(ph_box){.id = id, .grow = true, .scroll = true, .align = PH_ALIGN_STRETCH, .gap = 8});
}

static void paint_faint_icon(ph_ui *ui, ph_rect area, const void *icon)
{
    ph_paint_icon(ui, *(const ph_icon *)icon,
                  ph_v2(ph_rect_center(area).x, area.y + area.height - 60), 96,
                  ph_color_fade(PH_INK, 0.16F));
}

void stats_draw_empty(ph_ui *ui, const ph_icon *icon, const char *text)
{
    ph_canvas(ui, ph_v2(0, ph_max(ph_ui_size(ui).y * 0.36F - 40, 120)), paint_faint_icon, icon);
    ph_label(ui, text, &(ph_text_style){.color = PH_RGB(0xD5DEEA)});
}

static void paint_tick(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_paint_icon(ui, PH_ICON_CHECK, ph_rect_center(area), 20, PH_GOOD);
}

static void paint_cross(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_paint_icon(ui, PH_ICON_CROSS, ph_rect_center(area), 20, PH_BAD);
}

void stats_draw_verdict(ph_ui *ui, bool good)
{
    ph_canvas(ui, ph_v2(26, 24), good ? paint_tick : paint_cross, NULL);
}

void stats_draw_cell(ph_ui *ui, float width, const char *value, const char *caption, ph_color color)
{
    ph_open(ui, &(ph_box){.width = width, .align = PH_ALIGN_END, .gap = -1});
    if (value) {
        float size = floorf(ph_clamp(width / ph_text_width(ui, value, 1), 13, 18));
        ph_label(ui, value, &(ph_text_style){size, color});
        ph_label(ui, caption, &(ph_text_style){13, PH_INK_DIM});
    }
    ph_close(ui);
}
