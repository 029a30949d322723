#include <playhouse/maths.h>

/* Series are summed in double and rounded once, which leaves them within an ulp of the truth. */
static const double pi = 3.14159265358979323846;

static double sine(double x)
{
    x -= 2 * pi * floor(x / (2 * pi) + 0.5);
    if (fabs(x) > pi / 2)
        x = copysign(pi, x) - x;
    double s = x * x;
    double tail = 1.0 / 362880 - s * (1.0 / 39916800 - s * (1.0 / 6227020800));
    return x * (1 - s * (1.0 / 6 - s * (1.0 / 120 - s * (1.0 / 5040 - s * tail))));
}

float ph_sin(float radians) { return (float)sine(radians); }

float ph_cos(float radians) { return (float)sine(radians + pi / 2); }

/* For a slope from 0 to 1. Halving the angle twice makes the series converge quickly. */
static double arctangent(double slope)
{
    for (int i = 0; i < 2; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    double s = slope * slope;
    return 4 * slope * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * (1.0 / 9 - s / 11)))));
}

float ph_atan2(float y, float x)
{
    double across = fabsf(x);
    double up = fabsf(y);
    if (across == 0 && up == 0)
        return 0;
    double angle = up <= across ? arctangent(up / across) : pi / 2 - arctangent(across / up);
    if (x < 0)
        angle = pi - angle;
    return (float)(y < 0 ? -angle : angle);
}

float ph_exp(float x)
{
    const double ln2 = 0.69314718055994530942;
    double bounded = ph_clamp(x, -110, 88);
    double doublings = floor(bounded / ln2 + 0.5);
    double rest = bounded - doublings * ln2;
    double sum = 1;
    for (int term = 9; term > 0; term--)
        sum = 1 + sum * rest / term;
    return (float)ldexp(sum, (int)doublings);
}

ph_quat ph_quat_about(ph_vec3 axis, float degrees)
{
    if (degrees == 0 || ph_is_zero(axis))
        return PH_NO_ROTATION;
    double half = degrees * pi / 360;
    ph_vec3 v = ph_times(ph_normalize(axis), (float)sine(half));
    return (ph_quat){v.x, v.y, v.z, (float)sine(half + pi / 2)};
}

ph_quat ph_quat_euler(ph_vec3 degrees)
{
    if (ph_is_zero(degrees))
        return PH_NO_ROTATION;
    ph_quat roll = ph_quat_about(ph_v3(0, 0, 1), degrees.z);
    ph_quat pitch = ph_quat_about(ph_v3(1, 0, 0), degrees.x);
    ph_quat yaw = ph_quat_about(ph_v3(0, 1, 0), degrees.y);
    return ph_quat_mul(yaw, ph_quat_mul(pitch, roll));
}

ph_quat ph_quat_facing(ph_vec3 direction)
{
    float level = sqrtf(direction.x * direction.x + direction.z * direction.z);
    float pitch = -ph_degrees(ph_atan2(direction.y, level));
    return ph_quat_euler(ph_v3(pitch, ph_degrees(ph_atan2(direction.x, direction.z)), 0));
}

ph_quat ph_quat_mul(ph_quat second, ph_quat first)
{
    ph_vec3 a = {second.x, second.y, second.z};
    ph_vec3 b = {first.x, first.y, first.z};
    ph_vec3 v = ph_add(ph_add(ph_times(b, second.w), ph_times(a, first.w)), ph_cross(a, b));
    return (ph_quat){v.x, v.y, v.z, second.w * first.w - ph_dot(a, b)};
}

ph_quat ph_quat_mix(ph_quat a, ph_quat b, float t)
{
    float cosine = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
    float from = 1 - t;
    float to = t;
    /* Between close rotations a straight line is as good as the arc, and safe from 0 / 0. */
    if (fabsf(cosine) < 0.995F) {
        float angle = ph_atan2(sqrtf(1 - cosine * cosine), fabsf(cosine));
        from = ph_sin(from * angle);
        to = ph_sin(to * angle);
    }
    if (cosine < 0)
        to = -to;
    ph_quat q = {a.x * from + b.x * to, a.y * from + b.y * to, a.z * from + b.z * to,
                 a.w * from + b.w * to};
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return (ph_quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

ph_transform ph_transform_make(ph_vec3 position, ph_quat rotation, ph_vec3 scale)
{
    float x = rotation.x;
    float y = rotation.y;
    float z = rotation.z;
    float w = rotation.w;
    ph_vec3 right = {1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)};
    ph_vec3 up = {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)};
    ph_vec3 front = {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)};
    return (ph_transform){ph_times(right, scale.x), ph_times(up, scale.y), ph_times(front, scale.z),
                          position};
}

ph_transform ph_transform_mul(const ph_transform *parent, const ph_transform *child)
{
    return (ph_transform){
        ph_transform_vector(parent, child->x), ph_transform_vector(parent, child->y),
        ph_transform_vector(parent, child->z), ph_transform_point(parent, child->origin)};
}

bool ph_transform_invert(const ph_transform *transform, ph_transform *inverse)
{
    float volume = ph_dot(transform->x, ph_cross(transform->y, transform->z));
    if (!isnormal(volume))
        return false;
    ph_vec3 a = ph_times(ph_cross(transform->y, transform->z), 1 / volume);
    ph_vec3 b = ph_times(ph_cross(transform->z, transform->x), 1 / volume);
    ph_vec3 c = ph_times(ph_cross(transform->x, transform->y), 1 / volume);
    ph_vec3 back = ph_times(transform->origin, -1);
    *inverse = (ph_transform){{a.x, b.x, c.x},
                              {a.y, b.y, c.y},
                              {a.z, b.z, c.z},
                              {ph_dot(a, back), ph_dot(b, back), ph_dot(c, back)}};
    return true;
}

static float channel(ph_color color, unsigned shift) { return (float)(color >> shift & 0xFFU); }

ph_color ph_color_mix(ph_color a, ph_color b, float t)
{
    ph_color mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        float value = ph_lerp(channel(a, shift), channel(b, shift), t);
        mixed |= (ph_color)ph_clamp(value + 0.5F, 0, 255) << shift;
    }
    return mixed;
}

ph_color ph_color_fade(ph_color color, float opacity)
{
    return ph_color_mix(color & ~0xFFU, color, opacity);
}

ph_vec3 ph_color_rgb(ph_color color)
{
    return ph_v3(channel(color, 24) / 255, channel(color, 16) / 255, channel(color, 8) / 255);
}
