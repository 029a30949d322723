/* Ready-made sounds for games. Those with a tune are all in C major, so any two go together. Each
 * deep sound also has a tone above 200 Hz, since small speakers play nothing lower. */
#include <playhouse/sound.h>

#define C4 261.63F
#define E4 329.63F
#define F4 349.23F
#define G4 392.00F
#define A4 440.00F
#define C5 523.25F
#define E5 659.26F
#define G5 783.99F
#define C6 1046.50F
#define E6 1318.51F
#define G6 1567.98F

/* Columns: wave, hertz, end_hertz, seconds, delay, attack, volume. */

/* A marimba bar, and then the octave above it. */
const ph_sound ph_sound_tick = {{
    {PH_SINE, C5, 0, 0.22F, 0, 0.002F, 0.36F},
    {PH_SINE, 4 * C5, 0, 0.05F, 0, 0.001F, 0.1F},
}};

const ph_sound ph_sound_go = {{
    {PH_BELL, C6, 0, 0.8F, 0, 0.002F, 0.34F},
    {PH_TRIANGLE, G5, 0, 0.55F, 0, 0, 0.16F},
    {PH_TRIANGLE, C5, 0, 0.55F, 0, 0, 0.2F},
}};

/* Crack, zap, thump and a faint echo. Short, since it is heard hundreds of times. */
const ph_sound ph_sound_shot = {{
    {PH_NOISE, 7000, 900, 0.09F, 0, 0.001F, 0.32F},
    {PH_TRIANGLE, 1500, 190, 0.13F, 0, 0.001F, 0.24F},
    {PH_SINE, 210, 55, 0.14F, 0, 0.002F, 0.3F},
    {PH_AIR, 1300, 500, 0.24F, 0.05F, 0.02F, 0.05F},
}};

/* Crack, blast, boom and rumble, then falling bits. */
const ph_sound ph_sound_explosion = {{
    {PH_NOISE, 8000, 1500, 0.07F, 0, 0.001F, 0.28F},
    {PH_NOISE, 2400, 130, 0.5F, 0, 0.004F, 0.46F},
    {PH_SINE, 150, 36, 0.38F, 0, 0.003F, 0.42F},
    {PH_NOISE, 320, 70, 0.85F, 0.03F, 0.06F, 0.24F},
    {PH_AIR, 3600, 2600, 0.05F, 0.13F, 0.002F, 0.08F},
    {PH_AIR, 2700, 2000, 0.05F, 0.21F, 0.002F, 0.055F},
    {PH_AIR, 4300, 3100, 0.06F, 0.32F, 0.002F, 0.035F},
}};

/* Comes nearer, and passes. */
const ph_sound ph_sound_whoosh = {{
    {PH_AIR, 380, 1900, 0.3F, 0, 0.15F, 0.26F},
    {PH_AIR, 1500, 520, 0.32F, 0.12F, 0.06F, 0.18F},
}};

const ph_sound ph_sound_hop = {{
    {PH_SINE, C4, C6, 0.19F, 0, 0.012F, 0.32F},
    {PH_TRIANGLE, C5, 2 * C6, 0.19F, 0, 0.012F, 0.06F},
}};

/* Feet on planks. */
const ph_sound ph_sound_thud = {{
    {PH_SINE, 170, 62, 0.16F, 0, 0.002F, 0.46F},
    {PH_TRIANGLE, 340, 230, 0.07F, 0, 0.001F, 0.18F},
    {PH_NOISE, 1100, 250, 0.07F, 0, 0.001F, 0.18F},
}};

/* Slap, spray and bubbles, whose pitch rises as they near the surface. */
const ph_sound ph_sound_splash = {{
    {PH_NOISE, 1500, 300, 0.16F, 0, 0.005F, 0.28F},
    {PH_AIR, 1700, 4200, 0.5F, 0.02F, 0.05F, 0.17F},
    {PH_SINE, 210, 520, 0.12F, 0.01F, 0.006F, 0.2F},
    {PH_SINE, 560, 1150, 0.07F, 0.14F, 0, 0.1F},
    {PH_SINE, 820, 1600, 0.06F, 0.23F, 0, 0.07F},
    {PH_SINE, 660, 1350, 0.06F, 0.34F, 0, 0.045F},
}};

const ph_sound ph_sound_chime = {{
    {PH_BELL, C6, 0, 0.45F, 0, 0.002F, 0.28F},
    {PH_BELL, G6, 0, 0.75F, 0.07F, 0.002F, 0.26F},
    {PH_SINE, G6, 0, 0.5F, 0.25F, 0.01F, 0.04F},
}};

/* A run up the chord, which then rings on. */
const ph_sound ph_sound_win = {{
    {PH_TRIANGLE, C5, 0, 0.32F, 0, 0, 0.34F},
    {PH_TRIANGLE, E5, 0, 0.32F, 0.11F, 0, 0.34F},
    {PH_TRIANGLE, G5, 0, 0.36F, 0.22F, 0, 0.34F},
    {PH_BELL, C6, 0, 1.5F, 0.36F, 0, 0.34F},
    {PH_TRIANGLE, E5, 0, 1.3F, 0.36F, 0.03F, 0.14F},
    {PH_SAW, G4, 0, 1.2F, 0.36F, 0.04F, 0.07F},
    {PH_TRIANGLE, C4, 0, 1.4F, 0.36F, 0.02F, 0.2F},
    {PH_BELL, E6, 0, 1.2F, 0.52F, 0, 0.15F},
}};

/* Steps down to the relative minor, and sags. */
const ph_sound ph_sound_lose = {{
    {PH_TRIANGLE, A4, 0, 0.42F, 0, 0.012F, 0.38F},
    {PH_TRIANGLE, F4, 0, 0.42F, 0.22F, 0.012F, 0.38F},
    {PH_TRIANGLE, E4, 0, 0.46F, 0.44F, 0.012F, 0.38F},
    {PH_TRIANGLE, C4, C4 * 0.94F, 1.1F, 0.7F, 0.02F, 0.32F},
    {PH_SAW, A4 / 2, A4 * 0.47F, 1.1F, 0.7F, 0.04F, 0.1F},
    {PH_SINE, A4 / 4, A4 * 0.235F, 1.2F, 0.7F, 0.03F, 0.24F},
}};
