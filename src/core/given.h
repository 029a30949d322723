/* What public functions do with their arguments: check pointers, and fill in defaults. */
#ifndef PLAYHOUSE_CORE_GIVEN_H
#define PLAYHOUSE_CORE_GIVEN_H

#include <playhouse/base.h>

/* True if the pointer is not NULL. Otherwise it names the pointer on standard error. */
#define PH_GIVEN(pointer) \
    ((pointer) || (ph_warn("playhouse: a call was refused: `%s` is NULL", #pointer), false))

/* The number if it is above 0, and else the default. NaN gets the default too. */
static inline float ph_positive_or(float given, float usual) { return given > 0 ? given : usual; }

#endif
