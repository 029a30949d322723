/* Gives the top scene its drags and zooms, and ends them and all other held input when play stops.
 */
#include "shell/director/director.h"

/* In window coordinates: a press that moves less than this is only a click. */
static const float drag_threshold = 8;

void ph_give_drag(ph_director *director, ph_drag_stage stage)
{
    const ph_stack_entry *top = ph_top(director);
    ph_drag_state *drag = &director->drag;
    if (stage == PH_DRAG_PRESSED) {
        ph_give_drag(director, PH_DRAG_CANCELLED); /* of another finger */
        *drag = (ph_drag_state){true, .start = director->pointer};
    }
    if (!drag->active)
        return;
    drag->active = stage == PH_DRAG_PRESSED || stage == PH_DRAG_MOVED;
    drag->moved |= fabsf(director->pointer.x - drag->start.x) > drag_threshold ||
                   fabsf(director->pointer.y - drag->start.y) > drag_threshold;
    if (!top || !top->controller->drag)
        return;
    ph_click click = ph_frame_click(director->shown, director->pointer);
    director->busy++;
    top->controller->drag(top->scene, top->self, &(ph_drag){stage, click, drag->moved});
    director->busy--;
}

void ph_give_zoom(ph_director *director, ph_vec2 point, float factor)
{
    const ph_stack_entry *top = ph_top(director);
    if (!top || !top->controller->zoom || !director->shown[0].valid)
        return;
    ph_click click = ph_frame_click(director->shown, point);
    director->busy++;
    top->controller->zoom(top->scene, top->self, &click, factor);
    director->busy--;
}

void ph_follow_pinch(ph_director *director, const ph_input *input)
{
    ph_touch_state *touch = &director->touch;
    if (!input->finger || input->kind > PH_POINTER_LEAVE)
        return;
    int i = 0;
    while (i < touch->pinch_count && touch->pinch[i].id != input->touch)
        i++;
    if (i == touch->pinch_count && i < 2 && input->kind == PH_POINTER_DOWN)
        touch->pinch[touch->pinch_count++].id = input->touch;
    if (i == touch->pinch_count)
        return;
    ph_vec2 was = touch->pinch[i].point, now = input->point, other = touch->pinch[1 - i].point;
    touch->pinch[i].point = now;
    if (input->kind == PH_POINTER_UP || input->kind == PH_POINTER_LEAVE) {
        touch->pinch[i] = touch->pinch[--touch->pinch_count];
    } else if (input->kind == PH_POINTER_MOVE && touch->pinch_count == 2) {
        float before = ph_max(hypotf(was.x - other.x, was.y - other.y), drag_threshold);
        float after = ph_max(hypotf(now.x - other.x, now.y - other.y), drag_threshold);
        /* The finger that is the pointer drags too, so its point is the one that stays put. */
        ph_give_zoom(director, input->touch == touch->pointer ? was : other, after / before);
    }
}

void ph_release_all(ph_director *director)
{
    ph_give_drag(director, PH_DRAG_CANCELLED);
    director->touch.finger_count = director->touch.pinch_count = 0;
    director->pad.direction = 0;
    /* A gamepad reports its sticks only when they move, so their places are kept. */
    director->devices = (ph_devices){.left_stick = director->devices.left_stick,
                                     .right_stick = director->devices.right_stick};
}
