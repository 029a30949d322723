/* Sends each input to the director, then to the interface, then to the scene. */
#include "core/require.h"
#include "shell/input/gamepad.h"
#include "shell/input/held.h"
#include "shell/input/touch.h"
#include "shell/save/backup.h"
#include "shell/screens/backup_screen.h"

#include <playhouse/exchange.h>
#include <playhouse/links.h>

/* The click that brings the focus back arrives just after the focus does. */
static const double refocus_seconds = 0.15;
static const double double_click_seconds = 0.35;
static const float fingertip = 18; /* its radius, in window coordinates */

/* ---- Slips of the hand ---- */

static bool find_button(const ph_director *director, const char *id, ph_vec2 *center)
{
    ph_ui_target target;
    for (int i = 0; ph_ui_target_at(director->ui, i, &target); i++) {
        if (ph_same(target.id, id)) {
            *center = target.center;
            return true;
        }
    }
    return false;
}

static bool is_near(ph_vec2 a, ph_vec2 b, float distance)
{
    return fabsf(a.x - b.x) <= distance && fabsf(a.y - b.y) <= distance;
}

/* The second half of a double click, whose first half took its button away. */
static bool is_double_click(const ph_director *director, const ph_input *input)
{
    const ph_press *press = &director->press;
    ph_vec2 center;
    return press->id[0] && input->time < press->time + double_click_seconds &&
           is_near(input->point, press->point, input->finger ? fingertip : 6) &&
           !(find_button(director, press->id, &center) && is_near(center, press->center, 12));
}

/* Whether the input was meant for what was on the screen a moment ago. */
static bool is_stray(const ph_director *director, const ph_input *input)
{
    bool guarded = input->time < director->guarded_until;
    if (input->kind == PH_KEY)
        return guarded && !director->desc.stepped &&
               (ph_same(input->text, "space") || ph_same(input->text, "enter"));
    return input->kind == PH_POINTER_DOWN && !director->deliberate &&
           (is_double_click(director, input) ||
            (guarded && ph_ui_covers(director->ui, input->point)));
}

/* ---- The director's part ---- */

/* Leaves every scene that is willing. One that is not gets to ask the player. */
static void close_scenes(ph_director *director)
{
    bool asked_before = director->alert.title.length > 0 && director->alert.asks_to_quit;
    if (!asked_before && !ph_may_quit(director))
        return;
    for (const ph_stack_entry *top = ph_top(director); top; top = ph_top(director)) {
        director->busy++;
        bool willing =
            !top->controller->may_close || top->controller->may_close(top->scene, top->self);
        director->busy--;
        if (!willing)
            return;
        ph_director_pop(director);
    }
}

static void open_file(ph_director *director, const char *path)
{
    const ph_stack_entry *top = ph_top(director);
    ph_interrupt(director);
    const ph_controller *controller =
        top->match && !top->watched ? &top->match->game->controller : top->controller;
    director->busy++;
    if (ph_is_backup(path))
        ph_ask_to_restore(director, path);
    else if (controller->open_file)
        controller->open_file(ph_director_scene(director), ph_director_self(director), path);
    else
        ph_play_file(director, path);
    director->busy--;
    ph_apply_changes(director, false);
}

/* Text with no link in it is ignored. */
static void paste(ph_director *director, const char *text)
{
    if (ph_find_link(text))
        open_file(director, text);
    else if (strstr(text, "?game=") || strstr(text, "?page="))
        ph_open_address(director, text);
}

static bool director_takes(ph_director *director, const ph_input *input)
{
    const ph_stack_entry *top = ph_top(director);
    switch (input->kind) {
    case PH_CLOSE:
        close_scenes(director);
        return true;
    case PH_FILE:
        open_file(director, input->path ? input->path : "");
        return true;
    case PH_NAVIGATE:
        ph_open_address(director, input->path ? input->path : "");
        return true;
    case PH_PASTE:
        paste(director, input->path ? input->path : "");
        return true;
    case PH_FULLSCREEN_ENDED:
        director->desc.settings.fullscreen = false;
        ph_flush_player_data(director);
        return true;
    case PH_FOCUS_LOST:
        director->refocused_until = INFINITY;
        ph_release_all(director);
        ph_interrupt(director);
        return true;
    case PH_LOCK_ENDED:
        director->lock_refused = !top->match && ph_wants_lock(director);
        ph_interrupt(director);
        return true;
    case PH_BUTTON_DOWN:
    case PH_BUTTON_UP:
    case PH_LEFT_STICK:
    case PH_RIGHT_STICK:
    case PH_MOUSE_MOTION:
        return true;
    case PH_FOCUS_GAINED:
        director->refocused_until = fmin(director->refocused_until, input->time + refocus_seconds);
        return true;
    case PH_POINTER_DOWN: {
        bool refocuses = input->time < director->refocused_until;
        director->refocused_until = 0;
        director->lock_refused = false;
        return refocuses;
    }
    case PH_KEY:
        if (ph_same(input->text, "f11") || ph_same(input->text, "alt+enter"))
            director->desc.settings.fullscreen = !director->desc.settings.fullscreen;
        else if (ph_same(input->text, "f3"))
            director->debugging = (director->debugging + 1) % PH_DEBUG_STATES;
        else if (ph_same(input->text, "escape") && !top->match && ph_wants_lock(director))
            director->lock_refused = true; /* a plain scene has no pause that would free it */
        else
            return director->alert.title.length == 0 && top->shortcut &&
                   top->shortcut(top->self, input->text);
        return true;
    default:
        return false;
    }
}

/* ---- The scene's part ---- */

