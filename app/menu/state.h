/* The state of the menu, and the parts that draw it. */
#ifndef APP_MENU_STATE_H
#define APP_MENU_STATE_H

#include "modes/browser.h"

#include <playhouse/playhouse.h>

/* Every page but the first is a dialog in place of the cards. */
typedef enum menu_page {
    MENU_HOME,
    MENU_SETTINGS,
    MENU_LEVELS,
    MENU_OWN_MODES,
    MENU_ERRORS
} menu_page;

typedef struct menu {
    ph_director *director;
    menu_page page;
    mode_browser modes;
    mode_file broken; /* the file that MENU_ERRORS is about */
    /* The rules file that was played last, if it is not among the saved modes. */
    mode_file opened;
    mode_file kept;      /* the last such file that the player kept, which is not offered again */
    bool half_done[128]; /* for each of the river's levels */
} menu;

/* page.c */
/* Opens a dialog with a heading and a Back button; end it with ph_close. */
void menu_open_page(menu *self, ph_ui *ui, const char *title, float width);
/* `rules` is NULL for a built-in mode. */
void menu_play(menu *self, const ph_game *game, const char *mode, const ph_rules *rules);

/* own_modes.c */
void menu_read_modes(menu *self);
/* A row with the first few of the player's modes, and a button that leads to all of them. */
void menu_draw_mode_row(menu *self, ph_ui *ui);
bool menu_has_mode_row(const menu *self);
void menu_draw_own_modes(menu *self, ph_ui *ui);
void menu_draw_errors(menu *self, ph_ui *ui);

/* cards.c: the cards along the bottom of the window, and roughly how tall they are. */
void menu_draw_cards(menu *self, ph_ui *ui);
float menu_cards_height(const menu *self, const ph_ui *ui);

/* river_levels.c */
void menu_read_river_levels(menu *self);
void menu_draw_levels(menu *self, ph_ui *ui);
const char *menu_next_river_level(menu *self);
/* The stars earned in these levels, out of all that they have. */
void menu_draw_river_stars(menu *self, ph_ui *ui, const char *const *levels, int count);

/* settings.c */
void menu_draw_settings(menu *self, ph_ui *ui);

/* logo.c: `room` is the part of the window above the cards. */
void menu_draw_logo(ph_ui *ui, ph_vec2 room);

#endif
