/* Decides whether the player's devices reach the top scene, and hands them over. */
#include "shell/director/director.h"

bool ph_is_steering(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    return top && !top->watched && !top->waiting && top->rate > 0 &&
           !(top->match && ph_match_is_over(top->match)) && director->alert.title.length == 0;
}

bool ph_wants_lock(const ph_director *director)
{
    return ph_is_steering(director) && !director->outcome.modal && !director->lock_refused &&
           ph_controls_of(ph_director_scene(director))->wants_lock;
}

bool ph_pad_points(const ph_director *director)
{
    if (!ph_is_steering(director) || director->outcome.modal)
        return false;
    ph_scene *scene = ph_director_scene(director);
    const ph_controller *controller = ph_context_of(scene)->controller;
    const ph_controls *controls = ph_controls_of(scene);
    /* A plain scene with buttons is taken for a menu. */
    bool is_menu = !ph_top(director)->match && ph_ui_target_at(director->ui, 0, &(ph_ui_target){0});
    return (controller->click || controller->drag || controls->uses_ray) && !is_menu &&
           !controls->uses_movement && !controls->wants_lock;
}

void ph_sample_controls(ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    if (top->watched || top->waiting)
        return;
    ph_scene *scene = ph_director_scene(director);
    if (!ph_is_steering(director) || director->outcome.typing) {
        ph_devices_forget_changes(&director->devices);
        ph_controls_sample(scene, &(ph_devices){0}, (ph_pointing){0});
        return;
    }
    ph_pointing pointing = {director->pointer_inside, director->pointer, director->desc.window};
    if (ph_wants_lock(director)) {
        pointing.present = true;
        pointing.point = ph_camera_center(ph_scene_camera(scene), pointing.window);
    }
    ph_controls_sample(scene, &director->devices, pointing);
}
