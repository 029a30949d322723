/* Trigonometry, rotations, transforms and colours. */
#include "maths_inline.h"

float ph_sin(float radians) { return ph_inline_sin(radians); }
float ph_cos(float radians) { return ph_inline_cos(radians); }
float ph_atan2(float y, float x) { return ph_inline_atan2(y, x); }
float ph_exp(float x) { return ph_inline_exp(x); }
ph_quat ph_quat_about(ph_vec3 axis, float degrees) { return ph_inline_about(axis, degrees); }
ph_quat ph_quat_mul(ph_quat second, ph_quat first) { return ph_inline_quat_mul(second, first); }
ph_color ph_color_mix(ph_color a, ph_color b, float t)
{
    return ph_mix_channels(ph_color_unpack(a), ph_color_unpack(b), t);
}

ph_quat ph_quat_euler(ph_vec3 degrees)
{
    return ph_is_zero(degrees) ? PH_NO_ROTATION : ph_inline_euler(degrees);
}

ph_quat ph_quat_mix(ph_quat a, ph_quat b, float t)
{
    float angle = ph_slerp_angle(a, b);
    return angle > 0 ? ph_quat_blend(a, ph_sin((1 - t) * angle), b, ph_sin(t * angle))
                     : ph_quat_blend(a, 1 - t, b, t);
}

ph_quat ph_quat_facing(ph_vec3 direction)
{
    float level = sqrtf(direction.x * direction.x + direction.z * direction.z);
    float pitch = -ph_degrees(ph_atan2(direction.y, level));
    return ph_quat_euler(ph_v3(pitch, ph_degrees(ph_atan2(direction.x, direction.z)), 0));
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

ph_color ph_color_fade(ph_color color, float opacity)
{
    return ph_color_mix(color & ~0xFFU, color, opacity);
}

ph_vec3 ph_color_rgb(ph_color color)
{
    ph_quat channels = ph_color_unpack(color);
    return ph_v3(channels.x / 255, channels.y / 255, channels.z / 255);
}
