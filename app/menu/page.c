/* What every page of the menu needs: its frame, and a way to start a game. */
#include "menu/state.h"

void menu_open_page(menu *self, ph_ui *ui, const char *title, float width)
{
    ph_open(ui, &(ph_box){title, PH_CENTER, .look = PH_PANEL, .modal = true,
                          .align = PH_ALIGN_STRETCH, .width = width});
    ph_open(ui, &(ph_box){.row = true, .gap = 16});
    if (ph_button(ui, "back", &(ph_button_desc){.icon = PH_ICON_BACK, "escape", ph_tr(ui, "back")}))
        self->page = MENU_HOME;
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, title, &(ph_text_style){PH_HEADING});
    ph_close(ui);
    ph_close(ui);
}

void menu_play(menu *self, const ph_game *game, const char *mode, const ph_rules *rules)
{
    ph_error error;
    if (!ph_director_play(self->director, &(ph_play_desc){game, mode, .rules = rules}, &error))
        ph_warn("%s", error.message);
}
