/* The sky: six images, or a gradient with a sun or a moon and stars, and drifting clouds. */
#ifndef PLAYHOUSE_RENDER_WORLD_SKY_H
#define PLAYHOUSE_RENDER_WORLD_SKY_H

#include "render/drawing.h"

enum { PH_CLOUD_SHAPES = 4 };

/* Start from {0}. */
typedef struct ph_sky {
    GLuint box;   /* 0 for the generated sky */
    ph_vec3 haze; /* the box's colour at the horizon */
    GLuint clouds;
    /* A trapezium round each shape of cloud, since clear pixels cost as much to draw as others. */
    struct ph_cloud_outline {
        float foot[2], top[2]; /* left and right, as fractions of its picture */
        float height;
    } outlines[PH_CLOUD_SHAPES];
} ph_sky;

/* Images that cannot be used are reported, and leave the generated sky. */
void ph_sky_make(ph_sky *sky, const ph_landscape *landscape);
void ph_sky_free(ph_sky *sky);
ph_shader ph_sky_shader(const ph_sky *sky, const ph_drawing *d);
/* In an area of the view; with PH_SOLID, only where nothing has been drawn. */
void ph_sky_draw(const ph_sky *sky, ph_drawing *d, const ph_render_view *view, ph_area area,
                 ph_blend_mode blend_mode);
/* clouds.c: with `masked`, only where the background shows sky; else behind all that is drawn.
 * `view` only culls the clouds: look through the target's own first. */
void ph_sky_draw_clouds(ph_sky *sky, ph_drawing *d, const ph_render_view *view, bool masked);

#endif
