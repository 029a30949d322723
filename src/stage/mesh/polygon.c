/* Ear clipping: a corner that juts out, with no other corner inside it, can be cut off. */
#include "polygon.h"

typedef struct outline {
    const ph_vec3 *corners;
    ph_vec3 front;
    uint16_t next[PH_MOST_CORNERS];
    uint16_t dents[PH_MOST_CORNERS]; /* only a corner that does not jut out can be inside another */
    int dent_count;
} outline;

ph_vec3 ph_polygon_area(const ph_vec3 *corners, int count)
{
    ph_vec3 area = {0, 0, 0};
    for (int i = 2; i < count; i++)
        area = ph_add(area,
                      ph_cross(ph_sub(corners[i - 1], corners[0]), ph_sub(corners[i], corners[0])));
    return area;
}

/* Positive where the way from a through b to c turns left. */
static float turn(const outline *shape, ph_vec3 a, ph_vec3 b, ph_vec3 c)
{
    return ph_dot(ph_cross(ph_sub(b, a), ph_sub(c, a)), shape->front);
}

static bool is_ear(const outline *shape, int before)
{
    ph_vec3 a = shape->corners[before];
    ph_vec3 b = shape->corners[shape->next[before]];
    ph_vec3 c = shape->corners[shape->next[shape->next[before]]];
    if (turn(shape, a, b, c) <= 0)
        return false;
    for (int i = 0; i < shape->dent_count; i++) {
        ph_vec3 dent = shape->corners[shape->dents[i]];
        /* An outline that goes in to a hole and out again passes some points twice. */
        if (turn(shape, c, a, dent) >= 0 && turn(shape, a, b, dent) >= 0 &&
            turn(shape, b, c, dent) >= 0 && !ph_is_zero(ph_sub(dent, a)) &&
            !ph_is_zero(ph_sub(dent, b)) && !ph_is_zero(ph_sub(dent, c)))
            return false;
    }
    return true;
}

void ph_polygon_cut(const ph_vec3 *corners, int count, uint32_t *triangles)
{
    outline shape;
    shape.corners = corners;
    shape.front = ph_normalize(ph_polygon_area(corners, count));
    shape.dent_count = 0;
    for (int i = 0; i < count; i++) {
        shape.next[i] = (uint16_t)((i + 1) % count);
        if (turn(&shape, corners[(i + count - 1) % count], corners[i], corners[shape.next[i]]) <= 0)
            shape.dents[shape.dent_count++] = (uint16_t)i;
    }
    bool tangled = false; /* an outline that crosses itself may have no ear, and is cut anyhow */
    for (int at = 0, passed = 0; count > 2;) {
        if (count > 3 && !tangled && !is_ear(&shape, at)) {
            at = shape.next[at];
            tangled = ++passed == count;
            continue;
        }
        *triangles++ = (uint32_t)at;
        *triangles++ = shape.next[at];
        shape.next[at] = shape.next[shape.next[at]];
        *triangles++ = shape.next[at];
        at = shape.next[at];
        passed = 0;
        count--;
    }
}
