/* Four floats at once, in the vector types that gcc and clang give every target. */
#ifndef PLAYHOUSE_STAGE_PICK_LANES_H
#define PLAYHOUSE_STAGE_PICK_LANES_H

#include <stdint.h>
#include <string.h>

typedef float ph_four __attribute__((vector_size(16)));
typedef uint32_t ph_four_bits __attribute__((vector_size(16)));

static inline ph_four ph_four_of(float x) { return (ph_four){x, x, x, x}; }

static inline ph_four ph_four_at(const float *floats)
{
    ph_four four;
    memcpy(&four, floats, sizeof four);
    return four;
}

/* These give `b` where `a` is not a number. */
static inline ph_four ph_four_min(ph_four a, ph_four b)
{
    ph_four_bits take = (ph_four_bits)(a < b);
    return (ph_four)(((ph_four_bits)a & take) | ((ph_four_bits)b & ~take));
}

static inline ph_four ph_four_max(ph_four a, ph_four b)
{
    ph_four_bits take = (ph_four_bits)(a > b);
    return (ph_four)(((ph_four_bits)a & take) | ((ph_four_bits)b & ~take));
}

#endif
