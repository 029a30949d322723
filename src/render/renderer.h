/* Draws a scene with the OpenGL context that is current. */
#ifndef PLAYHOUSE_RENDER_RENDERER_H
#define PLAYHOUSE_RENDER_RENDERER_H

#include <playhouse/scene.h>
#include <playhouse/settings.h>

typedef struct ph_renderer ph_renderer;

typedef struct ph_frame {
    ph_scene *scene;
    float blend;        /* see stage/shown.h */
    int width, height;  /* in pixels */
    ph_quality quality; /* not PH_QUALITY_AUTO */
    bool reduced_motion;
    bool finished;          /* for screenshots: refines the background at once */
    double ambient_seconds; /* drives water, wind and clouds, and runs on from scene to scene */
    bool hidden;            /* by a fade, so that a new scene may be prepared over several frames */
} ph_frame;

typedef struct ph_frame_counts {
    int draw_calls, triangles, instances, culled;
    ph_quality quality; /* lower than the frame's if the driver cannot draw that */
    bool refining;      /* the next frame will look better, even if nothing moves */
    bool preparing;     /* nothing was drawn; keep the next frame hidden too */
} ph_frame_counts;

/* Call ph_gl_load first. */
ph_renderer *ph_renderer_create(ph_error *error);
void ph_renderer_destroy(ph_renderer *renderer);
/* Returns once the GPU has finished all that it was given. */
void ph_renderer_wait(void);
/* Draws into the window's framebuffer, which has a 24-bit depth buffer and no multisampling, and
 * leaves that bound. */
ph_frame_counts ph_renderer_draw(ph_renderer *renderer, const ph_frame *frame);

#endif
