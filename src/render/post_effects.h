/* What `high` adds to the whole picture. A scene with the plain light gets neither. */
#ifndef PLAYHOUSE_RENDER_POST_EFFECTS_H
#define PLAYHOUSE_RENDER_POST_EFFECTS_H

#include "render/drawing.h"

/* Darkens corners of the canvas, and the ground under things, where less of the sky is seen. */
void ph_add_ambient_occlusion(ph_drawing *d);
/* Lets the bright parts of the background spread their light, as they do in a lens. */
void ph_add_bloom(ph_target *bloom, ph_drawing *d);

#endif
