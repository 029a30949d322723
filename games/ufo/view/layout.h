/* Fits the play field to the window. The field is wide, so in an upright window the flights are
 * squeezed sideways to fill it. In a small window the discs are drawn larger, to suit a finger. The
 * model knows of neither. */
#ifndef GAMES_UFO_VIEW_LAYOUT_H
#define GAMES_UFO_VIEW_LAYOUT_H

#include "ufo/discs.h"

#include <playhouse/camera.h>

typedef struct ufo_layout {
    ph_scene *scene;
    ufo_frustum frustum;
    ufo_field field;
    ph_camera camera;
    float squeeze;    /* multiplies x and sizes; 1 unless the window is upright */
    float ahead;      /* how far the camera has travelled; the field goes with it */
    float extra_size; /* added to a disc's width, for each unit of its depth */
} ufo_layout;

/* `window` is in the units of ui.h. With zero, everything is drawn as it is. A beam is aimed in
 * the model, so with one nothing is squeezed or enlarged: an upright window shows the middle. */
ufo_layout ufo_layout_for(const ufo_discs *discs, ph_vec2 window, bool beam);

/* Moves the field and the camera to this distance ahead of where they began. */
void ufo_move_layout(ufo_layout *layout, float ahead);

/* How a velocity of the model is drawn. */
static inline ph_vec3 ufo_drawn_velocity(const ufo_layout *layout, ph_vec3 v)
{
    return ph_v3(v.x * layout->squeeze, v.y, v.z);
}

/* How a point of the model is drawn. */
static inline ph_vec3 ufo_drawn(const ufo_layout *layout, ph_vec3 point)
{
    point.z += layout->ahead * ufo_far_side(&layout->field);
    return ufo_drawn_velocity(layout, point);
}

float ufo_drawn_size(const ufo_layout *layout, const ufo_flyer *flyer);

/* The place in the field that a ray points at, as ufo_place_of gives it. */
ph_vec2 ufo_aim_of(const ufo_layout *layout, ph_ray ray);
/* The other way: a drawn point that such a ray goes through. */
ph_vec3 ufo_aimed_at(const ufo_layout *layout, ph_vec2 aim);

#endif
