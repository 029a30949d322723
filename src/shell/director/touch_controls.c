/* Places and draws the on-screen stick and buttons, and the gamepad's pointer. */
#include "shell/director/director.h"

/* In window coordinates, so that they fit a thumb on any phone. */
enum { STICK_RADIUS = 58, BUTTON_RADIUS = 34, MARGIN = 28, BUTTON_GAP = 14, BUTTONS_IN_ROW = 2 };

static bool is_covered(const ph_director *director, ph_touch_control control)
{
    enum { POINTS = 24, GAP = 10 };
    bool covered = ph_ui_covers(director->ui, control.center);
    for (int i = 0; i < POINTS && !covered; i++) {
        float angle = 2 * PH_PI * (float)i / POINTS;
        covered = ph_ui_covers(director->ui,
                               ph_v2(control.center.x + (control.radius + GAP) * ph_cos(angle),
                                     control.center.y + (control.radius + GAP) * ph_sin(angle)));
    }
    return covered;
}

static bool is_any_covered(const ph_director *director, const ph_touch_control *controls, int count)
{
    for (int i = 0; i < count; i++)
        if (is_covered(director, controls[i]))
            return true;
    return false;
}

/* Moves a group up until it is clear of the game's own interface, as far as a thumb can reach. */
static void avoid_interface(const ph_director *director, ph_touch_control *controls, int count)
{
    enum { STEP = 12 };
    int steps = (int)(director->desc.window.y / 3) / STEP;
    while (steps-- > 0 && is_any_covered(director, controls, count))
        for (int i = 0; i < count; i++)
            controls[i].center.y -= STEP;
}

int ph_place_touch_controls(const ph_director *director, ph_touch_control *placed)
{
    if (!director->touch.in_use || !ph_is_steering(director) || director->outcome.modal)
        return 0;
    const ph_controls *controls = ph_controls_of(ph_director_scene(director));
    ph_vec2 corner = {director->desc.window.x - MARGIN, director->desc.window.y - MARGIN};
    int count = 0;
    for (int i = 0; i < controls->binding_count; i++) {
        if (controls->bindings[i].hidden)
            continue;
        /* The first is nearest to the thumb, and each row slopes up towards the edge. */
        int column = count % BUTTONS_IN_ROW;
        int row = count / BUTTONS_IN_ROW;
        float step = 2 * BUTTON_RADIUS + BUTTON_GAP;
        ph_vec2 center = {corner.x - BUTTON_RADIUS - (float)column * step * 0.92F,
                          corner.y - BUTTON_RADIUS - ((float)row + (column ? 0 : 0.42F)) * step};
        placed[count++] = (ph_touch_control){PH_CODE_ON_SCREEN + i, center, BUTTON_RADIUS};
    }
    avoid_interface(director, placed, count);
    if (controls->uses_movement) {
        placed[count] =
            (ph_touch_control){0, {MARGIN + STICK_RADIUS, corner.y - STICK_RADIUS}, STICK_RADIUS};
        avoid_interface(director, &placed[count++], 1);
    }
    return count;
}

/* ---- Drawing, in the interface's units ---- */

static void paint_disc(ph_ui *ui, ph_vec2 center, float radius, bool held)
{
    ph_paint_circle(ui, center, radius, ph_color_fade(PH_NIGHT, held ? 0.5F : 0.36F));
    ph_paint_ring(ui, center, radius - 1, 3, 1, held ? PH_GOLD : ph_color_fade(PH_INK, 0.6F));
}

static void paint_stick(const ph_director *director, ph_ui *ui, ph_vec2 center, float unit)
{
    float radius = STICK_RADIUS * unit;
    ph_vec2 tilt = {0};
    const ph_finger *finger = director->touch.fingers;
    while (finger < director->touch.fingers + director->touch.finger_count && finger->code != 0)
        finger++;
    bool held = finger < director->touch.fingers + director->touch.finger_count;
    if (held) {
        center = ph_v2(finger->center.x * unit, finger->center.y * unit);
        tilt = director->devices.touch_stick;
    }
    paint_disc(ui, center, radius, held);
    static const ph_vec2 ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < PH_COUNT(ways); i++) {
        ph_vec2 out = {ways[i].x * radius, ways[i].y * radius};
        ph_vec2 base = {center.x + out.x * 0.68F, center.y + out.y * 0.68F};
        ph_vec2 side = {out.y * 0.12F, -out.x * 0.12F};
        ph_paint_triangle(ui, ph_v2(center.x + out.x * 0.82F, center.y + out.y * 0.82F),
                          ph_v2(base.x + side.x, base.y + side.y),
                          ph_v2(base.x - side.x, base.y - side.y), ph_color_fade(PH_INK, 0.6F));
    }
    ph_vec2 knob = {center.x + tilt.x * radius * 0.7F, center.y - tilt.y * radius * 0.7F};
    ph_paint_circle(ui, ph_v2(knob.x, knob.y + 3), radius * 0.45F, ph_color_fade(PH_NIGHT, 0.3F));
    ph_paint_circle(ui, knob, radius * 0.43F, held ? PH_GOLD : ph_color_fade(PH_INK, 0.85F));
}

static void paint_button(ph_ui *ui, const ph_binding *binding, ph_vec2 center, float radius,
                         bool held)
{
    paint_disc(ui, center, held ? radius * 0.94F : radius, held);
    ph_color ink = held ? PH_GOLD : PH_INK;
    if (binding->icon) {
        ph_paint_icon(ui, binding->icon, center, radius, ink);
        return;
    }
    const char *label = ph_tr(ui, binding->action);
    float size = radius / 2;
    size *= ph_min(1.6F * radius / ph_text_width(ui, label, size), 1);
    ph_paint_text(ui, center, label, &(ph_text_style){size, ink});
}

void ph_paint_touch_controls(const ph_director *director, ph_ui *ui)
{
    const ph_touch_state *touch = &director->touch;
    float unit = ph_ui_size(ui).x / director->desc.window.x;
    for (int i = 0; i < touch->control_count; i++) {
        ph_touch_control control = touch->controls[i];
        ph_vec2 center = {control.center.x * unit, control.center.y * unit};
        const ph_binding *bindings = ph_controls_of(ph_director_scene(director))->bindings;
        if (control.code == 0)
            paint_stick(director, ui, center, unit);
        else
            paint_button(ui, &bindings[control.code - PH_CODE_ON_SCREEN], center,
                         control.radius * unit, ph_set_has(&director->devices.down, control.code));
    }
}

static void paint_pad_pointer(ph_ui *ui, ph_rect area, const void *user)
{
    (void)area;
    const ph_director *director = user;
    float unit = ph_ui_size(ui).x / director->desc.window.x;
    ph_vec2 at = {director->pointer.x * unit, director->pointer.y * unit};
    float radius = ph_set_has(&director->devices.down, PH_CODE_MOUSE_LEFT) ? 14 : 19;
    ph_paint_ring(ui, at, radius, 7, 1, ph_color_fade(PH_NIGHT, 0.7F));
    ph_paint_ring(ui, at, radius, 3.5F, 1, PH_INK);
}

void ph_describe_pad_pointer(const ph_director *director, ph_ui *ui)
{
    if (!director->pad.pointing || !ph_pad_points(director))
        return;
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .passive = true});
    ph_canvas(ui, ph_v2(1, 1), paint_pad_pointer, director);
    ph_close(ui);
}
