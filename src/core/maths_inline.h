/* The bodies of the functions of maths.h that actions use. They are inline, and choose between
 * values in place of branching, so that the compiler can turn a loop over them into SIMD code.
 * Series are summed in double and rounded once, so only the last bit of a float can be wrong. */
#ifndef PLAYHOUSE_CORE_MATHS_INLINE_H
#define PLAYHOUSE_CORE_MATHS_INLINE_H

#include <playhouse/maths.h>

#include <string.h>

#ifdef __OPTIMIZE_SIZE__
#define PH_INLINE static inline
#else
#define PH_INLINE static inline __attribute__((always_inline))
#endif

#define PH_PI_DOUBLE 3.14159265358979323846
#define PH_LN2 0.69314718055994530942

/* For x from -pi to pi. */
PH_INLINE double ph_sine_series(double x)
{
    x = fabs(x) > PH_PI_DOUBLE / 2 ? copysign(PH_PI_DOUBLE, x) - x : x;
    double s = x * x;
    double tail = 1.0 / 362880 - s * (1.0 / 39916800 - s * (1.0 / 6227020800));
    return x * (1 - s * (1.0 / 6 - s * (1.0 / 120 - s * (1.0 / 5040 - s * tail))));
}

PH_INLINE float ph_inline_sin(double x)
{
    return (float)ph_sine_series(x - 2 * PH_PI_DOUBLE * floor(x / (2 * PH_PI_DOUBLE) + 0.5));
}

PH_INLINE float ph_inline_cos(double x) { return ph_inline_sin(x + PH_PI_DOUBLE / 2); }

PH_INLINE float ph_inline_atan2(float y, float x)
{
    double across = fabsf(x);
    double up = fabsf(y);
    double slope = (up <= across ? up : across) / (up <= across ? across : up);
    /* Halving the angle twice makes the series converge quickly. */
    slope /= 1 + sqrt(1 + slope * slope);
    slope /= 1 + sqrt(1 + slope * slope);
    double s = slope * slope;
    double angle =
        4 * slope * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * (1.0 / 9 - s / 11)))));
    angle = up <= across ? angle : PH_PI_DOUBLE / 2 - angle;
    angle = x < 0 ? PH_PI_DOUBLE - angle : angle;
    return across + up == 0 ? 0 : (float)(y < 0 ? -angle : angle);
}

PH_INLINE float ph_inline_exp(float x)
{
    double bounded = ph_clamp(x, -110, 88);
    double doublings = floor(bounded / PH_LN2 + 0.5);
    double rest = bounded - doublings * PH_LN2;
    double sum = 1;
#pragma GCC unroll 9
    for (int term = 9; term > 0; term--)
        sum = 1 + sum * rest / term;
    uint64_t bits = (uint64_t)((int32_t)doublings + 1023) << 52U; /* of 2 to that power */
    double power;
    memcpy(&power, &bits, sizeof power);
    return (float)(sum * power);
}

/* The natural logarithm, of a positive number. */
PH_INLINE double ph_inline_log(double x)
{
    /* Splits x into a power of 2 and a fraction from 0.5 to 1, as frexp does. */
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    int32_t doublings = (int32_t)(bits >> 52U) - 1022;
    bits = bits << 12U >> 12U | 1022ULL << 52U;
    memcpy(&x, &bits, sizeof x);
    double s = (x - 1) / (x + 1);
    double sum = 0;
#pragma GCC unroll 9
    for (int odd = 17; odd > 0; odd -= 2)
        sum = 1.0 / odd + sum * s * s;
    return 2 * s * sum + doublings * PH_LN2;
}

PH_INLINE ph_quat ph_inline_about(ph_vec3 axis, float degrees)
{
    double half = degrees * PH_PI_DOUBLE / 360;
    ph_vec3 v = ph_times(ph_normalize(axis), ph_inline_sin(half));
    float w = ph_inline_cos(half);
    return degrees == 0 || ph_is_zero(axis) ? PH_NO_ROTATION : (ph_quat){v.x, v.y, v.z, w};
}

PH_INLINE ph_quat ph_inline_quat_mul(ph_quat second, ph_quat first)
{
    ph_vec3 a = {second.x, second.y, second.z};
    ph_vec3 b = {first.x, first.y, first.z};
    ph_vec3 v = ph_add(ph_add(ph_times(b, second.w), ph_times(a, first.w)), ph_cross(a, b));
    return (ph_quat){v.x, v.y, v.z, second.w * first.w - ph_dot(a, b)};
}

PH_INLINE ph_quat ph_inline_euler(ph_vec3 degrees)
{
    ph_quat roll = ph_inline_about(ph_v3(0, 0, 1), degrees.z);
    ph_quat pitch = ph_inline_about(ph_v3(1, 0, 0), degrees.x);
    ph_quat yaw = ph_inline_about(ph_v3(0, 1, 0), degrees.y);
    return ph_inline_quat_mul(yaw, ph_inline_quat_mul(pitch, roll));
}

PH_INLINE float ph_quat_dot(ph_quat a, ph_quat b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

PH_INLINE ph_quat ph_quat_normalize(ph_quat q)
{
    float length = sqrtf(ph_quat_dot(q, q));
    return (ph_quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

/* Zero between close rotations, where a straight line is as good as the arc, and avoids 0 / 0. */
static inline float ph_slerp_angle(ph_quat a, ph_quat b)
{
    float cosine = fabsf(ph_quat_dot(a, b));
    return cosine < 0.995F ? ph_atan2(sqrtf(1 - cosine * cosine), cosine) : 0;
}

/* The rotation between two, the short way round, given the weight of each. */
PH_INLINE ph_quat ph_quat_blend(ph_quat a, float from, ph_quat b, float to)
{
    to = ph_quat_dot(a, b) < 0 ? -to : to;
    return ph_quat_normalize((ph_quat){a.x * from + b.x * to, a.y * from + b.y * to,
                                       a.z * from + b.z * to, a.w * from + b.w * to});
}

/* A colour's channels from 0 to 255, with red in x and opacity in w. */
PH_INLINE ph_quat ph_color_unpack(ph_color c)
{
    return (ph_quat){(float)(c >> 24U), (float)(c >> 16U & 0xFFU), (float)(c >> 8U & 0xFFU),
                     (float)(c & 0xFFU)};
}

PH_INLINE ph_color ph_mix_channel(float a, float b, float t)
{
    return (ph_color)(int32_t)ph_clamp(ph_lerp(a, b, t) + 0.5F, 0, 255);
}

PH_INLINE ph_color ph_mix_channels(ph_quat a, ph_quat b, float t)
{
    return ph_mix_channel(a.x, b.x, t) << 24U | ph_mix_channel(a.y, b.y, t) << 16U |
           ph_mix_channel(a.z, b.z, t) << 8U | ph_mix_channel(a.w, b.w, t);
}

#endif
