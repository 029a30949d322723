/* Draws a scene with the OpenGL context that is current. */
#ifndef PLAYHOUSE_RENDER_RENDERER_H
#define PLAYHOUSE_RENDER_RENDERER_H

#include <playhouse/scene.h>
#include <playhouse/settings.h>

typedef struct ph_renderer ph_renderer;

typedef struct ph_frame {
    ph_scene *scene;
    float blend;       /* see stage/shown.h */
    int width, height; /* in pixels */
    ph_quality quality;
    bool reduced_motion;
    bool finished;          /* for screenshots: does now the refining that is spread over frames */
    double ambient_seconds; /* drives water, wind and clouds, and runs on from scene to scene */
} ph_frame;

typedef struct ph_frame_counts {
    int draw_calls, triangles, instances, culled;
    bool refining; /* the next frame will look better, even if nothing moves */
} ph_frame_counts;

/* Call ph_gl_load first. */
ph_renderer *ph_renderer_create(ph_error *error);
void ph_renderer_destroy(ph_renderer *renderer);
/* What PH_QUALITY_AUTO stands for on this machine. */
ph_quality ph_renderer_default_quality(const ph_renderer *renderer);
/* The same for any machine, by the name that its OpenGL driver gives. */
ph_quality ph_quality_for(const char *driver);
/* Draws into the window's framebuffer, which has a 24-bit depth buffer and no multisampling, and
 * leaves that bound. */
ph_frame_counts ph_renderer_draw(ph_renderer *renderer, const ph_frame *frame);

#endif
