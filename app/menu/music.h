/* The menu's tune, and the sounds of its valley. */
#ifndef APP_MENU_MUSIC_H
#define APP_MENU_MUSIC_H

#include <playhouse/music.h>

extern const ph_music menu_tune;

void menu_open_music(ph_scene *scene);

#endif
