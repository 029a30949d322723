/* Draws the landscape. */
#ifndef PLAYHOUSE_RENDER_WORLD_WORLD_H
#define PLAYHOUSE_RENDER_WORLD_WORLD_H

#include "render/drawing.h"

/* Start from {0}. */
typedef struct ph_world {
    uint64_t key;
    ph_geometry ground;
    GLuint noise;
    ph_target sun;
} ph_world;

void ph_world_free(ph_world *world);
void ph_world_prepare(ph_world *world, ph_drawing *d);
void ph_world_animate(ph_world *world, ph_drawing *d);

#endif
