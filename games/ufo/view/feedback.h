/* What is seen and heard when something happens to a disc. None of it changes the game. */
#ifndef GAMES_UFO_VIEW_FEEDBACK_H
#define GAMES_UFO_VIEW_FEEDBACK_H

#include "ufo/view/layout.h"

void ufo_show_arriving(const ufo_layout *layout, const ufo_flyer *flyer);
/* Each tick: its trail, and its bounces. */
void ufo_show_flying(const ufo_layout *layout, const ufo_flyer *flyer);
/* `hull` is the node that shows the disc. */
void ufo_show_leaving(const ufo_layout *layout, const ufo_flyer *flyer, ph_node hull);
/* A splash or a puff of dust, under a drawn point. */
void ufo_strike_ground(const ufo_layout *layout, ph_vec3 at, float size);
/* A hit that the disc survives. */
void ufo_show_dent(const ufo_layout *layout, ph_node hull, bool beam);
/* The sound rises with the streak. The layout must last until the wreck has fallen. */
void ufo_show_hit(ufo_layout *layout, const ufo_flyer *flyer, ph_node hull, int points, int streak);
/* `at` is from ufo_aimed_at. */
void ufo_show_miss(const ufo_layout *layout, ph_vec3 at, int points);
void ufo_show_victory(const ufo_layout *layout);

#endif
