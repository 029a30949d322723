/* Turns a scene's lighting and lamps into what the shaders read. */
#ifndef PLAYHOUSE_RENDER_LIGHTING_H
#define PLAYHOUSE_RENDER_LIGHTING_H

#include "render/drawing.h"

/* Applies the scene's ph_lighting to the daylight in the uniforms, and chooses the lamps. */
void ph_light_frame(ph_drawing *d);
/* A bit for each of the frame's lamps that reaches the sphere. */
unsigned ph_lamps_near(const ph_gpu *gpu, ph_bound bound);
/* Says how the material is lit inside the sphere, where its triangles have sides of `edge`. */
void ph_light_material(const ph_drawing *d, ph_material *material, ph_bound bound, float edge);
/* How bright a white surface looks in this light; about 1 by day. */
float ph_brightness_of_day(const ph_atmosphere *light);
/* The colour that a scene with no landscape is cleared to. */
ph_color ph_clear_color(const ph_drawing *d);

#endif
