/* The camera, and the mapping from the model's places and sizes to the drawn ones. */
#include "ufo/view/layout.h"

/* An upright window has the score in a second row at its top, and the player's hand at its foot. In
 * one less high than `low`, in the units of ui.h, the score takes a larger part of the height. */
static const ph_margins upright_margins = {.top = 0.07F, .bottom = 0.1F};
static const ph_margins low_margins = {.top = 0.06F};
static const float low = 560;

/* In the units of ui.h. In a field less wide than `roomy`, discs are drawn wider than they are. At
 * `cramped` they get all of `most_extra`. */
static const float roomy = 1200, cramped = 860, most_extra = 33;

static float middle_depth(const ufo_frustum *frustum) { return ph_length(frustum->eye); }

ufo_layout ufo_layout_for(const ufo_discs *discs, ph_vec2 window, bool beam)
{
    const ufo_frustum *frustum = &discs->frustum;
    ph_vec3 target = ufo_unproject(frustum, ph_v3(0, 0, middle_depth(frustum)));
    ph_camera camera = {frustum->eye, target, frustum->fov, UFO_ASPECT};
    bool upright = window.y > window.x;
    if (upright || (window.y > 0 && window.y < low))
        camera.covered = upright ? upright_margins : low_margins;
    float height = window.y * (1 - camera.covered.top - camera.covered.bottom);
    if (upright)
        camera.aspect = beam ? 1 : window.x / height;
    else
        height = ph_min(height, window.x / UFO_ASPECT);
    float extra = most_extra * (1 - ph_smoothstep(cramped, roomy, height * camera.aspect));
    return (ufo_layout){.scene = discs->scene,
                        .frustum = *frustum,
                        .field = discs->field,
                        .camera = camera,
                        .squeeze = beam ? 1 : camera.aspect / UFO_ASPECT,
                        .extra_size =
                            height > 0 && !beam ? extra / (height / 2 * frustum->focus) : 0};
}

void ufo_move_layout(ufo_layout *layout, float ahead)
{
    float step = (ahead - layout->ahead) * ufo_far_side(&layout->field);
    layout->camera.position.z += step;
    layout->camera.target.z += step;
    layout->ahead = ahead;
}

float ufo_drawn_size(const ufo_layout *layout, const ufo_flyer *flyer)
{
    /* A mothership stays wide enough for a finger to tell its weak points apart. */
    if (flyer->launch.disc->behaviour == UFO_MOTHERSHIP)
        return flyer->launch.size * ph_lerp(layout->squeeze, 1, 0.25F);
    float depth = ph_max(ufo_project(&layout->frustum, flyer->body.position).z, 0);
    return flyer->launch.size * layout->squeeze + layout->extra_size * depth;
}

ph_vec2 ufo_aim_of(const ufo_layout *layout, ph_ray ray)
{
    ray.origin.z -= layout->ahead * ufo_far_side(&layout->field);
    ph_vec2 place = ufo_place_of(&layout->frustum, ph_ray_at(ray, middle_depth(&layout->frustum)));
    return ph_v2(place.x / layout->squeeze, place.y);
}

ph_vec3 ufo_aimed_at(const ufo_layout *layout, ph_vec2 aim)
{
    const ufo_frustum *frustum = &layout->frustum;
    return ufo_drawn(layout, ufo_unproject(frustum, ph_v3(aim.x, aim.y, middle_depth(frustum))));
}
