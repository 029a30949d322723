/* How the priests look and move. */
#ifndef GAMES_MARKS_VIEW_PRIEST_H
#define GAMES_MARKS_VIEW_PRIEST_H

#include <playhouse/scene.h>

/* From now on, every priest of the scene is drawn and animated. */
void marks_show_priests(ph_scene *scene);

#endif
