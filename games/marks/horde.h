/* The enemies on the field: a pool of nodes, each hopping along its route. */
#ifndef GAMES_MARKS_HORDE_H
#define GAMES_MARKS_HORDE_H

#include "marks/model/keeper.h"
#include "marks/model/waves.h"

#include <playhouse/playhouse.h>

enum { MARKS_MOST_ENEMIES = 400 };

/* Published with the marks_enemy whose like has reached the shrine. */
extern const ph_topic marks_shrine_reached;

int marks_horde_count(ph_scene *scene);
/* Whether a pack of any size would fit on the field. */
bool marks_horde_has_room(ph_scene *scene);
void marks_horde_send(ph_scene *scene, const marks_pack *pack, float pace);
/* Takes `wound` from the health of each enemy that the blow reaches. */
marks_toll marks_horde_strike(ph_scene *scene, ph_vec3 point, float radius, int wound);
/* Where the enemy nearest to the shrine stands; false if none is within `range` of it. */
bool marks_horde_foremost(ph_scene *scene, float range, ph_vec3 *point);
/* Bars over the lords. */
void marks_horde_draw_health(ph_scene *scene, ph_ui *ui);
/* Stops them all, to dance where they are. */
void marks_horde_gloat(ph_scene *scene);
/* Sends them all flying, for no points. */
void marks_horde_rout(ph_scene *scene);
void marks_horde_report(ph_scene *scene, ph_report *report);

#endif
