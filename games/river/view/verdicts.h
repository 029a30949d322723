/* The scenes that the figures act out after a win or a loss. */
#ifndef GAMES_RIVER_VIEW_VERDICTS_H
#define GAMES_RIVER_VIEW_VERDICTS_H

#include "river/view/state.h"

/* Animates the present verdict, in place of any other. */
void river_view_show_verdict(river_view *view, ph_scene *scene);

#endif
