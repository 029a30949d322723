/* Vectors, rotations, colours and time.
 *
 * Everything here gives the same bits under every compiler and on every machine. The C
 * library's sinf, powf and so on do not. A simulation that uses only these functions, sqrtf,
 * floorf, fabsf and + - * / replays exactly anywhere.
 *
 * Space is right-handed: x to the right, y up, z towards the viewer. Rotations are in degrees. */
#ifndef PLAYHOUSE_MATHS_H
#define PLAYHOUSE_MATHS_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PH_PI 3.14159265358979323846F
/* The number of elements of an array. */
#define PH_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* ---- Numbers ---- */

static inline float ph_min(float a, float b) { return a < b ? a : b; }
static inline float ph_max(float a, float b) { return a > b ? a : b; }
static inline float ph_clamp(float x, float low, float high)
{
    return ph_min(ph_max(x, low), high);
}
static inline int ph_min_int(int a, int b) { return a < b ? a : b; }
static inline int ph_max_int(int a, int b) { return a > b ? a : b; }
static inline int ph_clamp_int(int x, int low, int high)
{
    return ph_min_int(ph_max_int(x, low), high);
}
static inline float ph_lerp(float a, float b, float t) { return a + (b - a) * t; }
static inline float ph_radians(float degrees) { return degrees * (PH_PI / 180); }
static inline float ph_degrees(float radians) { return radians * (180 / PH_PI); }

/* `part` of `whole` as a rounded percentage. Only all of it gives 100, and only none gives 0. */
static inline int ph_percent(int part, int whole)
{
    if (part <= 0 || whole <= 0)
        return 0;
    int64_t rounded = (200 * (int64_t)part + whole) / (2 * (int64_t)whole);
    if (rounded == 100 && part != whole)
        return part < whole ? 99 : 101;
    return rounded < 1 ? 1 : rounded > INT32_MAX ? INT32_MAX : (int)rounded;
}

