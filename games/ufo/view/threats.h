/* What is seen and heard of behaviours: warnings, sheep, blasts and a mothership's end. */
#ifndef GAMES_UFO_VIEW_THREATS_H
#define GAMES_UFO_VIEW_THREATS_H

#include "ufo/behaviours.h"
#include "ufo/view/layout.h"

/* Listens to the events of behaviours.h and run.h. The layout must last as long as the scene. */
void ufo_watch_threats(ph_scene *scene, ufo_layout *layout);

/* For discs that have a behaviour. `hull` is the node that shows the disc. */
void ufo_show_threat_arriving(const ufo_layout *layout, const ufo_flyer *flyer, ph_node hull);
void ufo_show_threat_flying(const ufo_layout *layout, const ufo_flyer *flyer, ph_node hull);
void ufo_show_threat_downed(ufo_layout *layout, const ufo_flyer *flyer, ph_node hull);

#endif
