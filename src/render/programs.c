/* Builds each variant of a shader when it is first needed, and sets the state to draw with it. */
#include "render/gpu.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

extern const ph_asset ph_shader_assets[];

enum {
    LAND = PH_WITH_HIGH | PH_WITH_LAMPS | PH_WITH_SHARP_LAMPS,
    NODE = ~(PH_WITH_MEDIUM | PH_CLIMATES) & 0xFFFFFF
};

static const struct {
    const char *file, *defines;
    unsigned features; /* those that make a difference to it */
} sources[PH_PROGRAMS] = {
    [PH_DRAW_NODES] = {"nodes.glsl", "", NODE},
    [PH_DRAW_CASTERS] = {"casters.glsl", "", PH_WITH_CUTOUT},
    [PH_DRAW_GROUND] = {"ground.glsl", "", LAND | PH_WITH_MEDIUM | PH_CLIMATES},
    [PH_DRAW_PLAIN_GROUND] = {"ground.glsl", "#define PLAIN", LAND | PH_WITH_MEDIUM | PH_CLIMATES},
    [PH_DRAW_PLANTS] = {"nodes.glsl", "#define PLANTS", NODE | PH_WITH_WINTER},
    [PH_DRAW_SKY] = {"sky.glsl", "#define QUADS"},
    [PH_DRAW_GREY_SKY] = {"sky.glsl", "#define QUADS\n#define OVERCAST"},
    [PH_DRAW_SKY_BOX] = {"sky.glsl", "#define QUADS\n#define BOX"},
    [PH_DRAW_CLOUDS] = {"clouds.glsl", "#define QUADS"},
    [PH_DRAW_WATER] = {"water.glsl", "#define BODY", LAND},
    [PH_DRAW_WAVY_WATER] = {"water.glsl", "#define BODY\n#define WAVES", LAND},
    [PH_DRAW_WAVES] = {"water.glsl", "#define WAVES", PH_WITH_HIGH},
    [PH_DRAW_SHADOWS] = {"shadows.glsl", "#define QUADS", PH_WITH_HIGH | PH_WITH_SHARP_LAMPS},
    [PH_DRAW_PARTICLES] = {"particles.glsl", "#define QUADS"},
    [PH_DRAW_TRAILS] = {"trails.glsl", "#define QUADS"},
    [PH_DRAW_COPY] = {"copy.glsl", "#define COPY"},
    [PH_DRAW_DEPTH_COPY] = {"copy.glsl", "#define COPY\n#define DEPTH"},
    [PH_DRAW_SHRUNK_COPY] = {"copy.glsl", "#define COPY\n#define SHRUNK"},
    [PH_DRAW_BRIGHT_PARTS] = {"bloom.glsl", "#define COPY\n#define BRIGHT_PARTS"},
    [PH_DRAW_OCCLUSION] = {"occlusion.glsl", "#define COPY"},
    [PH_DRAW_BLOOM] = {"bloom.glsl", "#define COPY"},
};

/* In the order of ph_feature's bits. */
static const char *const feature_names[] = {
    "MEDIUM",      "HIGH",      "DAYLIGHT", "FOG",       "SCENERY_SHADOWS", "NODE_SHADOWS",
    "LAMPS",       "SCENERY",   "PATCH",    "PER_PIXEL", "TEXTURED",        "CUTOUT",
    "SHARP_LAMPS", "PIXEL_FOG", "WINTER",   "CANYON",    "DESERT"};

/* clang-format off */
#define OWN(name) {"u_" #name, offsetof(ph_uniforms, name)}
#define LIGHT(name) {"u_" #name, offsetof(ph_uniforms, light.name)}
static const struct {
    const char *name;
    size_t offset;
} uniforms[] = {
    OWN(to_clip), OWN(reprojection), OWN(to_scenery_map), OWN(to_node_map), OWN(eye), OWN(clock),
    OWN(screen), OWN(patch), OWN(shadow), OWN(land), OWN(fog), OWN(draw),
    LIGHT(to_sun), LIGHT(sun_spot), LIGHT(sunlight), LIGHT(skylight), LIGHT(bounce),
    LIGHT(zenith), LIGHT(horizon), LIGHT(halo), LIGHT(haze), LIGHT(cloud_lit), LIGHT(cloud_shade)};
/* clang-format on */
_Static_assert(PH_COUNT(uniforms) <= PH_MAX_UNIFORMS, "raise PH_MAX_UNIFORMS");

static const char *const samplers[PH_UNITS] = {
    "s_picture", "s_depth", "s_scenery_map", "s_node_map", "s_noise", "s_extra", "s_cube"};

static ph_gpu_program *build(ph_gpu *gpu, ph_shader shader, unsigned features, ph_error *error)
{
    ph_buffer prelude = {0};
    for (int i = 0; i < PH_COUNT(feature_names); i++)
        if (features >> i & 1)
            ph_buffer_print(&prelude, "#define %s\n", feature_names[i]);
    ph_buffer_print(&prelude, "%s\n%s", sources[shader].defines,
                    ph_asset_find(ph_shader_assets, "common.glsl")->bytes);
    GLuint name = ph_gl_program(
        prelude.chars, ph_asset_find(ph_shader_assets, sources[shader].file)->bytes, error);
    ph_buffer_free(&prelude);

    PH_RESERVE(gpu->programs, gpu->program_capacity, gpu->program_count + 1);
    ph_gpu_program *program = &gpu->programs[gpu->program_count++];
    *program = (ph_gpu_program){shader, features, name};
    if (!name)
        return program;
    for (int i = 0; i < PH_COUNT(uniforms); i++)
        program->places[i] = ph_gl.GetUniformLocation(name, uniforms[i].name);
    program->lamps_place = ph_gl.GetUniformLocation(name, "u_lamps");
    ph_gl.UseProgram(name);
    for (int unit = 0; unit < PH_UNITS; unit++)
        ph_gl.Uniform1i(ph_gl.GetUniformLocation(name, samplers[unit]), unit);
    return program;
}

