/* What the interface says, for tests that have no picture to look at. */
#ifndef TESTS_SUPPORT_SCREEN_H
#define TESTS_SUPPORT_SCREEN_H

#include "support/play.h"

/* Every label and number of the next frame in the order described, each followed by "|". Valid
 * until the next call. */
const char *text_on_screen(ph_director *director);
/* The label of the button with this id. */
const char *label_of(ph_director *director, const char *id);

#endif
