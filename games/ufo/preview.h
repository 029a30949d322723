/* Hit UFO's discs in any scene, with no game around them: for the Workshop's live preview.
 *
 *     ufo_preview_field(scene, rules);        // and again after every edit
 *     if (ufo_preview_idle(scene))
 *         ufo_preview_trial(scene, rules, 0);
 *
 * `rules` must have passed the schema's check, and need not outlive a call. */
#ifndef GAMES_UFO_PREVIEW_H
#define GAMES_UFO_PREVIEW_H

#include "ufo/model/rules.h"

#include <playhouse/pick.h>

/* Sets the camera, the landscape and the physics. */
void ufo_preview_field(ph_scene *scene, const ufo_rules *rules);
/* Launches one disc of this kind, as the first ruler that draws it would. */
void ufo_preview_disc(ph_scene *scene, const ufo_rules *rules, int disc);
/* Launches one disc from this launcher, as the first ruler that uses it would. */
void ufo_preview_launcher(ph_scene *scene, const ufo_rules *rules, int launcher);
/* Launches one trial of this ruler, or of this round. */
void ufo_preview_trial(ph_scene *scene, const ufo_rules *rules, int ruler);
void ufo_preview_round(ph_scene *scene, const ufo_rules *rules, int round);
/* Shows one disc close up, turning on the spot, in place of the one shown before; with NULL, none.
 * It stands at `place`, from -1 to 1 rightwards and upwards across the field, and `width` is a
 * fraction of the field's height. */
void ufo_preview_close_up(ph_scene *scene, const ufo_disc *disc, ph_vec2 place, float width);
/* Whether all that was launched has gone. */
bool ufo_preview_idle(ph_scene *scene);
/* Shoots, so that a disc can be tried as well as seen. */
void ufo_preview_click(ph_scene *scene, const ph_click *click);

#endif
