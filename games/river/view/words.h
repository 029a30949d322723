/* Figures, rules and costs as text in the player's language. */
#ifndef GAMES_RIVER_VIEW_WORDS_H
#define GAMES_RIVER_VIEW_WORDS_H

#include "river/model/puzzle.h"

#include <playhouse/ui.h>

const char *river_number_text(ph_ui *ui, int number);
/* "2-5" for the fifth level of the second chapter; NULL if the mode is no level. */
const char *river_level_text(ph_ui *ui, const char *mode);
/* "wolf", or the name that the rules give it. */
const char *river_kind_text(ph_ui *ui, const river_kind *kind);
/* "2 priests and 1 devil", counting only these roles. */
const char *river_crowd_text(ph_ui *ui, const river_puzzle *puzzle, river_crowd crowd,
                             river_roles roles);
/* The same by role: "1 priest with a paddle", or "knight B, squire B". */
const char *river_load_text(ph_ui *ui, const river_puzzle *puzzle, river_crowd load);
/* "Never leave the wolf with the goat, unless the farmer is there." */
const char *river_rule_text(ph_ui *ui, const river_puzzle *puzzle, const river_rule *rule);
/* "7 crossings" or, in a timed puzzle, "17 minutes". */
const char *river_cost_text(ph_ui *ui, const river_puzzle *puzzle, int cost);
/* On a bridge, KEY.bridge if there is such a string; else the key itself. */
const char *river_key_for(ph_ui *ui, bool bridge, const char *key);

#endif
