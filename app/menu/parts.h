/* What the menu's files share. */
#ifndef APP_MENU_PARTS_H
#define APP_MENU_PARTS_H

#include <playhouse/playhouse.h>
#include <playhouse/storage.h>

/* A dialog over the cards. */
typedef enum menu_page {
    MENU_HOME,
    MENU_SETTINGS,
    MENU_LEVELS,
    MENU_OWN_MODES,
    MENU_FAULT
} menu_page;

/* One of the player's rules files. It is read when it is first shown. */
typedef struct menu_file {
    bool read;
    const ph_game *game; /* NULL if it is broken */
    char name[PH_NAME_SIZE];
    ph_buffer faults;
} menu_file;

typedef struct menu {
    ph_director *director;
    menu_page page;
    ph_listing listing;
    menu_file *files; /* one for each name in the listing */
    int broken;       /* the one that MENU_FAULT is about */
} menu;

/* Opens a game, or says why it cannot. */
void menu_play(menu *self, const ph_play_desc *desc);
/* A dialog, with its heading and the way back; end it with ph_close. */
void menu_open_page(menu *self, ph_ui *ui, const char *title, float width);

/* The cards along the foot of the window, and about how much of it they cover. */
void menu_draw_cards(menu *self, ph_ui *ui);
float menu_cards_height(const menu *self, const ph_ui *ui);
void menu_draw_levels(menu *self, ph_ui *ui);
void menu_draw_settings(menu *self, ph_ui *ui);

void menu_list_files(menu *self);
void menu_forget_files(menu *self);
/* The first few of the player's modes in a row, and the way to the rest. */
void menu_draw_first_files(menu *self, ph_ui *ui);
void menu_draw_all_files(menu *self, ph_ui *ui);
void menu_draw_fault(menu *self, ph_ui *ui);

/* `room` is the part of the window above the cards. */
void menu_draw_logo(ph_ui *ui, ph_vec2 room);
/* With no game, a warning sign. */
void menu_draw_emblem(ph_ui *ui, const ph_game *game, float size);

#endif
