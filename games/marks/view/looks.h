/* The enemies' meshes. Each kind has its own outline, and is one mesh, so there can be hundreds. */
#ifndef GAMES_MARKS_VIEW_LOOKS_H
#define GAMES_MARKS_VIEW_LOOKS_H

#include "marks/model/rules.h"

#include <playhouse/node.h>

/* They have no colliders, so a click on one reaches the ground. */
extern const ph_prefab marks_looks[MARKS_LOOK_COUNT];
/* A bat with its wings down, and the earth over a burrower. */
extern const ph_mesh marks_bat_flap, marks_mound;
/* What a lord carries in a phase with a shield, and what shows of any enemy in the dark. */
extern const ph_prefab marks_shield, marks_eyes;

#endif
