/* What every page of the menu needs: its frame, and a way to start a game. */
#include "menu/state.h"

void menu_open_heading(menu *self, ph_ui *ui, const char *title, ph_box dialog)
{
    dialog.id = title;
    dialog.anchor = PH_CENTER;
    dialog.look = PH_PANEL;
    dialog.modal = true;
    dialog.align = PH_ALIGN_STRETCH;
    ph_open(ui, &dialog);
    ph_open(ui, &(ph_box){.row = true, .gap = 16});
    if (ph_button(ui, "back", &(ph_button_desc){.icon = PH_ICON_BACK, "escape", ph_tr(ui, "back")}))
        self->page = MENU_HOME;
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START});
    ph_label(ui, title, &(ph_text_style){PH_HEADING});
    ph_close(ui);
}

void menu_open_page(menu *self, ph_ui *ui, const char *title, float width)
{
    menu_open_heading(self, ui, title, (ph_box){.width = width});
    ph_close(ui);
}

void menu_play(menu *self, const ph_game *game, const char *mode, const ph_rules *rules)
{
    ph_error error;
    if (!ph_director_play(self->director, &(ph_play_desc){game, mode, .rules = rules}, &error))
        ph_warn("%s", error.message);
}

void menu_open_mode(menu *self, ph_ui *ui, const ph_game *game, const char *mode, ph_box box)
{
    if (ph_open_button(ui, ph_print(ui, "%s.%s", game->id, mode), &box))
        menu_play(self, game, mode, NULL);
}
