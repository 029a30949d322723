/* The topic of events.h. */
#include "marks/events.h"

const ph_topic marks_happened = {"happened"};
