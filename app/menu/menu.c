/* The menu scene: its pages, and the buttons in its corner. */
#include "menu/menu.h"

#include "menu/music.h"
#include "menu/state.h"
#include "menu/valley.h"
#include "stats/stats.h"
#include "workshop/workshop.h"

#include <playhouse/exchange.h>

/* A small window shows only the icon. */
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
    if (!ph_quitting_makes_sense() && tool(ui, "examples", PH_ICON_HINT, true))
        ph_go_to_page("examples/");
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
                                                     [MENU_OWN_MODES] = menu_draw_own_modes,
                                                     [MENU_ERRORS] = menu_draw_errors};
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

/* The Workshop may have saved a mode, or the player may have opened a friend's. */
static void wake(ph_scene *scene, void *data)
{
    (void)scene;
    menu_read_modes(data);
    menu_read_river_levels(data);
}

static void load(ph_scene *scene, void *data)
{
    menu *self = data;
    self->director = ph_scene_director(scene);
    menu_read_modes(self);
    menu_read_river_levels(self);
    menu_valley_open(scene);
    menu_open_music(scene);
}

static void unload(ph_scene *scene, void *data)
{
    (void)scene;
    menu *self = data;
    mode_browser_free(&self->modes);
    mode_file_free(&self->broken);
    mode_file_free(&self->opened);
    mode_file_free(&self->kept);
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
