/* The note that says what is wrong with the rules. */
#ifndef APP_WORKSHOP_PROBLEMS_H
#define APP_WORKSHOP_PROBLEMS_H

#include "workshop/editor.h"

/* Shows the first error, as a button that leads to its place, or else the game's own note. Returns
 * whether there is a note. */
bool workshop_problem_note(workshop *self, ph_ui *ui, ph_box box);
/* A title over a text. Returns whether it is pressed. */
bool workshop_note(ph_ui *ui, const char *id, ph_box box, ph_color color, const char *title,
                   const char *text);

#endif
