/* The place: a rolling meadow before a lake, with the shrine in it. */
#ifndef GAMES_MARKS_VIEW_MEADOW_H
#define GAMES_MARKS_VIEW_MEADOW_H

#include <playhouse/node.h>

/* Sets the landscape and the camera, which stands higher for a battle. */
void marks_show_meadow(ph_scene *scene, bool battle);
void marks_frame_meadow(ph_scene *scene, bool battle, ph_vec2 window);
/* The point of the ground below or above this one. */
ph_vec3 marks_on_ground(ph_scene *scene, ph_vec3 point);

extern const ph_prefab marks_shrine;
/* Stands the shrine on the ground and sets its light turning. */
ph_node marks_show_shrine(ph_scene *scene, ph_vec3 where);
/* Rattles it, and dims its light to the share of its health that is left. */
void marks_show_damage(ph_scene *scene, ph_node shrine, float health);
void marks_show_mending(ph_scene *scene, ph_node shrine, float health);
void marks_show_ruin(ph_scene *scene, ph_node shrine);

#endif
