/* What is seen and heard when something happens to a disc. None of it changes the game. */
#ifndef GAMES_UFO_VIEW_FEEDBACK_H
#define GAMES_UFO_VIEW_FEEDBACK_H

#include "ufo/discs.h"

void ufo_show_arriving(const ufo_discs *discs, const ufo_flyer *flyer);
/* Each tick: its trail, and its bounces. */
void ufo_show_flying(const ufo_discs *discs, const ufo_flyer *flyer);
void ufo_show_leaving(const ufo_discs *discs, const ufo_flyer *flyer);
/* `at` is where the player saw it. The sound rises with the streak. */
void ufo_show_hit(const ufo_discs *discs, const ufo_flyer *flyer, ph_vec3 at, int points,
                  int streak);
void ufo_show_miss(const ufo_discs *discs, ph_ray ray, int points);
void ufo_show_victory(const ufo_discs *discs);

/* A disc that hovers for show at `place`, as ufo_project gives it, and spans `width` of the field's
 * height. */
ph_node ufo_show_likeness(const ufo_discs *discs, const ufo_disc *disc, ph_vec2 place, float width);
/* The rules' kinds of disc, to either side of the start screen, as children of the node returned.
 */
ph_node ufo_show_lineup(const ufo_discs *discs, const ufo_rules *rules);

#endif
