/* What is announced between and before waves: banners, and the blessings on offer. */
#ifndef GAMES_MARKS_VIEW_ANNOUNCEMENTS_H
#define GAMES_MARKS_VIEW_ANNOUNCEMENTS_H

#include "marks/battle.h"

void marks_announce(ph_scene *scene, ph_ui *ui, const marks_battle *battle);

#endif
