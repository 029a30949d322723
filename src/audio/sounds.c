/* The two sounds of the interface. The other ready-made sounds are in content/. */
#include <playhouse/sound.h>

/* Columns: wave, hertz, end_hertz, seconds, delay, attack, volume. */

/* A fingertip on wood. */
const ph_sound ph_sound_click = {{
    {PH_SINE, 783.99F, 523.25F, 0.06F, 0, 0.001F, 0.3F},
    {PH_AIR, 2600, 1800, 0.02F, 0, 0.001F, 0.12F},
}};

/* Two soft, low knocks, the second lower: "uh-uh". */
const ph_sound ph_sound_refuse = {{
    {PH_TRIANGLE, 233, 220, 0.11F, 0, 0, 0.36F},
    {PH_SQUARE, 233, 220, 0.08F, 0, 0, 0.08F},
    {PH_TRIANGLE, 185, 165, 0.18F, 0.1F, 0, 0.38F},
    {PH_SQUARE, 185, 165, 0.13F, 0.1F, 0, 0.09F},
}};