/* 0 at `from`, 1 at `to`, and an S-curve between them. */
static inline float ph_smoothstep(float from, float to, float x)
{
    float t = ph_clamp((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

/* Trigonometry in radians, and e to the power x. */
float ph_sin(float radians);
float ph_cos(float radians);
float ph_atan2(float y, float x);
float ph_exp(float x);

/* ---- Vectors ---- */

typedef struct ph_vec2 {
    float x, y;
} ph_vec2;

typedef struct ph_vec3 {
    float x, y, z;
} ph_vec3;

static inline ph_vec2 ph_v2(float x, float y) { return (ph_vec2){x, y}; }
static inline ph_vec3 ph_v3(float x, float y, float z) { return (ph_vec3){x, y, z}; }
static inline ph_vec3 ph_add(ph_vec3 a, ph_vec3 b)
{
    return ph_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline ph_vec3 ph_sub(ph_vec3 a, ph_vec3 b)
{
    return ph_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline ph_vec3 ph_mul(ph_vec3 a, ph_vec3 b)
{
    return ph_v3(a.x * b.x, a.y * b.y, a.z * b.z);
}
static inline ph_vec3 ph_times(ph_vec3 v, float k) { return ph_v3(v.x * k, v.y * k, v.z * k); }
static inline float ph_dot(ph_vec3 a, ph_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float ph_length(ph_vec3 v) { return sqrtf(ph_dot(v, v)); }
static inline float ph_distance(ph_vec3 a, ph_vec3 b) { return ph_length(ph_sub(a, b)); }
static inline bool ph_is_zero(ph_vec3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }

static inline ph_vec3 ph_cross(ph_vec3 a, ph_vec3 b)
{
    return ph_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* The vector of length 1 along `v`; zero stays zero. */
static inline ph_vec3 ph_normalize(ph_vec3 v)
{
    float length = ph_length(v);
    return length > 0 ? ph_times(v, 1 / length) : v;
}

/* `a` at t = 0 and `b` at t = 1 ("lerp"). */
static inline ph_vec3 ph_mix(ph_vec3 a, ph_vec3 b, float t)
{
    return ph_add(a, ph_times(ph_sub(b, a), t));
}

/* A half-line; `direction` has length 1. */
typedef struct ph_ray {
    ph_vec3 origin, direction;
} ph_ray;

static inline ph_vec3 ph_ray_at(ph_ray ray, float distance)
{
    return ph_add(ray.origin, ph_times(ray.direction, distance));
}

/* ---- Rotations ---- */

typedef struct ph_quat {
    float x, y, z, w;
} ph_quat;

#define PH_NO_ROTATION ((ph_quat){0, 0, 0, 1})

/* A turn about an axis, anticlockwise when the axis points at you. */
ph_quat ph_quat_about(ph_vec3 axis, float degrees);
/* Turns about z, then x, then y. */
ph_quat ph_quat_euler(ph_vec3 degrees);
/* The upright rotation that points a model's front, +z, along `direction`. */
ph_quat ph_quat_facing(ph_vec3 direction);
/* The rotation `first`, followed by `second`. */
ph_quat ph_quat_mul(ph_quat second, ph_quat first);
/* From `a` at t = 0 to `b` at t = 1, by the shortest way and at a constant speed ("slerp"). */
ph_quat ph_quat_mix(ph_quat a, ph_quat b, float t);

static inline ph_quat ph_quat_inverse(ph_quat q) { return (ph_quat){-q.x, -q.y, -q.z, q.w}; }

static inline ph_vec3 ph_rotate(ph_quat q, ph_vec3 v)
{
    ph_vec3 axis = {q.x, q.y, q.z};
    ph_vec3 twice = ph_times(ph_cross(axis, v), 2);
    return ph_add(ph_add(v, ph_times(twice, q.w)), ph_cross(axis, twice));
}

/* ---- Transforms ---- */

/* The three axes and the origin of a local space, given in its parent's space (a 3x4 matrix). */
typedef struct ph_transform {
    ph_vec3 x, y, z, origin;
} ph_transform;

/* Scales, then rotates, then moves. */
ph_transform ph_transform_make(ph_vec3 position, ph_quat rotation, ph_vec3 scale);
/* Combines two transforms: a point goes through `child`, and then through `parent`. */
ph_transform ph_transform_mul(const ph_transform *parent, const ph_transform *child);
/* Returns false, and does not change `inverse`, if the transform has a scale of zero. */
bool ph_transform_invert(const ph_transform *transform, ph_transform *inverse);

static inline ph_vec3 ph_transform_vector(const ph_transform *t, ph_vec3 v)
{
    return ph_add(ph_add(ph_times(t->x, v.x), ph_times(t->y, v.y)), ph_times(t->z, v.z));
}

static inline ph_vec3 ph_transform_point(const ph_transform *t, ph_vec3 point)
{
    return ph_add(ph_transform_vector(t, point), t->origin);
}

/* ---- Colours ---- */

/* 0xRRGGBBAA. In a description, zero means the default colour. */
typedef uint32_t ph_color;

#define PH_RGB(hex) ((ph_color)(hex) << 8U | 0xFFU)
#define PH_WHITE PH_RGB(0xFFFFFF)
#define PH_BLACK PH_RGB(0x000000)

/* `a` at t = 0 and `b` at t = 1, opacity included. */
ph_color ph_color_mix(ph_color a, ph_color b, float t);
/* The colour with its opacity multiplied by `opacity`. */
ph_color ph_color_fade(ph_color color, float opacity);
/* Red, green and blue from 0 to 1. */
ph_vec3 ph_color_rgb(ph_color color);

/* ---- Time ---- */

/* Time is counted in whole units, so it never drifts. Milliseconds and the usual frame lengths
 * (1/24, 1/30, 1/50, 1/60, 1/144, 1/240 s) are all whole numbers of them. */
typedef int64_t ph_time;

enum {
    PH_SECOND = 720000,
    PH_TICK_RATE = 60, /* simulation steps a second */
    PH_TICK = PH_SECOND / PH_TICK_RATE
};

#define PH_TICK_SECONDS (1.0F / PH_TICK_RATE)

static inline ph_time ph_time_from(double seconds)
{
    return (ph_time)floor(seconds * PH_SECOND + 0.5);
}
static inline double ph_seconds(ph_time time) { return (double)time / PH_SECOND; }

#endif
