/* The note that says what is wrong with the rules. */
#ifndef APP_WORKSHOP_PROBLEMS_H
#define APP_WORKSHOP_PROBLEMS_H

#include "workshop/editor.h"

/* Shows the first error, or else a score that cannot be reached, or else nothing. The note is a
 * button that leads to the place. Returns whether there is a note. */
bool workshop_problem_note(workshop *self, ph_ui *ui, ph_box box);

#endif
