/* The furthest round that the player has reached in each built-in mode. */
#ifndef PLAYHOUSE_SHELL_SAVE_PROGRESS_H
#define PLAYHOUSE_SHELL_SAVE_PROGRESS_H

#include "shell/save/save.h"

/* 0 if none. */
int ph_progress_load(const ph_save *save, const ph_game *game, const char *mode);
/* A round that is further on is never replaced. */
void ph_progress_save(ph_save *save, const ph_game *game, const char *mode, int round);
/* The same for the text of a backup's file STEM.ini. Hold the lock. */
ph_merge ph_progress_merge(const ph_save *save, const char *stem, ph_buffer *text, ph_error *error);

#endif
