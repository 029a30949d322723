/* Ear clipping: a convex corner, with no other corner inside it, can be cut off. */
#include "polygon.h"

typedef struct outline {
    const ph_vec3 *corners;
    ph_vec3 front;
    uint16_t next[PH_MOST_CORNERS];
    uint16_t concaves[PH_MOST_CORNERS]; /* the concave corners: only they can lie inside an ear */
    int concave_count;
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
    for (int i = 0; i < shape->concave_count; i++) {
        ph_vec3 concave = shape->corners[shape->concaves[i]];
        /* An outline that goes in to a hole and out again passes some points twice. */
        if (turn(shape, c, a, concave) >= 0 && turn(shape, a, b, concave) >= 0 &&
            turn(shape, b, c, concave) >= 0 && !ph_is_zero(ph_sub(concave, a)) &&
            !ph_is_zero(ph_sub(concave, b)) && !ph_is_zero(ph_sub(concave, c)))
            return false;
    }
    return true;
}

void ph_polygon_cut(const ph_vec3 *corners, int count, uint32_t *triangles)
{
    outline shape;
    shape.corners = corners;
    shape.front = ph_normalize(ph_polygon_area(corners, count));
    shape.concave_count = 0;
    for (int i = 0; i < count; i++) {
        shape.next[i] = (uint16_t)((i + 1) % count);
        if (turn(&shape, corners[(i + count - 1) % count], corners[i], corners[shape.next[i]]) <= 0)
            shape.concaves[shape.concave_count++] = (uint16_t)i;
    }
    bool tangled = false; /* an outline that crosses itself may have no ear, and is still cut */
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
