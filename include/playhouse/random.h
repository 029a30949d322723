/* Seeded random numbers, noise and hashes, the same on every machine.
 *
 * C does not fix the order in which arguments and initialisers are evaluated, and compilers differ.
 * Take only one random number in each statement, or replays from one build will fail in another. */
#ifndef PLAYHOUSE_RANDOM_H
#define PLAYHOUSE_RANDOM_H

#include <playhouse/maths.h>

typedef struct ph_random {
    uint64_t state;
} ph_random;

ph_random ph_random_seeded(uint64_t seed);
uint32_t ph_random_bits(ph_random *random);
/* From `low` up to `high`. */
float ph_random_float(ph_random *random, float low, float high);
/* From `low` to `high`, both included. */
int ph_random_int(ph_random *random, int low, int high);
/* True with this probability, 0 to 1. */
bool ph_random_chance(ph_random *random, float probability);
/* A point in the box between two corners. */
ph_vec3 ph_random_point(ph_random *random, ph_vec3 low, ph_vec3 high);
/* A vector of length 1, with every direction equally likely. */
ph_vec3 ph_random_direction(ph_random *random);

/* Smooth noise from -1 to 1, with features about one unit wide. */
float ph_noise(uint32_t seed, float x, float y);

/* Adds bytes to a hash that begins as PH_HASH_START. Not for secrets. */
uint64_t ph_hash(uint64_t hash, const void *bytes, size_t size);
#define PH_HASH_START 0xCBF29CE484222325ULL

#endif
