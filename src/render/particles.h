/* Draws bursts, emitters and trails. Nothing is kept: each particle is a function of its age and
 * seed. */
#ifndef PLAYHOUSE_RENDER_PARTICLES_H
#define PLAYHOUSE_RENDER_PARTICLES_H

#include "render/drawing.h"

void ph_draw_particles(ph_drawing *d);

#endif
