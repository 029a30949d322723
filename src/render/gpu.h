/* A thin layer over OpenGL: shader programs, render targets, textures and quads. */
#ifndef PLAYHOUSE_RENDER_GPU_H
#define PLAYHOUSE_RENDER_GPU_H

#include "render/daylight.h"
#include "render/gl.h"
#include "render/renderer.h"
#include "render/view.h"

/* Software rendering compiles each of these again for every state and kind of target that it is
 * drawn with, at about a megabyte a time. Keep both few. */
typedef enum ph_shader {
    PH_DRAW_NODES,
    PH_DRAW_TEXTURED_NODES,
    PH_DRAW_PLAIN_NODES,
    PH_DRAW_PLAIN_TEXTURED_NODES,
    PH_DRAW_CASTERS,
    PH_DRAW_GROUND,
    PH_DRAW_PLANTS,
    PH_DRAW_SKY,
    PH_DRAW_SKY_BOX,
    PH_DRAW_CLOUDS,
    PH_DRAW_WATER,
    PH_DRAW_WAVES,
    PH_DRAW_SHADOWS,
    PH_DRAW_PARTICLES,
    PH_DRAW_COPY,
    PH_DRAW_FLAT_COPY,
    PH_DRAW_SHRUNK_COPY,
    PH_PROGRAMS
} ph_shader;

/* Texture units, named as in common.glsl. */
typedef enum ph_unit {
    PH_UNIT_PICTURE,
    PH_UNIT_DEPTH,
    PH_UNIT_SHADOW,
    PH_UNIT_NOISE,
    PH_UNIT_EXTRA,
    PH_UNIT_CUBE,
    PH_UNITS
} ph_unit;

/* What the programs read; common.glsl says what each is. */
typedef struct ph_uniforms {
    ph_matrix to_clip, reprojection;
    ph_atmosphere light;
    ph_vec3 eye, clock, screen, shake, canvas, shadow, land, cutoff;
} ph_uniforms;

/* A parallelogram that reaches `across` and `up` both ways from its centre. Each program gives the
 * other members its own meaning. */
typedef struct ph_quad {
    ph_vec3 center;
    float hollow;
    ph_vec3 across;
    float softness;
    ph_vec3 up;
    float shape;
    float data[4];
} ph_quad;

enum { PH_UNIFORM_COUNT = 21 };

typedef struct ph_gpu {
    struct {
        GLuint name;
        GLint places[PH_UNIFORM_COUNT];
        bool tried;
    } programs[PH_PROGRAMS];
    ph_uniforms uniforms; /* sent by the next ph_gpu_use */
    GLuint quad_layout, quad_buffer;
    ph_quad *quads;
    int quad_count, quad_capacity;
    ph_frame_counts counts;
    bool software; /* the driver draws with the processor */
    int flushed;   /* how many of the frame's triangles */
} ph_gpu;

bool ph_gpu_open(ph_gpu *gpu, ph_error *error);
void ph_gpu_close(ph_gpu *gpu);

/* How new pixels are combined with the old ones. Colours are premultiplied by their alpha. */
typedef enum ph_blend_mode {
    PH_SOLID,              /* tests and writes depth */
    PH_BLENDED,            /* tests depth, and blends */
    PH_BLENDED_WITH_DEPTH, /* the same, and writes depth */
    PH_OVERWRITE,          /* replaces colour and depth */
    PH_OVERWRITE_COLOR,
    PH_BLENDED_ON_TOP /* blends, and ignores depth */
} ph_blend_mode;

/* Builds what every landscape needs, and frees the compiler's memory. */
void ph_gpu_prepare_outdoors(ph_gpu *gpu);
/* Other programs are built when they are first used. */
void ph_gpu_use(ph_gpu *gpu, ph_shader program, ph_blend_mode blend_mode);
void ph_gpu_look(ph_gpu *gpu, const ph_render_view *view);
void ph_gpu_bind(ph_unit unit, GLuint texture);
/* Points vertex attribute `index` into the bound buffer; bytes count from 0 to 1. */
void ph_gpu_attribute(GLuint index, int size, GLenum type, size_t stride, size_t offset,
                      bool per_instance);

/* A smoothly filtered texture of RGBA bytes. */
GLuint ph_gpu_texture(int width, int height, const void *pixels, GLint wrap);

/* ---- Targets ---- */

typedef enum ph_target_kind {
    PH_EXACT_TARGET,    /* read pixel for pixel */
    PH_FILTERED_TARGET, /* read between pixels */
    PH_FLAT_TARGET,     /* colour alone, to be copied */
    PH_SHADOW_TARGET,   /* depth alone, read by comparing */
    PH_MULTISAMPLED_TARGET
} ph_target_kind;

/* Start from {0}. One with nothing but a size is the window. */
typedef struct ph_target {
    GLuint frame, color, depth, samples[2];
    int width, height;
} ph_target;

/* Makes the target again unless it has this size. False if the driver cannot make it. */
bool ph_target_fit(ph_target *target, ph_target_kind kind, int width, int height);
void ph_target_free(ph_target *target);
/* Directs drawing to the target. */
void ph_target_enter(const ph_target *target);
void ph_target_clear(const ph_target *target, ph_color color);
/* Binds its colour and depth to be read. */
void ph_target_read(const ph_target *target);
/* Copies colour from an area of one target to an area of another; a negative height turns it over.
 */
void ph_target_copy(const ph_target *from, ph_area source, const ph_target *to,
                    ph_area destination);
/* Averages a multisampled target's samples into another. */
void ph_target_resolve(const ph_target *from, const ph_target *to);

static inline ph_area ph_target_area(const ph_target *target)
{
    return (ph_area){0, 0, target->width, target->height};
}

/* ---- Quads, which are collected until they are drawn ---- */

void ph_gpu_add_quad(ph_gpu *gpu, const ph_quad *quad);
/* Adds a quad over an area of one target, which reads an area of another. */
void ph_gpu_add_copy(ph_gpu *gpu, const ph_target *from, ph_area source, const ph_target *to,
                     ph_area destination);
void ph_gpu_draw_quads(ph_gpu *gpu, ph_shader program, ph_blend_mode blend_mode);

#endif
