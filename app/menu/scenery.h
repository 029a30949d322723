/* Flat pictures of the games' places, for their maps in the menu. */
#ifndef APP_MENU_SCENERY_H
#define APP_MENU_SCENERY_H

#include <playhouse/paint.h>

/* `name` is the place of an act of Invasion, or the mode of a map of Attack Marks. The first kind
 * looks best 2.5 times as wide as high, and the second 1.25 times. */
void menu_paint_place(ph_ui *ui, ph_rect area, const char *name);
void menu_paint_saucer(ph_ui *ui, ph_vec2 middle, float width, ph_color color);

#endif
