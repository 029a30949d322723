#include "menu/menu.h"

#include "menu/parts.h"
#include "menu/valley.h"
#include "stats/stats.h"
#include "workshop/workshop.h"

#include <playhouse/exchange.h>

void menu_play(menu *self, const ph_play_desc *desc)
{
    ph_error error;
    if (!ph_director_play(self->director, desc, &error))
        ph_director_notify(self->director, error.message);
}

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

/* A window that is short of room gets the icon alone. */
static bool tool(ph_ui *ui, const char *id, ph_icon icon, bool labelled)
{
    const char *text = ph_tr(ui, ph_print(ui, "menu.%s", id));
    labelled &= ph_ui_size(ui).x >= 1100;
    return ph_button(
        ui, id, &(ph_button_desc){labelled ? text : NULL, icon, .tip = labelled ? NULL : text});
}

static void draw_tools(menu *self, ph_ui *ui)
{
    ph_open(ui, &(ph_box){"tools", PH_TOP_RIGHT, .row = true, .gap = 8});
    if (tool(ui, "workshop", PH_ICON_EDIT, true))
        ph_director_push(self->director, &workshop_controller, NULL);
    if (tool(ui, "stats", PH_ICON_CHART, true))
        ph_director_push(self->director, &stats_controller, NULL);
    if (tool(ui, "open", PH_ICON_FOLDER, false))
        ph_ask_for_file(self->director);
    if (tool(ui, "settings", PH_ICON_SETTINGS, false))
        self->page = MENU_SETTINGS;
    if (ph_quitting_makes_sense() && tool(ui, "quit", PH_ICON_CROSS, false))
        ph_director_quit(self->director);
    ph_close(ui);
}

static void describe(ph_scene *scene, void *data, ph_ui *ui)
{
    static void (*const pages[])(menu *, ph_ui *) = {[MENU_SETTINGS] = menu_draw_settings,
                                                     [MENU_LEVELS] = menu_draw_levels,
                                                     [MENU_OWN_MODES] = menu_draw_all_files,
                                                     [MENU_FAULT] = menu_draw_fault};
    menu *self = data;
    ph_vec2 window = ph_ui_size(ui), room = {window.x, window.y - menu_cards_height(self, ui)};
    menu_valley_frame(scene, window, room.y);
    if (self->page != MENU_HOME) {
        pages[self->page](self, ui);
        return;
    }
    if (menu_valley_is_pointed_at(scene))
        ph_ui_cursor(ui, PH_CURSOR_HAND);
    menu_draw_logo(ui, room);
    menu_draw_cards(self, ui);
    draw_tools(self, ui);
}

static void load(ph_scene *scene, void *data)
{
    menu *self = data;
    self->director = ph_scene_director(scene);
    menu_list_files(self);
    menu_valley_open(scene);
}

/* The Workshop may have saved a mode meanwhile. */
static void wake(ph_scene *scene, void *data)
{
    (void)scene;
    menu_list_files(data);
}

static void unload(ph_scene *scene, void *data)
{
    (void)scene;
    menu_forget_files(data);
}

static void click(ph_scene *scene, void *data, const ph_click *click)
{
    (void)data;
    menu_valley_click(scene, click);
}

static void hover(ph_scene *scene, void *data, const ph_click *click)
{
    (void)data;
    menu_valley_hover(scene, click);
}

const ph_controller menu_controller = {sizeof(menu),  .load = load,   .unload = unload,
                                       .wake = wake,  .click = click, .hover = hover,
                                       .ui = describe};
