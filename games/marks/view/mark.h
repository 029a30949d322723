/* How a mark looks, from the ring under the pointer to the strike. */
#ifndef GAMES_MARKS_VIEW_MARK_H
#define GAMES_MARKS_VIEW_MARK_H

#include <playhouse/node.h>
#include <playhouse/paint.h>

/* At night a mark lights all within this many of its radii. */
#define MARKS_LIGHT_RANGE 2.3F

/* Both have a radius of 1, and lie on the ground. Rays skip them. */
extern const ph_prefab marks_mark, marks_preview;

/* Grows a new mark to its radius, and starts its countdown. */
void marks_show_mark(ph_scene *scene, ph_node mark, float radius, float seconds);
/* Sends a bolt down on to the model's mark, to land in `seconds`. */
void marks_show_bolt(ph_scene *scene, ph_node mark, float radius, float seconds, bool pulls);
/* The rim, which shows through crowds and roofs. It turns white as its time passes, from 0 to 1. */
void marks_draw_rim(ph_scene *scene, ph_ui *ui, ph_vec3 center, float radius, float passed);
void marks_show_fire(ph_scene *scene, ph_node fire, float radius);
void marks_show_lightning(ph_scene *scene, ph_vec3 from, ph_vec3 to);
void marks_show_strike(ph_scene *scene, ph_vec3 point, float radius);
/* The smaller, blue strike of a blessing. */
void marks_show_blow(ph_scene *scene, ph_vec3 point, float radius);
/* The quiet end of a mark that strikes nothing. */
void marks_show_fading(ph_scene *scene, ph_vec3 point, float radius);

#endif
