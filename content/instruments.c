/* Ready-made instruments for music. */
#include <playhouse/music.h>

/* clang-format off */
/*                                attack  decay  release ratio bright strike vibrato chorus reverb */
const ph_instrument ph_flute   = {0.05F,  4,     0.07F,  1,    0.45F, 0.3F,  0.16F,  0,     0.45F};
const ph_instrument ph_reed    = {0.03F,  3,     0.06F,  2,    0.9F,  0.2F,  0.1F,   0,     0.35F};
const ph_instrument ph_horn    = {0.06F,  3,     0.09F,  1,    1.35F, 0,     0.09F,  0,     0.5F};
const ph_instrument ph_piano   = {0.003F, 0.9F,  0.16F,  1,    0.8F,  0.9F,  0,      0.05F, 0.4F};
const ph_instrument ph_harp    = {0.003F, 0.45F, 0.3F,   1,    0.5F,  1,     0,      0,     0.45F};
const ph_instrument ph_banjo   = {0.002F, 0.2F,  0.1F,   3,    0.6F,  1.1F,  0,      0,     0.2F};
const ph_instrument ph_marimba = {0.002F, 0.22F, 0.2F,   3,    0,     0.7F,  0,      0,     0.35F};
const ph_instrument ph_chimes  = {0.002F, 0.6F,  0.5F,   4,    0.25F, 0.45F, 0,      0,     0.7F};
const ph_instrument ph_strings = {0.4F,   0,     0.22F,  1,    1.15F, 0,     0.05F,  0.13F, 0.5F};
const ph_instrument ph_bass    = {0.006F, 0.9F,  0.05F,  1,    0.9F,  0.8F,  0,      0,     0.03F};
/* clang-format on */
