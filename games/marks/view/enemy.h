/* How enemies look and move. */
#ifndef GAMES_MARKS_VIEW_ENEMY_H
#define GAMES_MARKS_VIEW_ENEMY_H

#include <playhouse/paint.h>
#include <playhouse/scene.h>

/* From now on, every enemy of the scene is drawn and animated. */
void marks_show_enemies(ph_scene *scene);
/* Bars over the lords, and signs over the buried and the dazed. A lord also sets the music. */
void marks_draw_enemy_health(ph_scene *scene, ph_ui *ui);

#endif
