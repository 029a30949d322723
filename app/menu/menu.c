/* The menu scene: its pages, and the buttons in its corner. */
#include "menu/menu.h"

#include "menu/music.h"
#include "menu/state.h"
#include "menu/valley.h"
#include "river/river.h"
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

/* A broken file's errors have the address of the list that it is in. */
static const struct {
    const char *address, *title;
    void (*draw)(menu *self, ph_ui *ui);
} pages[] = {[MENU_HOME] = {""},
             [MENU_SETTINGS] = {"settings", "menu.settings", menu_draw_settings},
             [MENU_UFO] = {"ufo", "ufo.title", menu_draw_ufo},
             [MENU_RIVER] = {"river", "river.title", menu_draw_river},
             [MENU_MARKS] = {"marks", "marks.title", menu_draw_marks},
             [MENU_OWN_MODES] = {"mine", "menu.mine", menu_draw_own_modes},
             [MENU_ERRORS] = {"mine", "menu.errors", menu_draw_errors}};

static bool open_page(ph_scene *scene, void *data, const char *address)
{
    menu *self = data;
    if (ph_same(address, "custom")) {
        river_open_custom(scene);
        return true;
    }
    for (int i = 0; i < PH_COUNT(pages); i++)
        if (ph_same(address, pages[i].address)) {
            self->page = (menu_page)i;
            self->modes.doing = MODE_BROWSING;
            return true;
        }
    return false;
}

static void describe(ph_scene *scene, void *data, ph_ui *ui)
{
    menu *self = data;
    ph_vec2 window = ph_ui_size(ui), room = {window.x, window.y - menu_cards_height(self, ui)};
    menu_valley_frame(scene, window, room.y);
    if (self->page == MENU_HOME) {
        if (menu_valley_is_pointed_at(scene))
            ph_ui_cursor(ui, PH_CURSOR_HAND);
        menu_draw_logo(ui, room);
        menu_draw_cards(self, ui);
        draw_tools(self, ui);
    } else {
        pages[self->page].draw(self, ui);
    }
    const char *title = pages[self->page].title;
    ph_set_page(scene, pages[self->page].address, title ? ph_tr(ui, title) : NULL);
}

/* The Workshop may have saved a mode, or the player may have opened a friend's. */
static void wake(ph_scene *scene, void *data)
{
    (void)scene;
    ((menu *)data)->unlock = 0;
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

const ph_controller menu_controller = {sizeof(menu),   .load = load,          .unload = unload,
                                       .wake = wake,   .click = click,        .hover = hover,
                                       .ui = describe, .open_page = open_page};
