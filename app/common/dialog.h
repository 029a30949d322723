/* A question with a row of answers.
 *
 *     dialog_open(ui, "modes.delete.title", text);
 *     dialog_answers(ui);
 *     if (dialog_cancel(ui, false))
 *         ...
 *     dialog_close(ui);
 */
#ifndef APP_COMMON_DIALOG_H
#define APP_COMMON_DIALOG_H

#include <playhouse/ui.h>

enum { DIALOG_WIDTH = 690 };

/* `title` is a string key. `text` may be NULL. */
void dialog_open(ph_ui *ui, const char *title, const char *text);
/* Begins the row of buttons. */
void dialog_answers(ph_ui *ui);
/* "dialog.NAME" is both the id of the button and the key of its label. */
bool dialog_button(ph_ui *ui, const char *name, ph_button_desc button);
/* Escape presses it too. */
bool dialog_cancel(ph_ui *ui, bool primary);
void dialog_close(ph_ui *ui);

#endif
