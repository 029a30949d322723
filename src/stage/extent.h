/* Small helpers for measuring boxes and transforms. */
#ifndef PLAYHOUSE_STAGE_EXTENT_H
#define PLAYHOUSE_STAGE_EXTENT_H

#include <playhouse/maths.h>

static inline ph_vec3 ph_least(ph_vec3 a, ph_vec3 b)
{
    return ph_v3(ph_min(a.x, b.x), ph_min(a.y, b.y), ph_min(a.z, b.z));
}

static inline ph_vec3 ph_most(ph_vec3 a, ph_vec3 b)
{
    return ph_v3(ph_max(a.x, b.x), ph_max(a.y, b.y), ph_max(a.z, b.z));
}

static inline ph_vec3 ph_absolute(ph_vec3 v) { return ph_v3(fabsf(v.x), fabsf(v.y), fabsf(v.z)); }
static inline float ph_largest(ph_vec3 v) { return ph_max(v.x, ph_max(v.y, v.z)); }

/* An axis-aligned bounding box. */
typedef struct ph_aabb {
    ph_vec3 low, high;
} ph_aabb;

static inline bool ph_aabbs_meet(const ph_aabb *a, const ph_aabb *b)
{
    return ph_largest(ph_most(ph_sub(a->low, b->high), ph_sub(b->low, a->high))) <= 0;
}

static inline ph_aabb ph_aabb_grown(ph_aabb box, float margin)
{
    ph_vec3 all_round = {margin, margin, margin};
    return (ph_aabb){ph_sub(box.low, all_round), ph_add(box.high, all_round)};
}

/* The length of a transform's longest axis. */
static inline float ph_largest_scale(const ph_transform *t)
{
    return sqrtf(ph_largest(ph_v3(ph_dot(t->x, t->x), ph_dot(t->y, t->y), ph_dot(t->z, t->z))));
}

/* Narrows `span`, the distances along a ray, to where one coordinate is from `low` to `high`. */
static inline ph_vec2 ph_clip_span(ph_vec2 span, float origin, float direction, float low,
                                   float high)
{
    if (direction == 0)
        return origin >= low && origin <= high ? span : ph_v2(INFINITY, -INFINITY);
    float a = (low - origin) / direction;
    float b = (high - origin) / direction;
    return ph_v2(ph_max(span.x, ph_min(a, b)), ph_min(span.y, ph_max(a, b)));
}

#endif
