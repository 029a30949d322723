/* A small picture for each game. */
#ifndef APP_COMMON_EMBLEM_H
#define APP_COMMON_EMBLEM_H

#include <playhouse/game.h>

/* With no game, a warning sign. */
void emblem_draw(ph_ui *ui, const ph_game *game, float size);

#endif
