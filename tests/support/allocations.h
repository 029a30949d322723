/* Counts the program's allocations. Include it in one file of a test, and link that test with
 * --wrap=calloc and --wrap=realloc. Calls within libraries, such as a driver's, are not counted. */
#ifndef TESTS_SUPPORT_ALLOCATIONS_H
#define TESTS_SUPPORT_ALLOCATIONS_H

#include "support/wrap.h"

#include <stddef.h>

static int allocations;

WRAP(void *, calloc, (size_t count, size_t size))
{
    allocations++;
    return real_calloc(count, size);
}

WRAP(void *, realloc, (void *old, size_t size))
{
    allocations++;
    return real_realloc(old, size);
}

#endif
