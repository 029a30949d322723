/* What is announced between and before waves: banners, and the blessings on offer. */
#ifndef GAMES_MARKS_VIEW_HERALD_H
#define GAMES_MARKS_VIEW_HERALD_H

#include "marks/battle.h"

/* Each blessing is a button, whose id is its name. */
void marks_announce(ph_scene *scene, ph_ui *ui, const marks_battle *battle);

#endif
