/* The settings page. The shell stores what is changed here. */
#include "menu/state.h"
#include "ufo/view/crosshair.h"

#include <playhouse/display.h>
#include <playhouse/exchange.h>

static void open_row(ph_ui *ui, const char *id)
{
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 6});
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, ph_tr(ui, ph_print(ui, "menu.%s", id)), NULL);
    ph_close(ui);
}

static void toggle_row(ph_ui *ui, const char *id, bool *value)
{
    open_row(ui, id);
    ph_toggle(ui, id, value);
    ph_close(ui);
}

static float slider_row(ph_ui *ui, const char *id, float value)
{
    open_row(ui, id);
    ph_open(ui, &(ph_box){.width = 256});
    ph_slider(ui, id, &value, 0, 1, 0.05F);
    ph_close(ui);
    ph_close(ui);
    return value;
}

static int choice_row(ph_ui *ui, const char *id, int value, int count)
{
    const char *labels[PH_QUALITY_HIGH + 1];
    for (int i = 0; i < count; i++)
        labels[i] = ph_tr(ui, ph_print(ui, "menu.%s.%d", id, i));
    open_row(ui, id);
    ph_choice(ui, id, &value, labels, count);
    ph_close(ui);
    return value;
}

static void paint_crosshair(ph_ui *ui, ph_rect area, const void *user)
{
    ufo_paint_crosshair(ui, *(const ph_crosshair *)user, ph_rect_center(area), 1, PH_WHITE);
}

static void paint_chosen_crosshair(ph_ui *ui, ph_rect area, const void *user)
{
    ph_paint_rect(ui, area, 11, PH_RGB(0x4F9FE0));
    paint_crosshair(ui, area, user);
}

static void crosshair_row(ph_ui *ui, ph_crosshair *chosen)
{
    static const ph_crosshair styles[PH_CROSSHAIR_COUNT] = {
        PH_CROSSHAIR_RING, PH_CROSSHAIR_CROSS, PH_CROSSHAIR_DOT, PH_CROSSHAIR_BRACKETS};
    open_row(ui, "crosshair");
    ph_open(ui, &(ph_box){.look = PH_INSET, .row = true, .gap = 4, .padding = 4});
    for (int i = 0; i < PH_CROSSHAIR_COUNT; i++) {
        if (ph_open_button(ui, ph_print(ui, "crosshair.%d", i), NULL))
            *chosen = styles[i];
        ph_canvas(ui, ph_v2(58, 54),
                  styles[i] == *chosen ? paint_chosen_crosshair : paint_crosshair, &styles[i]);
        ph_close(ui);
    }
    ph_close(ui);
    ph_close(ui);
}

static void backup_row(ph_ui *ui, ph_director *director)
{
    open_row(ui, "data");
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    if (ph_button(ui, "backup", &(ph_button_desc){ph_tr(ui, "menu.backup"), PH_ICON_DOWNLOAD}))
        ph_offer_backup(director);
    if (ph_button(ui, "restore", &(ph_button_desc){ph_tr(ui, "backup.open"), PH_ICON_FOLDER}))
        ph_ask_for_file(director);
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_settings(menu *self, ph_ui *ui)
{
    ph_settings *settings = ph_director_settings(self->director);
    bool two_columns = ph_ui_low(ui) && ph_ui_size(ui).x >= 1020;
    const ph_box column = {.align = PH_ALIGN_STRETCH, .width = two_columns ? 460 : 0};
    menu_open_page(self, ui, ph_tr(ui, "menu.settings"), two_columns ? 1000 : 560);
    ph_open(ui, &(ph_box){"choices", .scroll = true, .align = PH_ALIGN_STRETCH, .padding = 4});
    ph_open(ui, &(ph_box){.row = two_columns,
                          .align = PH_ALIGN_STRETCH,
                          .gap = two_columns ? 32 : 10,
                          .rigid = true});
    ph_open(ui, &column);
    settings->language =
        (ph_language)choice_row(ui, "language", (int)settings->language, PH_LANGUAGE_COUNT);
    settings->volume = slider_row(ui, "volume", settings->volume);
    ph_set_music_volume(settings, slider_row(ui, "music", ph_music_volume(settings)));
    settings->quality =
        (ph_quality)choice_row(ui, "quality", (int)settings->quality, PH_QUALITY_HIGH + 1);
    ph_close(ui);
    ph_open(ui, &column);
    if (ph_fullscreen_makes_sense())
        toggle_row(ui, "fullscreen", &settings->fullscreen);
    toggle_row(ui, "reduced_motion", &settings->reduced_motion);
    crosshair_row(ui, &settings->crosshair);
    backup_row(ui, self->director);
    ph_close(ui);
    ph_close(ui);
    ph_close(ui);
    ph_close(ui);
}
