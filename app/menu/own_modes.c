/* The player's own modes in the menu, and a mode from a friend that is not saved yet. */
#include "menu/state.h"

#include <playhouse/exchange.h>

enum { GAP = 8, WIDEST_BUTTON = 210, ALL_WIDTH = 58, KEEP_WIDTH = 110, PAGE_WIDTH = 640 };

void menu_read_modes(menu *self)
{
    mode_list_read(&self->modes.list, self->director);
    char folder[PH_PATH_SIZE];
    const char *last = ph_last_rules_file(self->director);
    mode_file_path(self->director, "", folder);
    bool is_saved = *folder && strncmp(last, folder, strlen(folder)) == 0;
    mode_file played = {0};
    if (*last && !is_saved)
        mode_file_read_path(&played, self->director, last);
    if (played.rules && !mode_file_same_text(&played, &self->kept))
        mode_file_move(&self->opened, &played);
    mode_file_free(&played);
    if (self->opened.rules && mode_list_find(&self->modes.list, self->opened.rules))
        mode_file_free(&self->opened);
}

/* The file may have been fixed, or broken, since it was listed. */
static void open_file(menu *self, const char *file)
{
    char name[MODE_FILE_NAME_SIZE], path[PH_PATH_SIZE];
    ph_format(name, sizeof name, "%s", file);
    mode_file_read(&self->broken, self->director, name);
    if (self->broken.rules)
        ph_play_file(self->director, mode_file_path(self->director, name, path));
    else
        self->page = MENU_ERRORS;
}

static void draw_opened(menu *self, ph_ui *ui, float width)
{
    mode_file *opened = &self->opened;
    mode_entry mode = {.file = "", .game = opened->game};
    ph_format(mode.name, sizeof mode.name, "%s", opened->rules->name);
    if (mode_button(ui, "opened", &mode, ph_tr(ui, "menu.not_saved"), width))
        menu_play(self, opened->game, NULL, opened->rules);
    if (!ph_button(ui, "keep", &(ph_button_desc){ph_tr(ui, "menu.keep"), .selected = true}))
        return;
    mode_file saved = {0};
    if (mode_list_add(&self->modes.list, opened->rules, opened, &saved)) {
        ph_director_notify(self->director, ph_trf(ui, "menu.kept", opened->rules->name));
        mode_file_move(&self->kept, opened);
    }
    mode_file_free(&saved);
}

static void paint_more(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    for (int i = -1; i <= 1; i++)
        ph_paint_circle(ui,
                        ph_v2(area.x + area.width / 2 + 10 * (float)i, area.y + area.height / 2), 3,
                        PH_INK);
}

bool menu_has_mode_row(const menu *self)
{
    return self->modes.list.files.count > 0 || self->opened.rules;
}

void menu_draw_mode_row(menu *self, ph_ui *ui)
{
    if (!menu_has_mode_row(self))
        return;
    mode_list *list = &self->modes.list;
    float room = ph_ui_size(ui).x - 32 - ALL_WIDTH;
    int places = room < 800 ? 2 : 4;
    float width = ph_min(floorf(room / (float)places) - GAP, WIDEST_BUTTON);
    ph_open(ui, &(ph_box){.row = true, .gap = GAP});
    if (self->opened.rules) {
        /* The Keep button takes one place, and leaves some of it to the name. */
        draw_opened(self, ui, 2 * width - KEEP_WIDTH);
        places -= 2;
    }
    for (int i = 0; i < list->files.count && i < places; i++) {
        const mode_entry *mode = mode_list_at(list, i);
        if (mode_button(ui, mode_button_id(ui, "mine", mode), mode, NULL, width))
            open_file(self, mode->file);
    }
    if (list->files.count > 0) {
        ph_box box = {.look = PH_INSET,
                      .width = ALL_WIDTH,
                      .height = MODE_BUTTON_HEIGHT,
                      .gap = -1,
                      .padding = 4};
        if (ph_open_button(ui, "mine", &box)) {
            menu_read_modes(self);
            self->page = MENU_OWN_MODES;
        }
        ph_canvas(ui, ph_v2(32, 22), paint_more, NULL);
        ph_label(ui,
                 list->files.count > places ? ph_print(ui, "+%d", list->files.count - places)
                                            : ph_tr(ui, "menu.mine.edit"),
                 &(ph_text_style){13, PH_INK_DIM});
        ph_close(ui);
    }
    ph_close(ui);
}

void menu_draw_own_modes(menu *self, ph_ui *ui)
{
    mode_browser *modes = &self->modes;
    if (modes->doing != MODE_BROWSING) {
        if (mode_browser_dialog(modes, ui) && modes->list.files.count == 0)
            self->page = MENU_HOME;
        return;
    }
    menu_open_page(self, ui, ph_tr(ui, "menu.mine"), PAGE_WIDTH);
    ph_open(ui, &(ph_box){"files", .scroll = true, .gap = GAP, .padding = 4});
    float width = ph_min(ph_ui_size(ui).x - 20, PAGE_WIDTH) - 48;
    for (int i = 0; i < modes->list.files.count; i++) {
        const mode_entry *mode = mode_list_at(&modes->list, i);
        if (mode_browser_row(modes, ui, i, mode_button_id(ui, "mine", mode), width))
            open_file(self, mode->file);
    }
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_errors(menu *self, ph_ui *ui)
{
    const mode_file *file = &self->broken;
    menu_open_page(self, ui, ph_tr(ui, "menu.errors"), 720);
    ph_open(ui, &(ph_box){"errors", .look = PH_INSET, .scroll = true, .align = PH_ALIGN_START});
    ph_label(ui, file->name, &(ph_text_style){14, PH_INK_DIM});
    ph_label(ui,
             file->readable ? ph_tr_errors(ui, file->errors.chars) : ph_tr(ui, "modes.unreadable"),
             &(ph_text_style){17});
    ph_close(ui);
    if (ph_button(ui, "again",
                  &(ph_button_desc){ph_tr(ui, "try_again"), PH_ICON_RESTART, .primary = true})) {
        self->page = MENU_HOME;
        open_file(self, file->name);
    }
    ph_close(ui);
}
