/* The state of the menu, and the parts that draw it. */
#ifndef APP_MENU_STATE_H
#define APP_MENU_STATE_H

#include "modes/browser.h"

#include <playhouse/playhouse.h>

/* Every page but the first is a dialog in place of the cards. */
typedef enum menu_page {
    MENU_HOME,
    MENU_SETTINGS,
    MENU_UFO,
    MENU_RIVER,
    MENU_MARKS,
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
    int unlock;          /* the stars of the unlock that the player has asked about, or 0 */
} menu;

/* A game as the menu shows it. */
typedef struct menu_game {
    const ph_game *game;
    menu_page page;
    const char *list; /* the button to that page is GAME.LIST, and its string is menu.LIST */
    const char *const *(*stages)(void); /* the modes that Play goes through; ends with NULL */
    const char *(*number)(ph_ui *ui, const char *mode); /* of a stage; NULL if they have none */
    const char *short_modes[4];                         /* those on its card; ends with NULL */
} menu_game;

/* A button for a line or two of text, which shares its row evenly. */
static inline ph_box menu_chip(float height)
{
    return (ph_box){.look = PH_INSET, .grow = true, .height = height, .gap = -1, .padding = 3};
}

/* page.c */
/* Opens a dialog with a heading and a Back button; end it with ph_close. */
void menu_open_page(menu *self, ph_ui *ui, const char *title, float width);
/* The same, but the heading's row is left open for more. */
void menu_open_heading(menu *self, ph_ui *ui, const char *title, ph_box dialog);
/* `rules` is NULL for a built-in mode. */
void menu_play(menu *self, const ph_game *game, const char *mode, const ph_rules *rules);

/* Opens the button GAME.MODE, which plays that mode; end it with ph_close. */
void menu_open_mode(menu *self, ph_ui *ui, const ph_game *game, const char *mode, ph_box box);

/* progress.c */
ph_best menu_best(const menu *self, const ph_game *game, const char *mode);
/* The first stage that is not won, or else the first with the fewest stars. */
const char *const *menu_next(const menu *self, const menu_game *each);
/* Its number and its name. */
const char *menu_stage_title(ph_ui *ui, const menu_game *each, const char *mode);
/* The stars earned in these modes, or in all of a game's stages, out of all that they have. */
void menu_draw_stars_of(menu *self, ph_ui *ui, const ph_game *game, const char *const *modes,
                        int count, float size);
void menu_draw_star_total(menu *self, ph_ui *ui, const menu_game *each, float size);
void menu_draw_best(menu *self, ph_ui *ui, const ph_game *game, const char *mode);
/* A mode's button, with its best or, for a daily, its streak. */
void menu_draw_chip(menu *self, ph_ui *ui, const ph_game *game, const char *mode, float height);

/* game_page.c: what the games' pages share. Between its two ends, a page's content scrolls. */
void menu_open_game_page(menu *self, ph_ui *ui, const menu_game *each);
void menu_close_game_page(menu *self, ph_ui *ui, const menu_game *each);
float menu_page_width(const ph_ui *ui); /* of that content */

/* ufo_page.c, river_page.c and marks_page.c */
extern const menu_game menu_ufo, menu_river, menu_marks;
void menu_draw_ufo(menu *self, ph_ui *ui);
void menu_draw_river(menu *self, ph_ui *ui);
void menu_read_river_levels(menu *self);
void menu_draw_marks(menu *self, ph_ui *ui);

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

/* settings.c */
void menu_draw_settings(menu *self, ph_ui *ui);

/* logo.c: `room` is the part of the window above the cards. */
void menu_draw_logo(ph_ui *ui, ph_vec2 room);

#endif
