/* How enemies look. Each is one node, so that there can be hundreds. */
#ifndef GAMES_MARKS_VIEW_ENEMY_H
#define GAMES_MARKS_VIEW_ENEMY_H

#include "marks/model/rules.h"

#include <playhouse/node.h>
#include <playhouse/paint.h>

/* They have no colliders: a click on one reaches the ground. */
extern const ph_prefab marks_enemy_prefabs[MARKS_LOOK_COUNT];

/* Gives a fresh node its kind's colour, and grows it out of the ground. */
void marks_show_enemy(ph_scene *scene, ph_node enemy, const marks_enemy *kind);
/* The rift that a pack of this many comes out of. */
void marks_show_rift(ph_scene *scene, ph_vec3 point, int count);
/* An enemy that a strike has left with this share of its health. */
void marks_show_wound(ph_scene *scene, ph_node enemy, const marks_enemy *kind, float health);
void marks_draw_enemy_health(ph_scene *scene, ph_ui *ui, ph_node enemy, float health);
/* Flings the likeness of a felled enemy away from the strike. */
void marks_show_felled(ph_scene *scene, ph_node enemy, const marks_enemy *kind, ph_vec3 strike);

#endif
