/* Gets the shaders of a landscape ready before play needs them, since compiling one holds up a
 * frame. Both functions do nothing once all are ready. */
#ifndef PLAYHOUSE_RENDER_WARM_UP_H
#define PLAYHOUSE_RENDER_WARM_UP_H

#include "render/world/world.h"

/* Before a frame: builds them all, where the compiler's memory can then be freed. Returns
 * whether any was new. */
bool ph_build_shaders(const ph_world *world, ph_drawing *d);
/* After a frame: draws nothing with the next one. Many drivers finish compiling only then. */
void ph_warm_up_a_shader(const ph_world *world, ph_drawing *d);

#endif