/* The latest frame that was on the screen at that time. */
static const ph_shown_frame *frame_at(const ph_director *director, double time)
{
    const ph_shown_frame *found = director->shown;
    for (int i = 0; i < PH_KEPT_FRAMES && director->shown[i].valid; i++) {
        found = &director->shown[i];
        if (found->shown_at <= time)
            break;
    }
    return found;
}

/* The nearest click under a fingertip that hits one of the layers, or else the one at its middle.
 */
static ph_click tap(const ph_scene *scene, const ph_shown_frame *frame, ph_vec2 middle,
                    uint32_t layers)
{
    enum { TRIES = 128 };
    for (int try = 0; try < TRIES; try++) {
        ph_click click = ph_frame_click(frame, ph_spiral(middle, fingertip, try, TRIES));
        ph_hit hit = ph_pick(&click, PH_CLICKABLE);
        if (hit.found && (try == 0 || layers & PH_LAYER(ph_layer(scene, hit.node))))
            return click;
    }
    return ph_frame_click(frame, middle);
}

static void give_to_scene(ph_director *director, const ph_input *input, ph_ui_outcome outcome)
{
    const ph_stack_entry *top = ph_top(director);
    const ph_controller *controller = top->controller;
    director->busy++;
    if (outcome.pressed[0] && controller->command)
        controller->command(top->scene, top->self, outcome.pressed);
    if (!outcome.taken && input->kind == PH_KEY && controller->key)
        controller->key(top->scene, top->self, input->text);
    if (!outcome.taken && input->kind == PH_POINTER_DOWN && controller->click) {
        director->clicked = frame_at(director, input->time);
        uint32_t layers = input->finger && top->match ? top->match->game->touch_layers : 0;
        ph_click click = layers ? tap(top->match->scene, director->clicked, input->point, layers)
                                : ph_frame_click(director->clicked, input->point);
        controller->click(top->scene, top->self, &click);
    }
    if (!outcome.taken && input->kind == PH_WHEEL)
        ph_give_zoom(director, director->pointer, powf(1.2F, ph_clamp(input->wheel, -10, 10)));
    if (!outcome.taken && input->kind == PH_POINTER_DOWN)
        ph_give_drag(director, PH_DRAG_PRESSED);
    else if (input->kind == PH_POINTER_MOVE || input->kind == PH_POINTER_UP)
        ph_give_drag(director, input->kind == PH_POINTER_UP ? PH_DRAG_RELEASED : PH_DRAG_MOVED);
    /* With no frames to follow, what the input began must be finished now. */
    if (director->desc.stepped && top->advanced)
        top->advanced(top->self);
    director->busy--;
}

/* Returns whether the interface has used the input. */
static bool give_to_interface(ph_director *director, const ph_input *input)
{
    if (!director->shown[0].valid)
        ph_compose(director, false);
    if (is_stray(director, input))
        return true;
    bool alerting = director->alert.title.length > 0;
    ph_describe_ui(director, input, false);
    const ph_ui_outcome *outcome = &director->outcome;
    director->ui_sound = outcome->sound ? outcome->sound : director->ui_sound;
    if (outcome->pressed[0] && input->kind != PH_KEY && !director->deliberate) {
        director->press = (ph_press){.point = input->point, .time = input->time};
        ph_format(director->press.id, sizeof director->press.id, "%s", outcome->pressed);
        find_button(director, outcome->pressed, &director->press.center);
    }
    /* A key that a dialog only keeps out may be held, ready for when play goes on. */
    bool used = input->kind == PH_KEY ? outcome->pressed[0] || outcome->typing : outcome->taken;
    if (!alerting)
        give_to_scene(director, input, *outcome);
    return used;
}

/* Returns whether the input was used before it reached the scene. */
static bool route(ph_director *director, const ph_input *input)
{
    if (ph_is_claimed(director, input)) {
        give_to_scene(director, input, (ph_ui_outcome){0});
        return false;
    }
    if (director_takes(director, input))
        return input->kind != PH_BUTTON_DOWN;
    return director->change_count > 0 || give_to_interface(director, input);
}

static void handle(ph_director *director, const ph_input *input)
{
    ph_vec2 from = director->pointer;
    if (input->kind == PH_POINTER_MOVE || input->kind == PH_POINTER_DOWN ||
        input->kind == PH_POINTER_UP) {
        director->pointer = input->point;
        director->pointer_inside = true;
    } else if (input->kind == PH_POINTER_LEAVE) {
        director->pointer_inside = false;
    }
    if (!ph_top(director))
        return;
    ph_follow_devices(director, input, from, route(director, input));
    ph_apply_changes(director, false);
    if (input->kind == PH_POINTER_UP || input->kind == PH_KEY || input->kind == PH_FOCUS_LOST) {
        /* The next input, even within this frame, must meet the buttons that this one brought up.
         */
        ph_describe_ui(director, NULL, false);
        ph_flush_player_data(director);
    }
}

static void follow_gamepad(ph_director *director) { ph_gamepad_advance(director, handle); }

void ph_director_input(ph_director *director, const ph_input *input)
{
    PH_REQUIRE(ph_is_idle(director) && input, );
    PH_REQUIRE(isfinite(input->point.x) && isfinite(input->point.y) && isfinite(input->wheel), );
    director->after_advance = follow_gamepad;
    ph_director_advance(director, input->time);
    director->pad.advanced_at = director->now;
    ph_follow_pinch(director, input);
    if (!ph_top(director) ||
        !(ph_touch_takes(director, input) || ph_gamepad_takes(director, input, handle)))
        handle(director, input);
}
