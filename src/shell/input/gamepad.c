/* In the interface a gamepad moves the focus. In a point-and-click game it moves a pointer, which
 * snaps to whatever can be clicked. */
#include "shell/input/gamepad.h"

#include "shell/input/held.h"
#include "shell/input/targets.h"

static const double first_repeat_seconds = 0.4, repeat_seconds = 0.14;
/* In heights of the window: the pointer's top speed in a second, and how far it snaps. */
static const float pointer_speed = 1.1F, snap_reach = 0.09F;

/* In the order of the d-pad's codes. */
static const struct {
    const char *key;
    ph_vec2 way; /* on the screen, so y is down */
} directions[] = {{"up", {0, -1}}, {"down", {0, 1}}, {"left", {-1, 0}}, {"right", {1, 0}}};

static void send_key(ph_director *director, const char *key, ph_input_sink *send)
{
    ph_input input = {PH_KEY, director->now};
    ph_format(input.text, sizeof input.text, "%s", key);
    send(director, &input);
}

/* Whether the sticks, the d-pad and B are the game's own. */
static bool game_is_steered(const ph_director *director)
{
    return ph_is_steering(director) && !director->outcome.modal && ph_reads_controls(director);
}

/* ---- The pointer ---- */

static void move_pointer(ph_director *director, ph_vec2 to, ph_input_sink *send)
{
    enum { EDGE = 14 }; /* so that it stays in view */
    ph_vec2 window = director->desc.window;
    to = ph_v2(ph_clamp(to.x, EDGE, window.x - EDGE), ph_clamp(to.y, EDGE, window.y - EDGE));
    send(director, &(ph_input){PH_POINTER_MOVE, director->now, to});
}

/* The pointer first appears on the thing nearest to the middle. False if it was there already. */
static bool show_pointer(ph_director *director, ph_input_sink *send)
{
    if (director->pad.pointing)
        return false;
    director->pad.pointing = true;
    ph_vec2 middle = {director->desc.window.x / 2, director->desc.window.y / 2};
    move_pointer(director, ph_nearest_thing(director, middle), send);
    return true;
}

static void step(ph_director *director, int code, ph_input_sink *send)
{
    int direction = code - PH_CODE_PAD_UP;
    if (!ph_pad_points(director))
        send_key(director, directions[direction].key, send);
    else if (!show_pointer(director, send))
        move_pointer(
            director,
            ph_nearest_target(director, director->pointer, directions[direction].way, INFINITY),
            send);
}

/* ---- Directions ---- */

static void hold_direction(ph_director *director, int code, ph_input_sink *send)
{
    if (code == director->pad.direction)
        return;
    director->pad.direction = code;
    director->pad.repeat_at = director->now + first_repeat_seconds;
    if (code)
        step(director, code, send);
}

/* The d-pad button that the stick stands for, or 0. Letting go takes less tilt than pushing, so
 * that a trembling thumb makes one step and not several. */
static int direction_of(ph_vec2 stick, int before)
{
    int code = 0;
    float best = 0.5F;
    for (int i = 0; i < PH_COUNT(directions); i++) {
        float tilt = stick.x * directions[i].way.x - stick.y * directions[i].way.y +
                     (PH_CODE_PAD_UP + i == before ? 0.2F : 0);
        if (tilt > best) {
            best = tilt;
            code = PH_CODE_PAD_UP + i;
        }
    }
    return code;
}

static void tilt_stick(ph_director *director, ph_vec2 stick, ph_input_sink *send)
{
    ph_pad_state *pad = &director->pad;
    int before = pad->stick_direction;
    pad->stick_direction = direction_of(stick, before);
    bool centered = stick.x == 0 && stick.y == 0;
    if (!ph_pad_points(director)) {
        if (pad->stick_direction != before)
            hold_direction(director, game_is_steered(director) ? 0 : pad->stick_direction, send);
    } else if (!centered) {
        show_pointer(director, send);
    } else if (pad->pointing) {
        move_pointer(director,
                     ph_nearest_target(director, director->pointer, ph_v2(0, 0),
                                       snap_reach * director->desc.window.y),
                     send);
    }
}

void ph_gamepad_advance(ph_director *director, ph_input_sink *send)
{
    ph_pad_state *pad = &director->pad;
    ph_vec2 stick = director->devices.left_stick;
    float seconds = (float)(director->now - pad->advanced_at);
    pad->advanced_at = director->now;
    if ((stick.x != 0 || stick.y != 0) && ph_pad_points(director)) {
        show_pointer(director, send);
        /* The speed grows with the square of the tilt, for fine aim. */
        float reach = hypotf(stick.x, stick.y) * pointer_speed * director->desc.window.y * seconds;
        move_pointer(
            director,
            ph_v2(director->pointer.x + stick.x * reach, director->pointer.y - stick.y * reach),
            send);
    }
    if (pad->direction && game_is_steered(director) && !ph_pad_points(director))
        pad->direction = 0;
    if (pad->direction && director->now >= pad->repeat_at) {
        pad->repeat_at = director->now + repeat_seconds;
        step(director, pad->direction, send);
    }
}

/* ---- Buttons ---- */

static void press_a(ph_director *director, ph_input_sink *send)
{
    if (!ph_pad_points(director)) {
        const ph_stack_entry *top = ph_top(director);
        bool is_menu = !top->match && !director->outcome.modal && !game_is_steered(director);
        send_key(director, is_menu && !director->outcome.focused ? "tab" : "enter", send);
    } else if (!show_pointer(director, send)) {
        director->pad.clicking = true;
        send(director, &(ph_input){PH_POINTER_DOWN, director->now, director->pointer});
    }
}

static void press_start(ph_director *director, ph_input_sink *send)
{
    const ph_stack_entry *top = ph_top(director);
    /* This pauses even a game that has claimed Escape. */
    if (director->alert.title.length > 0 || !top->shortcut || !top->shortcut(top->self, "escape"))
        send_key(director, top->watched ? "space" : "enter", send);
    ph_describe_ui(director, NULL, false);
}

static void release(ph_director *director, int code, ph_input_sink *send)
{
    ph_pad_state *pad = &director->pad;
    if (code == pad->direction)
        pad->direction = 0;
    if (code == PH_CODE_PAD_A && pad->clicking) {
        pad->clicking = false;
        send(director, &(ph_input){PH_POINTER_UP, director->now, director->pointer});
    }
}

bool ph_gamepad_takes(ph_director *director, const ph_input *input, ph_input_sink *send)
{
    int code = ph_code_of(input);
    if (input->kind == PH_POINTER_MOVE || input->kind == PH_POINTER_DOWN)
        director->pad.pointing = director->pad.in_use = false;
    director->pad.in_use |= input->kind == PH_LEFT_STICK;
    if (input->kind == PH_LEFT_STICK)
        tilt_stick(director, input->point, send);
    if (input->kind == PH_BUTTON_UP)
        release(director, code, send);
    if (input->kind != PH_BUTTON_DOWN || code < PH_CODE_PAD_A || ph_is_claimed(director, input))
        return false;
    bool steered = game_is_steered(director);
    if (code == PH_CODE_PAD_A)
        press_a(director, send);
    else if (code == PH_CODE_PAD_START)
        press_start(director, send);
    else if (code == PH_CODE_PAD_B && !steered)
        send_key(director, "escape", send);
    else if (code >= PH_CODE_PAD_UP && (!steered || ph_pad_points(director)))
        hold_direction(director, code, send);
    else
        return false;
    return true;
}
