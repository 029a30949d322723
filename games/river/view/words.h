/* Numbers of people, as text in the player's language. */
#ifndef GAMES_RIVER_VIEW_WORDS_H
#define GAMES_RIVER_VIEW_WORDS_H

#include "river/model/puzzle.h"

#include <playhouse/ui.h>

/* "2 priests"; `kind` is "priests" or "devils". */
const char *river_count_text(ph_ui *ui, const char *kind, int count);
/* "2 priests and 1 devil" */
const char *river_crowd_text(ph_ui *ui, const river_puzzle *puzzle, river_crowd crowd);
/* The same, but where not all can row it says who does: "1 priest with a paddle and …". */
const char *river_load_text(ph_ui *ui, const river_puzzle *puzzle, river_crowd load);

#endif
