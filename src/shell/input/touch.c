/* Follows the fingers that hold the on-screen controls. */
#include "shell/input/touch.h"

/* A thumb often lands a little outside a button. */
static const float button_reach = 1.3F;
/* Fractions of the stick's radius. */
static const float dead_zone = 0.1F, full_tilt = 0.8F;

static float distance(ph_vec2 a, ph_vec2 b) { return hypotf(a.x - b.x, a.y - b.y); }

static ph_finger *find_finger(ph_touch_state *touch, int id)
{
    for (int i = 0; i < touch->finger_count; i++)
        if (touch->fingers[i].id == id)
            return &touch->fingers[i];
    return NULL;
}

static bool is_held(const ph_touch_state *touch, int code)
{
    for (int i = 0; i < touch->finger_count; i++)
        if (touch->fingers[i].code == code)
            return true;
    return false;
}

/* The stick comes to the thumb anywhere in its corner, unless the game wants taps there. */
static bool reaches_stick(const ph_director *director, ph_touch_control stick, ph_vec2 point)
{
    ph_scene *scene = ph_director_scene(director);
    bool wants_taps = ph_context_of(scene)->controller->click || ph_controls_of(scene)->uses_ray;
    ph_vec2 window = director->desc.window;
    return distance(point, stick.center) < 1.5F * stick.radius ||
           (!wants_taps && point.x < window.x * 0.45F && point.y > window.y * 0.4F);
}

static const ph_touch_control *control_at(const ph_director *director, ph_vec2 point)
{
    const ph_touch_state *touch = &director->touch;
    const ph_touch_control *nearest = NULL;
    for (int i = 0; i < touch->control_count && !ph_ui_covers(director->ui, point); i++) {
        const ph_touch_control *control = &touch->controls[i];
        float away = distance(point, control->center);
        bool reaches = control->code
                           ? away < button_reach * control->radius
                           : !is_held(touch, 0) && reaches_stick(director, *control, point);
        if (reaches && (!nearest || away < distance(point, nearest->center)))
            nearest = control;
    }
    return nearest;
}

static void tilt_stick(ph_director *director, ph_finger *finger, ph_vec2 point)
{
    float away = ph_max(distance(point, finger->center), 1e-3F);
    ph_vec2 way = {(point.x - finger->center.x) / away, (point.y - finger->center.y) / away};
    float tilt = ph_clamp((away / finger->radius - dead_zone) / (full_tilt - dead_zone), 0, 1);
    director->devices.touch_stick = ph_v2(way.x * tilt, -way.y * tilt);
    /* The stick follows a thumb that slides off it, so that turning back is quick. */
    if (away > finger->radius)
        finger->center = ph_v2(point.x - way.x * finger->radius, point.y - way.y * finger->radius);
}

static void lift(ph_director *director, ph_finger *finger)
{
    ph_touch_state *touch = &director->touch;
    int code = finger->code;
    *finger = touch->fingers[--touch->finger_count];
    if (code == 0)
        director->devices.touch_stick = ph_v2(0, 0);
    else
        ph_devices_set_button(&director->devices, code, is_held(touch, code));
}

static bool press(ph_director *director, const ph_input *input)
{
    ph_touch_state *touch = &director->touch;
    touch->control_count = ph_place_touch_controls(director, touch->controls);
    const ph_touch_control *control = control_at(director, input->point);
    if (!control) {
        touch->pointer = input->touch;
        return false;
    }
    if (touch->finger_count == PH_COUNT(touch->fingers))
        return true;
    /* A press on the stick where it is drawn tilts it at once, like a d-pad. */
    bool on_it = distance(input->point, control->center) < control->radius;
    ph_finger *finger = &touch->fingers[touch->finger_count++];
    *finger = (ph_finger){input->touch, control->code, on_it ? control->center : input->point,
                          control->radius};
    if (control->code == 0)
        tilt_stick(director, finger, input->point);
    else
        ph_devices_set_button(&director->devices, control->code, true);
    return true;
}

bool ph_touch_takes(ph_director *director, const ph_input *input)
{
    ph_touch_state *touch = &director->touch;
    if (input->finger || input->kind == PH_POINTER_DOWN || input->button)
        touch->in_use = input->finger;
    if (!input->finger || input->kind > PH_POINTER_LEAVE)
        return false;
    ph_finger *finger = find_finger(touch, input->touch);
    if (finger && input->kind != PH_POINTER_MOVE)
        lift(director, finger);
    else if (finger && finger->code == 0)
        tilt_stick(director, finger, input->point);
    if (input->kind == PH_POINTER_DOWN)
        return press(director, input);
    return finger || input->touch != touch->pointer;
}
