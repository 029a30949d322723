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
    PH_DRAW_CASTERS,
    PH_DRAW_GROUND,
    PH_DRAW_PLAIN_GROUND,
    PH_DRAW_PLANTS,
    PH_DRAW_WATER,
    PH_DRAW_WAVES,
    PH_DRAW_WAVY_WATER,
    PH_FIRST_QUAD_SHADER, /* those above draw meshes */
    PH_DRAW_SKY = PH_FIRST_QUAD_SHADER,
    PH_DRAW_GREY_SKY,
    PH_DRAW_SKY_BOX,
    PH_DRAW_CLOUDS,
    PH_DRAW_SHADOWS,
    PH_DRAW_PARTICLES,
    PH_DRAW_TRAILS,
    PH_DRAW_COPY,
    PH_DRAW_DEPTH_COPY,
    PH_DRAW_SHRUNK_COPY,
    PH_DRAW_BRIGHT_PARTS,
    PH_DRAW_BLOOM,
    PH_DRAW_OCCLUSION,
    PH_PROGRAMS
} ph_shader;

/* Parts of a shader that are compiled only when they are needed. PH_WITH_FOG defines FOG. */
typedef enum ph_feature {
    /* Of a frame: */
    PH_WITH_MEDIUM = 1 << 0, /* this quality or a higher one */
    PH_WITH_HIGH = 1 << 1,
    PH_WITH_DAYLIGHT = 1 << 2, /* the scene's sun and sky; without it, a plain and cheap light */
    PH_WITH_FOG = 1 << 3,
    PH_WITH_SCENERY_SHADOWS = 1 << 4,
    PH_WITH_NODE_SHADOWS = 1 << 5,
    PH_WITH_LAMPS = 1 << 6, /* at the vertices. Every landscape has it, for lamps that come later */
    /* Of a pass: */
    PH_WITH_SCENERY = 1 << 7, /* drawn into the background, where alpha 0 marks it */
    PH_WITH_PATCH = 1 << 8,   /* drawn into a patch, which lacks the canvas's depth */
    /* Of a draw call: */
    PH_WITH_PER_PIXEL = 1 << 9,
    PH_WITH_TEXTURED = 1 << 10,
    PH_WITH_CUTOUT = 1 << 11,      /* clear texels are dropped */
    PH_WITH_SHARP_LAMPS = 1 << 12, /* lamps at each pixel */
    PH_WITH_PIXEL_FOG = 1 << 13,   /* with PER_PIXEL, for very large triangles */
    /* Of a landscape: */
    PH_WITH_WINTER = 1 << 14,
    PH_WITH_CANYON = 1 << 15,
    PH_WITH_DESERT = 1 << 16,
    PH_CLIMATES = PH_WITH_WINTER | PH_WITH_CANYON | PH_WITH_DESERT
} ph_feature;

/* Texture units, named as in common.glsl. */
typedef enum ph_unit {
    PH_UNIT_PICTURE,
    PH_UNIT_DEPTH,
    PH_UNIT_SCENERY_MAP,
    PH_UNIT_NODE_MAP,
    PH_UNIT_NOISE,
    PH_UNIT_EXTRA,
    PH_UNIT_CUBE,
    PH_UNITS
} ph_unit;

/* A point or spot light, as common.glsl reads it. */
typedef struct ph_lamp {
    ph_vec3 position;
    float inverse_range;
    ph_vec3 light; /* in linear units */
    float beam;    /* along a direction d, it shines by beam + dot(d, axis), from 0 to 1 */
    ph_vec3 axis;
    float unused;
} ph_lamp;

