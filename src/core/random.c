/* Random numbers, value noise and the FNV hash. */
#include "given.h"

#include <playhouse/random.h>

/* SplitMix64: a counter, scrambled. Close seeds give unrelated streams. */
static uint64_t scramble(uint64_t x)
{
    x = (x ^ x >> 30U) * 0xBF58476D1CE4E5B9ULL;
    x = (x ^ x >> 27U) * 0x94D049BB133111EBULL;
    return x ^ x >> 31U;
}

static float unit_float(uint32_t bits) { return (float)(bits >> 8U) / 16777216; }

ph_random ph_random_seeded(uint64_t seed) { return (ph_random){scramble(seed)}; }

uint32_t ph_random_bits(ph_random *random)
{
    if (!PH_GIVEN(random))
        return 0;
    random->state += 0x9E3779B97F4A7C15ULL;
    return (uint32_t)(scramble(random->state) >> 32U);
}

float ph_random_float(ph_random *random, float low, float high)
{
    return ph_lerp(low, high, unit_float(ph_random_bits(random)));
}

int ph_random_int(ph_random *random, int low, int high)
{
    uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(ph_random_bits(random) * span >> 32U));
}

bool ph_random_chance(ph_random *random, float probability)
{
    return ph_random_float(random, 0, 1) < probability;
}

ph_vec3 ph_random_point(ph_random *random, ph_vec3 low, ph_vec3 high)
{
    float x = ph_random_float(random, low.x, high.x);
    float y = ph_random_float(random, low.y, high.y);
    float z = ph_random_float(random, low.z, high.z);
    return ph_v3(x, y, z);
}

ph_vec3 ph_random_direction(ph_random *random)
{
    float y = ph_random_float(random, -1, 1);
    float angle = ph_random_float(random, -PH_PI, PH_PI);
    float radius = sqrtf(1 - y * y);
    return ph_v3(radius * ph_cos(angle), y, radius * ph_sin(angle));
}

static float lattice(uint32_t seed, int32_t x, int32_t y)
{
    uint64_t cell = (uint64_t)(uint32_t)x << 32U | (uint32_t)y;
    return 2 * unit_float((uint32_t)scramble(cell + seed * 0x9E3779B97F4A7C15ULL)) - 1;
}

float ph_noise(uint32_t seed, float x, float y)
{
    /* The limits keep NaN and huge numbers within an int32_t. */
    int32_t left = (int32_t)floorf(ph_clamp(x, -2e9F, 2e9F));
    int32_t bottom = (int32_t)floorf(ph_clamp(y, -2e9F, 2e9F));
    float across = ph_smoothstep(0, 1, x - (float)left);
    float up = ph_smoothstep(0, 1, y - (float)bottom);
    float below = ph_lerp(lattice(seed, left, bottom), lattice(seed, left + 1, bottom), across);
    float above =
        ph_lerp(lattice(seed, left, bottom + 1), lattice(seed, left + 1, bottom + 1), across);
    return ph_lerp(below, above, up);
}

/* FNV-1a. */
uint64_t ph_hash(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size && PH_GIVEN(bytes); i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3ULL;
    return hash;
}
