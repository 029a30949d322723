/* Textures of noise that repeat without a seam. */
#ifndef PLAYHOUSE_RENDER_WORLD_NOISE_H
#define PLAYHOUSE_RENDER_WORLD_NOISE_H

#include "render/gpu.h"

/* Four unrelated patterns about 0.5, from broad in red to fine in alpha. `large` gets green and
 * alpha again, so enlarged that it needs no filtering, which is slow in software. */
GLuint ph_grain_texture(GLuint *large);
/* Two sums of waves, each as the real and imaginary parts of a complex number about 0.5. Turning
 * that number makes the waves travel, so one reading of the texture gives moving water. */
GLuint ph_wave_texture(void);

#endif
