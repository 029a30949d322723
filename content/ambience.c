/* Ready-made background sounds. Each is a few short sounds that come at random times, pitches and
 * sides, so none of them ever repeats. */
#include <playhouse/sound.h>

/* Tones: wave, hertz, end_hertz, seconds, delay, attack, volume, steady.
 * Variations: min_seconds, max_seconds, semitones, volume, pan. */

/* A low breath, and gusts that rise and fall over it. */
const ph_sound ph_sound_wind = {{{PH_NOISE, 240, 0, 1, 0, 0.5F, 0.012F, true},
                                 {PH_AIR, 330, 620, 5, 0, 2.2F, 0.022F},
                                 {PH_AIR, 700, 380, 5, 1.4F, 1.6F, 0.012F}},
                                .variation = {1.8F, 5, 5, 0.7F, 0.8F}};

static const ph_sound bubbles = {{{PH_SINE, 620, 1150, 0.05F, 0, 0.006F, 0.013F}},
                                 .variation = {0.04F, 0.5F, 9, 0.9F, 0.8F}};

/* A stream, small waves on the bank, and bubbles. */
const ph_sound ph_sound_water = {
    {{PH_AIR, 1100, 0, 1, 0, 0.5F, 0.005F, true}, {PH_AIR, 650, 1700, 1.8F, 0, 0.6F, 0.013F}},
    .variation = {0.6F, 1.9F, 5, 0.7F, 0.7F},
    .with = &bubbles};

static const ph_sound sparrow = {{{PH_SINE, 4300, 3000, 0.06F, 0, 0.012F, 0.022F}},
                                 .variation = {0.3F, 5, 3, 0.8F, 0.9F}};

/* Two long notes, the second lower. */
static const ph_sound chickadee = {{{PH_SINE, 3500, 3380, 0.34F, 0, 0.08F, 0.018F},
                                    {PH_SINE, 2950, 2880, 0.4F, 0.4F, 0.08F, 0.016F}},
                                   .variation = {7, 23, 2, 0.7F, 0.9F},
                                   .with = &sparrow};

/* A trill that runs down. */
static const ph_sound finch = {{{PH_SINE, 4900, 3700, 0.06F, 0, 0.01F, 0.01F},
                                {PH_SINE, 4800, 3600, 0.06F, 0.09F, 0.01F, 0.014F},
                                {PH_SINE, 4600, 3500, 0.06F, 0.18F, 0.01F, 0.018F},
                                {PH_SINE, 4300, 3200, 0.06F, 0.26F, 0.01F, 0.02F},
                                {PH_SINE, 4000, 3000, 0.06F, 0.34F, 0.01F, 0.02F},
                                {PH_SINE, 3700, 2700, 0.06F, 0.42F, 0.01F, 0.02F},
                                {PH_SINE, 2600, 4400, 0.16F, 0.54F, 0.04F, 0.022F}},
                               .variation = {5, 19, 3, 0.7F, 0.9F},
                               .with = &chickadee};

const ph_sound ph_sound_birds = {{{PH_SINE, 2100, 3000, 0.14F, 0, 0.04F, 0.022F},
                                  {PH_SINE, 3100, 2300, 0.12F, 0.16F, 0.02F, 0.02F},
                                  {PH_SINE, 2400, 3400, 0.18F, 0.38F, 0.05F, 0.022F}},
                                 .variation = {3, 13, 4, 0.7F, 0.9F},
                                 .with = &finch};

static const ph_sound far_cricket = {{{PH_SINE, 3900, 0, 0.03F, 0, 0.008F, 0.008F},
                                      {PH_SINE, 3900, 0, 0.03F, 0.04F, 0.008F, 0.008F}},
                                     .variation = {0.25F, 0.7F, 0.4F, 0.6F, 0.9F}};

const ph_sound ph_sound_crickets = {{{PH_SINE, 4500, 0, 0.026F, 0, 0.007F, 0.012F},
                                     {PH_SINE, 4500, 0, 0.026F, 0.033F, 0.007F, 0.016F},
                                     {PH_SINE, 4500, 0, 0.026F, 0.066F, 0.007F, 0.016F},
                                     {PH_SINE, 4450, 0, 0.026F, 0.099F, 0.007F, 0.011F}},
                                    .variation = {0.45F, 1.3F, 0.3F, 0.5F, 0.4F},
                                    .with = &far_cricket};

static const ph_sound drops = {{{PH_AIR, 2600, 0, 0.014F, 0, 0.001F, 0.035F}},
                               .variation = {0.02F, 0.09F, 12, 0.9F, 1}};

const ph_sound ph_sound_rain = {{{PH_AIR, 3600, 0, 1, 0, 0.5F, 0.008F, true},
                                 {PH_NOISE, 700, 0, 1, 0, 0.5F, 0.007F, true},
                                 {PH_AIR, 2600, 3400, 5, 0, 2, 0.008F}},
                                .variation = {1.5F, 4, 4, 0.6F, 0.9F},
                                .with = &drops};

const ph_sound ph_sound_storm = {{{PH_NOISE, 260, 70, 4, 0, 0.5F, 0.09F},
                                  {PH_NOISE, 380, 90, 2.5F, 0.9F, 0.15F, 0.05F},
                                  {PH_NOISE, 150, 60, 4, 1.8F, 0.6F, 0.06F}},
                                 .variation = {9, 28, 5, 0.6F, 0.8F}};

/* A crack close by, and its rumble. */
const ph_sound ph_sound_thunder = {{{PH_NOISE, 3200, 500, 0.3F, 0, 0.004F, 0.2F},
                                    {PH_NOISE, 900, 110, 1.6F, 0.08F, 0.03F, 0.26F},
                                    {PH_NOISE, 320, 70, 3, 0.5F, 0.2F, 0.2F},
                                    {PH_NOISE, 170, 55, 3.5F, 1.4F, 0.4F, 0.14F}},
                                   .variation = {.semitones = 4, .volume = 0.3F, .pan = 0.5F}};
