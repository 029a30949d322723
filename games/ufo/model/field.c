#include "ufo/model/field.h"

static const float nearest_depth = 5;

/* Each leaves the top sixth of the picture, where the figures and buttons are, free of discs. */
static const struct {
    ph_vec3 eye;
    float pitch, fov;
} views[UFO_VIEWS] = {[UFO_CLOSE] = {{0, 0.2F, -22}, 6.2F, 40},
                      [UFO_WIDE] = {{0, 0.8F, -24}, 8.5F, 46},
                      [UFO_FAR] = {{0, 2, -20}, 14.5F, 50}};

ufo_lens ufo_lens_for(ufo_view view)
{
    float pitch = ph_radians(views[view].pitch);
    float half = ph_radians(views[view].fov) / 2;
    return (ufo_lens){.eye = views[view].eye,
                      .forward = {0, ph_sin(pitch), ph_cos(pitch)},
                      .up = {0, ph_cos(pitch), -ph_sin(pitch)},
                      .fov = views[view].fov,
                      .focus = ph_cos(half) / ph_sin(half)};
}

ph_vec3 ufo_project(const ufo_lens *lens, ph_vec3 point)
{
    ph_vec3 seen = ph_sub(point, lens->eye);
    float depth = ph_dot(seen, lens->forward);
    float zoom = lens->focus / ph_max(depth, 0.01F);
    /* The player looks along +z, which puts +x on the left. */
    return ph_v3(-seen.x * zoom / UFO_ASPECT, ph_dot(seen, lens->up) * zoom, depth);
}

bool ufo_within_field(const ufo_lens *lens, ph_vec3 point)
{
    ph_vec3 shown = ufo_project(lens, point);
    return fabsf(shown.x) < 0.98F && shown.y > -0.98F && shown.z > nearest_depth &&
           point.z < UFO_BACK;
}
