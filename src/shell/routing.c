/* Where each input goes: to the director, then the interface, then the scene. */
#include "shell/player/player.h"
#include "shell/stack.h"

/* The click that brings the focus back arrives just after the focus does. */
static const double refocus_seconds = 0.15;

/* The latest frame that was on the screen at that time. */
static const ph_view *view_at(const ph_director *director, double time)
{
    const ph_view *found = director->views;
    for (int i = 0; i < PH_VIEWS && director->views[i].valid; i++) {
        found = &director->views[i];
        if (found->shown_at <= time)
            break;
    }
    return found;
}

/* Leaves every scene that is willing; one that is not gets to ask the player. */
static void close_scenes(ph_director *director)
{
    for (const ph_storey *top = ph_top(director); top; top = ph_top(director)) {
        if (top->controller->may_close && !top->controller->may_close(top->scene, top->self))
            return;
        ph_director_pop(director);
    }
}

static bool director_takes(ph_director *director, const ph_input *input)
{
    const ph_storey *top = ph_top(director);
    switch (input->kind) {
    case PH_CLOSE:
        close_scenes(director);
        return true;
    case PH_FILE:
        ph_open_file(director, input->path);
        return true;
    case PH_FULLSCREEN_ENDED:
        director->desc.settings.fullscreen = false;
        ph_player_keep_settings(director);
        return true;
    case PH_FOCUS_LOST:
        director->deaf_until = INFINITY;
        if (top->interrupt)
            top->interrupt(top->self);
        return true;
    case PH_FOCUS_GAINED:
        director->deaf_until = fmin(director->deaf_until, input->time + refocus_seconds);
        return true;
    case PH_POINTER_DOWN: {
        bool deaf = input->time < director->deaf_until;
        director->deaf_until = 0;
        return deaf;
    }
    case PH_KEY:
        if (ph_same(input->text, "f11") || ph_same(input->text, "alt+enter"))
            director->desc.settings.fullscreen = !director->desc.settings.fullscreen;
        else if (ph_same(input->text, "f3"))
            director->debugging = (director->debugging + 1) % PH_DEBUG_STATES;
        else
            return top->shortcut && top->shortcut(top->self, input->text);
        return true;
    default:
        return false;
    }
}

/* The nearest click under a fingertip that hits one of the layers, or else the one at its middle.
 */
static ph_click tap(const ph_scene *scene, const ph_view *view, ph_vec2 middle, uint32_t layers)
{
    enum { TRIES = 128 };
    const float fingertip = 18;
    for (int try = 0; try < TRIES; try++) {
        ph_click click = ph_view_click(view, ph_spiral(middle, fingertip, try, TRIES));
        ph_hit hit = ph_pick(
            &click, (ph_filter){~(PH_LAYER(PH_LAYER_SCENERY) | PH_LAYER(PH_LAYER_IGNORED))});
        if (hit.found && (try == 0 || layers & PH_LAYER(ph_layer(scene, hit.node))))
            return click;
    }
    return ph_view_click(view, middle);
}

static void give_to_scene(ph_director *director, const ph_input *input)
{
    const ph_storey *top = ph_top(director);
    const ph_controller *controller = top->controller;
    ph_ui_outcome outcome = director->outcome;
    director->busy++;
    if (outcome.pressed[0] && controller->command)
        controller->command(top->scene, top->self, outcome.pressed);
    if (!outcome.taken && input->kind == PH_KEY && controller->key)
        controller->key(top->scene, top->self, input->text);
    if (!outcome.taken && input->kind == PH_POINTER_DOWN && controller->click) {
        director->judged = view_at(director, input->time);
        uint32_t layers = input->finger && top->match ? top->match->game->touch_layers : 0;
        ph_click click = layers ? tap(top->match->scene, director->judged, input->point, layers)
                                : ph_view_click(director->judged, input->point);
        controller->click(top->scene, top->self, &click);
    }
    director->busy--;
}

void ph_director_input(ph_director *director, const ph_input *input)
{
    ph_director_advance(director, input->time);
    if (input->kind == PH_POINTER_MOVE || input->kind == PH_POINTER_DOWN ||
        input->kind == PH_POINTER_UP) {
        director->pointer = input->point;
        director->pointer_inside = true;
    } else if (input->kind == PH_POINTER_LEAVE) {
        director->pointer_inside = false;
    }
    if (!ph_top(director))
        return;
    if (!director_takes(director, input) && director->change_count == 0) {
        if (!director->views[0].valid)
            ph_compose(director, false);
        ph_describe_ui(director, input, false);
        give_to_scene(director, input);
        /* With no frames to follow, what the input began must be finished now. */
        if (director->desc.stepped && ph_top(director)->advanced)
            ph_top(director)->advanced(ph_top(director)->self);
        ph_apply_changes(director, false);
        if (director->outcome.sound && ph_top(director))
            ph_play_sound(ph_director_scene(director), director->outcome.sound);
    }
    if (input->kind == PH_POINTER_UP || input->kind == PH_KEY || input->kind == PH_FOCUS_LOST) {
        /* The next input, even within this frame, must meet the buttons that this one brought up.
         */
        ph_describe_ui(director, NULL, false);
        ph_player_keep_settings(director);
    }
}
