/* The check that public functions make of their pointers. */
#ifndef PLAYHOUSE_CORE_GIVEN_H
#define PLAYHOUSE_CORE_GIVEN_H

#include <playhouse/base.h>

/* True if the pointer is not NULL. Otherwise it names the pointer on standard error. */
#define PH_GIVEN(pointer) \
    ((pointer) || (ph_warn("playhouse: a call was refused: `%s` is NULL", #pointer), false))

#endif
