/* River puzzles in the Workshop. */
#ifndef APP_WORKSHOP_RIVER_EDITOR_H
#define APP_WORKSHOP_RIVER_EDITOR_H

#include "river/model/analysis.h"
#include "river/view/view.h"
#include "workshop/editor.h"

/* It shows the last rules that had no errors. */
typedef struct workshop_river_preview {
    int serial; /* of that step of the draft; 0 while nothing is shown */
    river_match match;
    river_view view;
    river_analysis analysis;
} workshop_river_preview;

extern const workshop_game workshop_river;

#endif
