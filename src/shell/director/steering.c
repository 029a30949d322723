/* Decides whether the player's devices reach the top scene, and hands them over. */
#include "shell/director/director.h"

bool ph_is_steering(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    return top && !top->watched && !top->waiting && top->rate > 0 &&
           !(top->match && ph_match_is_over(top->match)) && director->alert.title.length == 0;
}

/* A game shows which controls it reads only by reading them, in its first tick. */
static bool awaits_first_tick(const ph_director *director)
{
    const ph_match *match = ph_top(director)->match;
    return match && match->game->controller.tick && ph_controls_of(match->scene)->ticks == 0;
}

bool ph_reads_controls(const ph_director *director)
{
    const ph_controls *controls = ph_controls_of(ph_director_scene(director));
    return controls->uses_movement || controls->action_count > 0 || awaits_first_tick(director) ||
           ph_director_phase(director) == PH_COUNTDOWN;
}

bool ph_wants_lock(const ph_director *director)
{
    return ph_is_steering(director) && !director->outcome.modal && !director->lock_refused &&
           ph_controls_of(ph_director_scene(director))->wants_lock;
}

bool ph_pad_points(const ph_director *director)
{
    if (!ph_is_steering(director) || director->outcome.modal || awaits_first_tick(director))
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
    /* The arrows and the stick are moving the focus in the game's own dialog. */
    if (director->outcome.modal)
        ph_controls_of(scene)->movement = ph_v2(0, 0);
}
