/* Hit UFO in the Workshop. */
#ifndef APP_WORKSHOP_UFO_EDITOR_H
#define APP_WORKSHOP_UFO_EDITOR_H

#include "workshop/editor.h"
#include "workshop/ufo/guides.h"

/* A score that the rules ask for, and that no run can reach. */
typedef struct workshop_unreachable {
    int needed, highest; /* `needed` is 0 if there is no such score */
    int round;           /* whose pass mark it is, from 0; -1 for the score to win */
} workshop_unreachable;

typedef struct workshop_ufo_preview {
    workshop_unreachable unreachable;
    int launch_in; /* ticks until the preview launches; 0 while discs are flying */
    guides guides;
} workshop_ufo_preview;

extern const workshop_game workshop_ufo;

#endif
