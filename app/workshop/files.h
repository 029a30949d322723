/* Opening, saving and leaving. */
#ifndef APP_WORKSHOP_FILES_H
#define APP_WORKSHOP_FILES_H

#include "workshop/editor.h"

/* Starts from a built-in mode. Without `ui`, the copy gets its name later. */
void workshop_open_mode(workshop *self, ph_ui *ui, const char *mode);
/* Opens a rules file of a game that the Workshop edits. Any other file is played, or its errors are
 * shown. */
void workshop_import(workshop *self, const char *path);
void workshop_save(workshop *self, ph_ui *ui);
void workshop_export(workshop *self);
/* Does it, after asking about unsaved changes. */
void workshop_ask_for(workshop *self, workshop_request request);
void workshop_dialogs(workshop *self, ph_ui *ui);

#endif
