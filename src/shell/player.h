/* What the shell keeps of the player's. Without a data folder none of it reaches the disk. Trouble
 * is reported to the player and never stops the game. */
#ifndef PLAYHOUSE_SHELL_PLAYER_H
#define PLAYHOUSE_SHELL_PLAYER_H

#include "shell/match.h"

void ph_player_open(ph_director *director);
void ph_player_close(ph_director *director);

/* Stores whichever settings have changed since the last call. */
void ph_player_keep_settings(ph_director *director);
/* Takes the settings as they are now for unchanged, so that options of one start are not stored. */
void ph_player_overlook_settings(ph_director *director);

/* Stores the result and the replay of a run that has reached a verdict. */
void ph_player_keep_result(ph_director *director, const ph_match *match, bool custom);
/* Writes the run to the file that the program was told to record to, if any. */
void ph_player_record(ph_director *director, const ph_match *match);

/* A run that has been won is forgotten instead. */
void ph_player_keep_unfinished(ph_director *director, const ph_match *match);
/* The unfinished run of these rules, played back to where it was left, or NULL. */
ph_match *ph_player_resume(ph_director *director, const ph_game *game, const ph_rules *rules);

/* The furthest round reached in a built-in mode; 0 if none. */
int ph_player_round(ph_director *director, const ph_game *game, const char *mode);
void ph_player_keep_round(ph_director *director, const ph_game *game, const char *mode, int round);

#endif
