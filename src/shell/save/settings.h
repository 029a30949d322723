/* The player's settings, in settings.ini. */
#ifndef PLAYHOUSE_SHELL_SAVE_SETTINGS_H
#define PLAYHOUSE_SHELL_SAVE_SETTINGS_H

#include "shell/save/save.h"

typedef struct ph_saved_settings {
    ph_settings defaults; /* before any were read */
    ph_settings known;    /* a change from these is the player's, and is saved */
} ph_saved_settings;

/* Reads the saved settings over the defaults in `settings`. */
void ph_settings_load(const ph_save *save, ph_saved_settings *saved, ph_settings *settings);
/* Queues the settings that have changed. */
void ph_settings_save(ph_save *save, ph_saved_settings *saved, const ph_settings *settings);
/* Takes from the text of a backup's settings those that the player has not changed here. Hold the
 * lock. */
ph_merge ph_settings_merge(const ph_save *save, const ph_saved_settings *saved, ph_buffer *text,
                           ph_error *error);

#endif
