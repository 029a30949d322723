/* The shape of the play field, and where a point lies in it. */
#include "ufo/model/field.h"

static const float nearest_depth = 5;

/* The eye is low, so that discs fly against the sky. The top of the picture is left for the score
 * and the buttons. */
static const struct {
    float height, distance, pitch, fov;
} views[UFO_VIEWS] = {[UFO_CLOSE] = {-1, 22, 8, 39},
                      [UFO_WIDE] = {-0.8F, 24, 12, 46},
                      [UFO_FAR] = {-0.5F, 20, 18, 52}};

ufo_frustum ufo_frustum_for(const ufo_field *field)
{
    float far_side = ufo_far_side(field);
    float pitch = ph_radians(views[field->view].pitch);
    float half = ph_radians(views[field->view].fov) / 2;
    return (ufo_frustum){
        .eye = {0, views[field->view].height, -far_side * views[field->view].distance},
        .right = {-far_side, 0, 0},
        .up = {0, ph_cos(pitch), -far_side * ph_sin(pitch)},
        .forward = {0, ph_sin(pitch), far_side * ph_cos(pitch)},
        .fov = views[field->view].fov,
        .focus = ph_cos(half) / ph_sin(half)};
}

ph_vec3 ufo_project(const ufo_frustum *frustum, ph_vec3 point)
{
    ph_vec3 seen = ph_sub(point, frustum->eye);
    float depth = ph_dot(seen, frustum->forward);
    float zoom = frustum->focus / ph_max(depth, 0.01F);
    return ph_v3(ph_dot(seen, frustum->right) * zoom / UFO_ASPECT, ph_dot(seen, frustum->up) * zoom,
                 depth);
}

ph_vec2 ufo_place_of(const ufo_frustum *frustum, ph_vec3 point)
{
    ph_vec3 shown = ufo_project(frustum, point);
    return ph_v2(shown.x, shown.y);
}

ph_vec3 ufo_unproject(const ufo_frustum *frustum, ph_vec3 shown)
{
    float half_height = shown.z / frustum->focus;
    ph_vec3 across = ph_add(ph_times(frustum->right, shown.x * half_height * UFO_ASPECT),
                            ph_times(frustum->up, shown.y * half_height));
    return ph_add(ph_add(frustum->eye, ph_times(frustum->forward, shown.z)), across);
}

bool ufo_within_field(const ufo_frustum *frustum, ph_vec3 point)
{
    ph_vec3 shown = ufo_project(frustum, point);
    return fabsf(shown.x) < 0.98F && shown.y > -0.98F && shown.z > nearest_depth &&
           fabsf(point.z) < UFO_BACK;
}
