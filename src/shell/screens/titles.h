/* The names of games, modes and results, in the player's language. */
#ifndef PLAYHOUSE_SHELL_SCREENS_TITLES_H
#define PLAYHOUSE_SHELL_SCREENS_TITLES_H

#include "shell/run/match.h"

/* The mode's own string, or else the game's, or else NULL. */
const char *ph_game_string(ph_ui *ui, const ph_game *game, const char *mode, const char *what);
/* "You win!", or what the game says instead. */
const char *ph_verdict_title(ph_ui *ui, const ph_match *match);
/* The mode and the game, for the tab. */
const char *ph_run_title(ph_ui *ui, const ph_game *game, const char *mode, bool custom);

#endif
