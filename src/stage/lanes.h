/* SIMD: four floats at once, in the vector types that gcc and clang give every target. */
#ifndef PLAYHOUSE_STAGE_LANES_H
#define PLAYHOUSE_STAGE_LANES_H

#include "core/maths_inline.h"

typedef float ph_four __attribute__((vector_size(16)));
typedef uint32_t ph_four_bits __attribute__((vector_size(16)));

/* PH_WIDEN(name, (parameters), arguments) defines name_widely, which runs `name` as AVX-512 or AVX2
 * code where the processor has it, with the same results. `name` and all that it calls must be
 * PH_INLINE. MinGW is left out, since it misaligns wide vectors on the stack. */
#if defined(__x86_64__) && !defined(_WIN32) && defined(__OPTIMIZE__)
#define PH_WIDEN(name, parameters, ...)                                                         \
    __attribute__((target("avx512dq"))) static void name##_16 parameters { name(__VA_ARGS__); } \
    __attribute__((target("avx2"))) static void name##_8 parameters { name(__VA_ARGS__); }      \
    __attribute__((noinline)) static void name##_4 parameters { name(__VA_ARGS__); }            \
    static inline void name##_widely parameters                                                 \
    {                                                                                           \
        __builtin_cpu_supports("avx512dq") ? name##_16(__VA_ARGS__)                             \
        : __builtin_cpu_supports("avx2")   ? name##_8(__VA_ARGS__)                              \
                                           : name##_4(__VA_ARGS__);                               \
    }
#else
#define PH_WIDEN(name, parameters, ...) \
    static void name##_widely parameters { name(__VA_ARGS__); }
#endif

/* Asks the processor to start loading memory that will be needed soon. */
PH_INLINE void ph_prefetch(const void *memory, size_t size)
{
    for (size_t at = 0; at < size; at += 64)
        __builtin_prefetch((const char *)memory + at);
    __builtin_prefetch((const char *)memory + size - 1);
}

static inline ph_four ph_four_of(float x) { return (ph_four){x, x, x, x}; }

static inline ph_four ph_four_at(const void *floats)
{
    ph_four four;
    memcpy(&four, floats, sizeof four);
    return four;
}

/* PH_SHUFFLE(a, b, four indices), which count the floats of `a` and then those of `b`. */
#ifdef __clang__
#define PH_SHUFFLE __builtin_shufflevector
#else
#define PH_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (ph_four_bits){__VA_ARGS__})
#endif

/* Turns four rows into four columns. */
static inline void ph_four_transpose(ph_four a, ph_four b, ph_four c, ph_four d, ph_four *columns)
{
    ph_four firsts[] = {PH_SHUFFLE(a, b, 0, 4, 1, 5), PH_SHUFFLE(c, d, 0, 4, 1, 5)};
    ph_four lasts[] = {PH_SHUFFLE(a, b, 2, 6, 3, 7), PH_SHUFFLE(c, d, 2, 6, 3, 7)};
    columns[0] = PH_SHUFFLE(firsts[0], firsts[1], 0, 1, 4, 5);
    columns[1] = PH_SHUFFLE(firsts[0], firsts[1], 2, 3, 6, 7);
    columns[2] = PH_SHUFFLE(lasts[0], lasts[1], 0, 1, 4, 5);
    columns[3] = PH_SHUFFLE(lasts[0], lasts[1], 2, 3, 6, 7);
}

/* These give `b` where `a` is not a number. x86 has such instructions, but gcc misses them. */
#ifdef __x86_64__
static inline ph_four ph_four_min(ph_four a, ph_four b) { return __builtin_ia32_minps(a, b); }
static inline ph_four ph_four_max(ph_four a, ph_four b) { return __builtin_ia32_maxps(a, b); }
#else
static inline ph_four ph_four_choose(ph_four_bits take, ph_four a, ph_four b)
{
    return (ph_four)(((ph_four_bits)a & take) | ((ph_four_bits)b & ~take));
}

static inline ph_four ph_four_min(ph_four a, ph_four b)
{
    return ph_four_choose((ph_four_bits)(a < b), a, b);
}
static inline ph_four ph_four_max(ph_four a, ph_four b)
{
    return ph_four_choose((ph_four_bits)(a > b), a, b);
}
#endif

#endif
