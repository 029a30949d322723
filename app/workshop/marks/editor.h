/* The Workshop's part for Attack Marks. */
#ifndef APP_WORKSHOP_MARKS_EDITOR_H
#define APP_WORKSHOP_MARKS_EDITOR_H

#include "workshop/editor.h"

extern const workshop_game workshop_marks;

#endif
