/* The place: a rolling meadow before a lake, with the shrine in it. */
#ifndef GAMES_MARKS_VIEW_MEADOW_H
#define GAMES_MARKS_VIEW_MEADOW_H

#include <playhouse/node.h>

/* Sets the landscape and the camera, which stands higher for a battle. */
void marks_show_meadow(ph_scene *scene, bool battle);
void marks_frame_meadow(ph_scene *scene, bool battle, ph_vec2 window);
/* The point of the ground below or above this one. */
ph_vec3 marks_on_ground(ph_scene *scene, ph_vec3 point);

/* The model moves invisible nodes at y = 0. Each gets one child that is drawn: its body. A body
 * only turns and moves up and down, so nothing that it does can change the game. */
ph_node marks_add_body(ph_scene *scene, ph_node node, const ph_prefab *prefab);
ph_node marks_body_of(const ph_scene *scene, ph_node node);
/* The position of a body that stands on the ground while its parent is at `point`. */
ph_vec3 marks_body_place(ph_scene *scene, ph_vec3 point);

extern const ph_prefab marks_shrine;
/* Stands the shrine on the ground and sets its light turning. */
ph_node marks_show_shrine(ph_scene *scene, ph_vec3 where);
/* Shakes it and reddens its light. `health` is the fraction that is left. */
void marks_show_damage(ph_scene *scene, ph_node shrine, float health);
void marks_show_mending(ph_scene *scene, ph_node shrine, float health);
void marks_show_ruin(ph_scene *scene, ph_node shrine);

#endif