/* What the programs read; common.glsl says what each is. Matrices come first. */
typedef struct ph_uniforms {
    ph_matrix to_clip, reprojection, to_scenery_map, to_node_map;
    ph_atmosphere light;
    ph_vec3 eye, clock, screen, patch, shadow, land, fog, draw;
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

enum { PH_MAX_UNIFORMS = 40 };

/* One variant of a shader. */
typedef struct ph_gpu_program {
    ph_shader shader;
    unsigned features;
    GLuint name;         /* 0 if the driver refused it */
    unsigned used_modes; /* a bit for each ph_blend_mode that it has drawn with */
    GLint places[PH_MAX_UNIFORMS], lamps_place;
} ph_gpu_program;

typedef struct ph_gpu {
    ph_gpu_program *programs;
    int program_count, program_capacity;
    /* These are sent by the next ph_gpu_use. */
    ph_uniforms uniforms;
    unsigned features;
    ph_lamp lamps[PH_MAX_LIGHTS];
    int lamp_count;
    int soft_lamp_count; /* the first ones: wide enough to light the ground at its vertices */

    /* All meshes share one layout. A software driver compiles a shader again for a layout that is
     * new, and once more when that has been changed a few times. */
    GLuint mesh_layout;
    GLuint quad_layout, quad_buffer;
    ph_quad *quads;
    int quad_count, quad_capacity;
    ph_frame_counts counts;
    bool tried_new_use; /* in this frame: a program, or one with another blend mode */
    ph_gl_queue queue;
} ph_gpu;

void ph_gpu_open(ph_gpu *gpu);
void ph_gpu_close(ph_gpu *gpu);

/* How new pixels are combined with the old ones. Colours are premultiplied by their alpha. */
typedef enum ph_blend_mode {
    PH_SOLID,          /* tests and writes depth */
    PH_DEPTH_ONLY,     /* the same, and leaves the colour */
    PH_BLENDED,        /* tests depth, and blends */
    PH_BLENDED_ON_TOP, /* blends. This and the rest ignore depth */
    PH_OVERWRITE_COLOR,
    PH_MULTIPLIED,
    PH_SCREENED,      /* adds light, but never past white */
    PH_ADDED_BY_ALPHA /* adds the new colour times the old alpha */
} ph_blend_mode;

/* programs.c: a program is built when it is first used, with those of `gpu->features` that its
 * shader has. `lamps` has a bit for each of `gpu->lamps` that may reach what is drawn. */
void ph_gpu_use(ph_gpu *gpu, ph_shader shader, ph_blend_mode blend_mode);
void ph_gpu_use_variant(ph_gpu *gpu, ph_shader shader, ph_blend_mode blend_mode,
                        unsigned more_features, unsigned lamps);
/* The pointer is valid until the next program is built. */
ph_gpu_program *ph_gpu_program_of(ph_gpu *gpu, ph_shader shader, unsigned features);
/* Frees the programs for other climates than that of `gpu->features`, and the compiler's 7 MiB. */
void ph_gpu_trim(ph_gpu *gpu);
/* Finds out whether the driver accepts our shaders. */
bool ph_gpu_try_shaders(ph_gpu *gpu, ph_error *error);

void ph_gpu_look(ph_gpu *gpu, const ph_render_view *view);
void ph_gpu_bind(ph_unit unit, GLuint texture);
/* Makes a layout of `count` vertex attributes, and binds it. The first `per_vertex` of them step
 * with each vertex, and the rest with each instance. */
GLuint ph_gpu_layout(GLuint count, GLuint per_vertex);
/* Points vertex attribute `index` into the bound buffer; bytes count from 0 to 1. */
void ph_gpu_attribute(GLuint index, int size, GLenum type, size_t stride, size_t offset);

/* A texture with no pixels yet, left bound to PH_UNIT_EXTRA. */
GLuint ph_gpu_new_texture(GLint filter, GLint wrap);
/* A smoothly filtered texture of RGBA bytes. */
GLuint ph_gpu_texture(int width, int height, const void *pixels, GLint wrap);

/* ---- Targets ---- */

typedef enum ph_target_kind {
    PH_EXACT_TARGET,     /* read pixel for pixel */
    PH_FILTERED_TARGET,  /* read between pixels */
    PH_CANVAS_TARGET,    /* exact, and quick to copy to the window */
    PH_FLAT_TARGET,      /* the same, with no depth */
    PH_MIPMAPPED_TARGET, /* colour alone, read at any size after glGenerateMipmap */
    PH_SHADOW_TARGET,    /* depth alone, read by comparing */
    PH_MULTISAMPLED_TARGET
} ph_target_kind;

/* Start from {0}. One with nothing but a size is the window. */
typedef struct ph_target {
    GLuint frame, color, depth, samples[2];
    GLuint color_frame; /* a canvas without its depth */
    int width, height;
    ph_target_kind kind;
} ph_target;

/* Makes the target again unless it has this size. False if the driver cannot make it. */
bool ph_target_fit(ph_target *target, ph_target_kind kind, int width, int height);
void ph_target_free(ph_target *target);
/* Directs drawing to the target. */
void ph_target_enter(const ph_target *target);
/* The same for drawing that ignores depth. A canvas's depth may then be read, and a software driver
 * blends pictures into it several times as fast. */
void ph_target_enter_color(const ph_target *target);
void ph_target_clear(const ph_target *target, ph_color color);
/* Clears a shadow map and turns on a scissor test that keeps its border clear, so that all that is
 * outside the map is lit. Turn the test off afterwards. */
void ph_target_begin_shadow_map(const ph_target *map);
/* Binds its colour and depth to be read. */
void ph_target_read(const ph_target *target);
/* Copies colour from an area of one target to an area of another; a negative height turns it over.
 */
void ph_target_copy(const ph_target *from, ph_area source, const ph_target *to,
                    ph_area destination);
void ph_target_copy_depth(const ph_target *from, const ph_target *to);
/* Copies colour and depth to a target of the same size. Multiple samples are averaged. */
void ph_target_copy_all(const ph_target *from, const ph_target *to);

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
