/* How a mark looks, from the ring under the pointer to the strike. */
#ifndef GAMES_MARKS_VIEW_MARK_H
#define GAMES_MARKS_VIEW_MARK_H

#include <playhouse/node.h>

/* Both have a radius of 1, and lie on the ground. Rays skip them. */
extern const ph_prefab marks_mark, marks_preview;

/* Grows a new mark to its radius, and starts its countdown. */
void marks_show_mark(ph_scene *scene, ph_node mark, float radius, float seconds);
/* Sends a bolt down on to the point, to land in `seconds`. */
void marks_show_bolt(ph_scene *scene, ph_vec3 point, float seconds);
void marks_show_strike(ph_scene *scene, ph_vec3 point, float radius);
/* The smaller, blue strike of a blessing. */
void marks_show_blow(ph_scene *scene, ph_vec3 point, float radius);
/* The quiet end of a mark that strikes nothing. */
void marks_show_fading(ph_scene *scene, ph_vec3 point, float radius);

#endif
