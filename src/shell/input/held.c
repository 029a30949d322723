/* Turns inputs into the state of the player's devices. */
#include "shell/input/held.h"

/* Degrees for each window coordinate of a drag. A finger has less room than a mouse. */
static const float drag_turn = 0.25F, finger_turn = 0.3F;

int ph_code_of(const ph_input *input)
{
    if (input->kind == PH_POINTER_DOWN || input->kind == PH_POINTER_UP)
        return PH_CODE_MOUSE_LEFT;
    return input->button ? ph_button_code(input->button, strlen(input->button)) : 0;
}

static bool claims(const ph_director *director, int code)
{
    const ph_controls *controls = ph_controls_of(ph_director_scene(director));
    bool is_arrow = code >= PH_CODE_LEFT && code <= PH_CODE_DOWN;
    /* The game's own dialog needs these. */
    if (director->outcome.modal &&
        (is_arrow || code == PH_CODE_SPACE || code == PH_CODE_ENTER || code >= PH_CODE_PAD_A))
        return false;
    return ph_set_has(&controls->claimed, code) || (is_arrow && controls->uses_movement);
}

bool ph_is_claimed(const ph_director *director, const ph_input *input)
{
    if (!ph_is_steering(director) || director->outcome.typing)
        return false;
    if (input->kind != PH_KEY)
        return input->kind == PH_BUTTON_DOWN && claims(director, ph_code_of(input));
    /* Shift may be held for running, but Ctrl and Alt make another command of a key. */
    const char *key = input->text + (strncmp(input->text, "shift+", 6) == 0 ? 6 : 0);
    int typed = ph_button_code(key, strlen(key));
    return typed && (claims(director, typed) || claims(director, ph_code_of(input)));
}

static void turn(ph_devices *devices, ph_vec2 motion, float degrees)
{
    devices->look.x += motion.x * degrees;
    devices->look.y -= motion.y * degrees;
}

void ph_follow_devices(ph_director *director, const ph_input *input, ph_vec2 from, bool used)
{
    ph_devices *devices = &director->devices;
    ph_vec2 point = input->point;
    switch (input->kind) {
    case PH_KEY:
    case PH_BUTTON_DOWN:
    case PH_POINTER_DOWN:
        /* A finger that turns the view must not also fire. */
        if (!used && !(input->finger && ph_wants_lock(director)))
            ph_devices_set_button(devices, ph_code_of(input), true);
        break;
    case PH_BUTTON_UP:
    case PH_POINTER_UP:
        ph_devices_set_button(devices, ph_code_of(input), false);
        break;
    case PH_POINTER_MOVE:
        if (input->finger ? director->drag.active : ph_set_has(&devices->down, PH_CODE_MOUSE_RIGHT))
            turn(devices, ph_v2(point.x - from.x, point.y - from.y),
                 input->finger ? finger_turn : drag_turn);
        break;
    case PH_MOUSE_MOTION:
        turn(devices, point, PH_MOUSE_TURN);
        break;
    case PH_WHEEL:
        devices->wheel += used ? 0 : input->wheel;
        break;
    case PH_LEFT_STICK:
        devices->left_stick = point;
        break;
    case PH_RIGHT_STICK:
        devices->right_stick = point;
        break;
    case PH_FOCUS_LOST:
        *devices = (ph_devices){0};
        director->pad.stick_direction = 0;
        break;
    default:
        break;
    }
}
