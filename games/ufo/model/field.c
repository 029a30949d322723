#include "ufo/model/field.h"

static const float nearest_depth = 5;

/* Each stands low, so that discs fly against the sky, and leaves the top of the picture to the
 * figures and buttons. */
static const struct {
    float height, distance, pitch, fov;
} views[UFO_VIEWS] = {[UFO_CLOSE] = {-1, 22, 8, 39},
                      [UFO_WIDE] = {-0.8F, 24, 12, 46},
                      [UFO_FAR] = {-0.5F, 20, 18, 52}};

ufo_lens ufo_lens_for(const ufo_field *field)
{
    float onward = ufo_onward(field);
    float pitch = ph_radians(views[field->view].pitch);
    float half = ph_radians(views[field->view].fov) / 2;
    return (ufo_lens){.eye = {0, views[field->view].height, -onward * views[field->view].distance},
                      .right = {-onward, 0, 0},
                      .up = {0, ph_cos(pitch), -onward * ph_sin(pitch)},
                      .forward = {0, ph_sin(pitch), onward * ph_cos(pitch)},
                      .fov = views[field->view].fov,
                      .focus = ph_cos(half) / ph_sin(half)};
}

ph_vec3 ufo_project(const ufo_lens *lens, ph_vec3 point)
{
    ph_vec3 seen = ph_sub(point, lens->eye);
    float depth = ph_dot(seen, lens->forward);
    float zoom = lens->focus / ph_max(depth, 0.01F);
    return ph_v3(ph_dot(seen, lens->right) * zoom / UFO_ASPECT, ph_dot(seen, lens->up) * zoom,
                 depth);
}

ph_vec3 ufo_unproject(const ufo_lens *lens, ph_vec3 shown)
{
    float half_height = shown.z / lens->focus;
    ph_vec3 across = ph_add(ph_times(lens->right, shown.x * half_height * UFO_ASPECT),
                            ph_times(lens->up, shown.y * half_height));
    return ph_add(ph_add(lens->eye, ph_times(lens->forward, shown.z)), across);
}

bool ufo_within_field(const ufo_lens *lens, ph_vec3 point)
{
    ph_vec3 shown = ufo_project(lens, point);
    return fabsf(shown.x) < 0.98F && shown.y > -0.98F && shown.z > nearest_depth &&
           fabsf(point.z) < UFO_BACK;
}
