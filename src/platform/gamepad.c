/* Dead zones, triggers, and the changes of a gamepad. */
#include "platform/gamepad.h"

#include "core/keys.h"

#include <playhouse/base.h>

/* A worn stick rests a little off the middle, and does not quite reach 1. */
static const float dead_zone = 0.2F, full_tilt = 0.95F;
static const float trigger_point = 0.3F;

static float length_of(ph_vec2 v) { return sqrtf(v.x * v.x + v.y * v.y); }

void ph_gamepads_add(ph_gamepads *all, const ph_raw_gamepad *one)
{
    const ph_vec2 sticks[] = {{one->axes[0], -one->axes[1]}, {one->axes[2], -one->axes[3]}};
    for (int i = 0; i < PH_COUNT(sticks); i++) {
        float length = length_of(sticks[i]);
        float tilt = ph_min((length - dead_zone) / (full_tilt - dead_zone), 1);
        if (isfinite(length) && tilt > length_of(all->sticks[i]))
            all->sticks[i] = ph_v2(sticks[i].x / length * tilt, sticks[i].y / length * tilt);
    }
    for (int i = 0; i < PH_PAD_BUTTONS; i++)
        all->down[i] |= one->buttons[i] > trigger_point;
}

bool ph_gamepads_next_input(ph_gamepads *reported, const ph_gamepads *now, ph_input *input)
{
    for (int i = 0; i < PH_PAD_BUTTONS; i++) {
        if (reported->down[i] != now->down[i]) {
            reported->down[i] = now->down[i];
            *input = (ph_input){now->down[i] ? PH_BUTTON_DOWN : PH_BUTTON_UP,
                                .button = ph_button_name(PH_CODE_PAD_A + i)};
            return true;
        }
    }
    for (int i = 0; i < PH_COUNT(now->sticks); i++) {
        ph_vec2 stick = now->sticks[i];
        if (reported->sticks[i].x != stick.x || reported->sticks[i].y != stick.y) {
            reported->sticks[i] = stick;
            *input = (ph_input){i == 0 ? PH_LEFT_STICK : PH_RIGHT_STICK, .point = stick};
            return true;
        }
    }
    return false;
}
