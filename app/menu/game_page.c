/* The frame of a game's page: its name, its stars, and the button that plays what comes next. */
#include "menu/state.h"

enum { WIDEST = 1248, PADDING = 18 };

static float dialog_width(const ph_ui *ui)
{
    ph_vec2 window = ph_ui_size(ui);
    float margin = ph_min(window.x, window.y) < 560 ? 10 : 16;
    return ph_min(window.x - 2 * margin, window.x < window.y ? window.y * 0.62F : WIDEST);
}

float menu_page_width(const ph_ui *ui) { return floorf(dialog_width(ui)) - 2 * PADDING; }

static bool plays_from_heading(const ph_ui *ui) { return menu_page_width(ui) >= 760; }

static void draw_play(menu *self, ph_ui *ui, const menu_game *each)
{
    const char *mode = *menu_next(self, each);
    if (ph_button(
            ui, "next",
            &(ph_button_desc){menu_stage_title(ui, each, mode), PH_ICON_PLAY, .primary = true}))
        menu_play(self, each->game, mode, NULL);
}

void menu_open_game_page(menu *self, ph_ui *ui, const menu_game *each)
{
    menu_open_heading(
        self, ui, ph_game_title(ui, each->game),
        (ph_box){.width = dialog_width(ui), .gap = 12, .padding = PADDING, .hides_world = true});
    menu_draw_star_total(self, ui, each, PH_BODY);
    if (plays_from_heading(ui))
        draw_play(self, ui, each);
    ph_close(ui);
    ph_open(ui, &(ph_box){ph_print(ui, "%s.content", each->game->id), .scroll = true,
                          .align = PH_ALIGN_STRETCH});
    ph_open(ui, &(ph_box){.align = PH_ALIGN_STRETCH, .gap = 8, .rigid = true});
}

void menu_close_game_page(menu *self, ph_ui *ui, const menu_game *each)
{
    ph_close(ui);
    ph_close(ui);
    if (!plays_from_heading(ui))
        draw_play(self, ui, each);
    ph_close(ui);
}
