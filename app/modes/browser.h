/* Shows the saved modes, with buttons and dialogs to rename and delete them. The menu and the
 * Workshop both use it. */
#ifndef APP_MODES_BROWSER_H
#define APP_MODES_BROWSER_H

#include "modes/list.h"

enum { MODE_BUTTON_HEIGHT = 58 };

/* Starts as {0}; then read `list` with mode_list_read. */
typedef struct mode_browser {
    mode_list list;
    enum { MODE_BROWSING, MODE_RENAMING, MODE_DELETING } doing;
    mode_entry chosen; /* the mode that the dialog is about; `file` points to `old_file` */
    char old_file[MODE_FILE_NAME_SIZE];
    mode_file file; /* that mode's file; empty once it is deleted */
    char new_name[PH_NAME_SIZE];
} mode_browser;

void mode_browser_free(mode_browser *self);

/* The emblem and the name of a mode, over a note. A NULL note gives the usual one. */
bool mode_button(ph_ui *ui, const char *id, const mode_entry *mode, const char *note, float width);
/* "PREFIX.NAME", where NAME is the file's name without ".ini". */
const char *mode_button_id(ph_ui *ui, const char *prefix, const mode_entry *mode);

/* A mode's button, then "rename.NAME" and "delete.NAME". True if the first is pressed. */
bool mode_browser_row(mode_browser *self, ph_ui *ui, int index, const char *id, float width);
/* Call in place of the rows while `doing` is not MODE_BROWSING. Returns true once `old_file` has
 * been renamed to `file`, or deleted. */
bool mode_browser_dialog(mode_browser *self, ph_ui *ui);

#endif
