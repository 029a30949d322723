/* Queues the presses and releases of each button. */
#include "shell/run/devices.h"

#include <string.h>

enum { MOST_CHANGES = 32 };

void ph_devices_set_button(ph_devices *devices, int code, bool down)
{
    if (code == 0 || ph_set_has(&devices->down, code) == down)
        return;
    ph_set_put(&devices->down, code, down);
    /* In a full queue, this change undoes the latest one. */
    int queued = devices->changes[code];
    devices->changes[code] = (uint8_t)(queued < MOST_CHANGES ? queued + 1 : queued - 1);
    devices->has_changes = true;
}

ph_button_set ph_devices_take_buttons(ph_devices *devices)
{
    ph_button_set taken = devices->down;
    if (!devices->has_changes)
        return taken;
    devices->has_changes = false;
    for (int code = 0; code < PH_CODE_COUNT; code++) {
        if (devices->changes[code] == 0)
            continue;
        int left = --devices->changes[code];
        devices->has_changes |= left > 0;
        if (left % 2 == 1)
            ph_set_put(&taken, code, !ph_set_has(&taken, code));
    }
    return taken;
}

void ph_devices_forget_changes(ph_devices *devices)
{
    memset(devices->changes, 0, sizeof devices->changes);
    devices->look = ph_v2(0, 0);
    devices->wheel = 0;
}
