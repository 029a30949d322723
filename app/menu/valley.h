/* The title scene: saucers, the ferry and the shrine in one valley. All of them react to clicks. */
#ifndef APP_MENU_VALLEY_H
#define APP_MENU_VALLEY_H

#include <playhouse/pick.h>

void menu_valley_open(ph_scene *scene);
/* Fits the picture into the top of the window, down to `height`. */
void menu_valley_frame(ph_scene *scene, ph_vec2 window, float height);
void menu_valley_click(ph_scene *scene, const ph_click *click);
void menu_valley_hover(ph_scene *scene, const ph_click *click);
bool menu_valley_is_pointed_at(ph_scene *scene);

#endif
