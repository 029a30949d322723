/* The place: a rolling meadow before a lake, or the ground of a map. */
#ifndef GAMES_MARKS_VIEW_MEADOW_H
#define GAMES_MARKS_VIEW_MEADOW_H

#include "marks/model/map.h"

#include <playhouse/node.h>
#include <playhouse/paint.h>

#define MARKS_DECK_HEIGHT 0.55F /* of a bridge */

/* Sets the landscape and the camera. The map is NULL where there is no battle; otherwise it must
 * last as long as the scene. Returns it as it is shown: an open field gets roads and farms. */
const marks_map *marks_show_meadow(ph_scene *scene, const marks_map *map);
bool marks_is_night(ph_scene *scene);
/* At night, except at the lowest quality, where only the shrine's lamp can be afforded. */
bool marks_has_lamps(ph_scene *scene);
bool marks_is_wet(ph_scene *scene, ph_vec3 point);
float marks_road_distance(const marks_map *map, ph_vec3 point);
enum { MARKS_LONGEST_PATH = 40 };
/* A line along the ground, of that many points at most, painted over all that stands on it. */
void marks_paint_path(ph_scene *scene, ph_ui *ui, const ph_vec3 *points, int count, float thickness,
                      ph_color color);
void marks_frame_meadow(ph_scene *scene, bool battle, ph_vec2 window);
/* The point of the ground below or above this one. */
ph_vec3 marks_on_ground(ph_scene *scene, ph_vec3 point);

/* The model moves invisible nodes at y = 0. Each gets one child that is drawn: its body. A body
 * only turns and moves up and down, so nothing that it does can change the game. */
ph_node marks_add_body(ph_scene *scene, ph_node node, const ph_prefab *prefab);
ph_node marks_body_of(const ph_scene *scene, ph_node node);
/* The position of a body that stands on the ground while its parent is at `point`. */
ph_vec3 marks_body_place(ph_scene *scene, ph_vec3 point);

/* Stands the shrine on the ground and sets its light turning. */
ph_node marks_show_shrine(ph_scene *scene, ph_vec3 where);
/* Shakes it, and wrecks it by degrees. `health` is the fraction that is left. */
void marks_show_damage(ph_scene *scene, ph_node shrine, float health);
void marks_show_mending(ph_scene *scene, ph_node shrine, float health);
void marks_show_ruin(ph_scene *scene, ph_node shrine);

#endif