bool ph_gpu_try_shaders(ph_gpu *gpu, ph_error *error)
{
    return build(gpu, PH_DRAW_PARTICLES, 0, error)->name != 0;
}

ph_gpu_program *ph_gpu_program_of(ph_gpu *gpu, ph_shader shader, unsigned features)
{
    features &= sources[shader].features;
    for (int i = 0; i < gpu->program_count; i++)
        if (gpu->programs[i].shader == shader && gpu->programs[i].features == features)
            return &gpu->programs[i];
    ph_error error;
    ph_gpu_program *program = build(gpu, shader, features, &error);
    if (!program->name)
        ph_warn("%s: %s", sources[shader].file, error.message);
    return program;
}

void ph_gpu_trim(ph_gpu *gpu)
{
    int kept = 0;
    for (int i = 0; i < gpu->program_count; i++) {
        const ph_gpu_program *program = &gpu->programs[i];
        if (program->features & PH_CLIMATES & ~gpu->features)
            ph_gl.DeleteProgram(program->name);
        else
            gpu->programs[kept++] = *program;
    }
    gpu->program_count = kept;
    if (ph_gl.ReleaseShaderCompiler)
        ph_gl.ReleaseShaderCompiler();
#ifdef __GLIBC__
    malloc_trim(0); /* or the process would keep what the compiler has freed */
#endif
}

static void set_blend_mode(ph_blend_mode blend_mode)
{
    static const struct {
        GLenum new_factor, old_factor; /* GL_ONE and GL_ZERO need no blending */
        bool tests_depth, writes_depth;
    } modes[] = {[PH_SOLID] = {GL_ONE, GL_ZERO, true, true},
                 [PH_DEPTH_ONLY] = {GL_ONE, GL_ZERO, true, true},
                 [PH_BLENDED] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, true},
                 [PH_BLENDED_ON_TOP] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
                 [PH_OVERWRITE_COLOR] = {GL_ONE, GL_ZERO},
                 [PH_MULTIPLIED] = {GL_ZERO, GL_SRC_COLOR},
                 [PH_SCREENED] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR},
                 [PH_ADDED_BY_ALPHA] = {GL_DST_ALPHA, GL_ONE}};
    (modes[blend_mode].old_factor != GL_ZERO ? ph_gl.Enable : ph_gl.Disable)(GL_BLEND);
    (modes[blend_mode].tests_depth ? ph_gl.Enable : ph_gl.Disable)(GL_DEPTH_TEST);
    ph_gl.BlendFunc(modes[blend_mode].new_factor, modes[blend_mode].old_factor);
    ph_gl.DepthFunc(GL_LEQUAL);
    ph_gl.DepthMask(modes[blend_mode].writes_depth);
    bool colors = blend_mode != PH_DEPTH_ONLY;
    ph_gl.ColorMask(colors, colors, colors, colors);
}

void ph_gpu_use_variant(ph_gpu *gpu, ph_shader shader, ph_blend_mode blend_mode,
                        unsigned more_features, unsigned lamps)
{
    enum { VECTORS = sizeof(ph_lamp) / sizeof(float[4]) };
    ph_lamp chosen[PH_MAX_LIGHTS];
    int count = 0;
    int soft = 0;
    for (int i = 0; i < gpu->lamp_count; i++)
        if (lamps >> i & 1) {
            chosen[count++] = gpu->lamps[i];
            soft += i < gpu->soft_lamp_count;
        }
    gpu->uniforms.draw.y = (float)(count * VECTORS);
    gpu->uniforms.draw.z = (float)(soft * VECTORS);

    ph_gpu_program *program = ph_gpu_program_of(gpu, shader, gpu->features | more_features);
    gpu->tried_new_use |= !(program->used_modes >> blend_mode & 1);
    program->used_modes |= 1U << blend_mode;
    ph_gl.UseProgram(program->name);
    set_blend_mode(blend_mode);
    if (!program->name)
        return;
    for (int i = 0; i < PH_COUNT(uniforms); i++) {
        GLint place = program->places[i];
        const void *value = (const char *)&gpu->uniforms + uniforms[i].offset;
        if (place >= 0 && uniforms[i].offset < offsetof(ph_uniforms, light))
            ph_gl.UniformMatrix4fv(place, 1, GL_FALSE, value);
        else if (place >= 0)
            ph_gl.Uniform3fv(place, 1, value);
    }
    if (program->lamps_place >= 0 && count > 0)
        ph_gl.Uniform4fv(program->lamps_place, count * VECTORS, &chosen[0].position.x);
}

void ph_gpu_use(ph_gpu *gpu, ph_shader shader, ph_blend_mode blend_mode)
{
    ph_gpu_use_variant(gpu, shader, blend_mode, 0, UINT32_MAX);
}
