/* Gives the top scene its drags, and ends them and all other held input when play stops. */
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

void ph_release_all(ph_director *director)
{
    ph_give_drag(director, PH_DRAG_CANCELLED);
    director->touch.finger_count = 0;
    director->pad.direction = 0;
    /* A gamepad reports its sticks only when they move, so their places are kept. */
    director->devices = (ph_devices){.left_stick = director->devices.left_stick,
                                     .right_stick = director->devices.right_stick};
}
