/* The menu: a card for each game, over a valley where all three are going on. */
#ifndef APP_MENU_MENU_H
#define APP_MENU_MENU_H

#include <playhouse/director.h>

extern const ph_controller menu_controller;

#endif
