/* The names of the crosshairs. */
#include <playhouse/crosshair.h>

#include <stddef.h>

const char *const ph_crosshair_names[] = {"ring", "cross", "dot", "brackets", NULL};
