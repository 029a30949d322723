/* Lists the ways in which a landscape's shaders are used, and tries each before play does. */
#include "render/warm_up.h"

enum {
    NODE = PH_WITH_NODE_SHADOWS,
    PATCH = NODE | PH_WITH_PATCH,
    SCENERY = PH_WITH_SCENERY,
    FINE = PH_WITH_PER_PIXEL,
    SHARP = PH_WITH_SHARP_LAMPS,
    HOLED = PH_WITH_TEXTURED | PH_WITH_CUTOUT
};

typedef struct use {
    ph_shader shader;
    unsigned features;
    ph_blend_mode blend_mode;
} use;

/* What play is likely to need soonest comes first. */
static const use uses[] = {{PH_DRAW_PARTICLES, 0, PH_BLENDED},
                           {PH_DRAW_CASTERS, 0, PH_SOLID},
                           {PH_DRAW_SHADOWS, 0, PH_MULTIPLIED},
                           {PH_DRAW_SHADOWS, SHARP, PH_MULTIPLIED},
                           {PH_DRAW_COPY, 0, PH_BLENDED_ON_TOP},
                           {PH_DRAW_DEPTH_COPY, 0, PH_DEPTH_ONLY},
                           {PH_DRAW_SHRUNK_COPY, 0, PH_OVERWRITE_COLOR},
                           {PH_DRAW_TRAILS, 0, PH_BLENDED},
                           {PH_DRAW_NODES, NODE, PH_SOLID},
                           {PH_DRAW_NODES, NODE, PH_BLENDED},
                           {PH_DRAW_NODES, NODE | FINE, PH_SOLID},
                           {PH_DRAW_NODES, NODE | FINE, PH_BLENDED},
                           {PH_DRAW_NODES, NODE | FINE | SHARP, PH_SOLID},
                           {PH_DRAW_NODES, NODE | FINE | SHARP, PH_BLENDED},
                           {PH_DRAW_NODES, NODE | HOLED, PH_BLENDED},
                           {PH_DRAW_NODES, PATCH, PH_SOLID},
                           {PH_DRAW_NODES, PATCH, PH_BLENDED},
                           {PH_DRAW_NODES, PATCH | FINE, PH_SOLID},
                           {PH_DRAW_NODES, PATCH | FINE, PH_BLENDED},
                           {PH_DRAW_NODES, PATCH | FINE | SHARP, PH_SOLID},
                           {PH_DRAW_NODES, PATCH | FINE | SHARP, PH_BLENDED},
                           {PH_DRAW_NODES, PATCH | HOLED, PH_BLENDED},
                           {PH_DRAW_NODES, SCENERY, PH_SOLID},
                           {PH_DRAW_NODES, SCENERY | FINE, PH_SOLID},
                           {PH_DRAW_NODES, SCENERY | FINE | SHARP, PH_SOLID},
                           {PH_DRAW_PLANTS, SCENERY, PH_SOLID},
                           {PH_DRAW_GROUND, 0, PH_SOLID},
                           {PH_DRAW_GROUND, SHARP, PH_SOLID},
                           {PH_DRAW_PLAIN_GROUND, 0, PH_SOLID},
                           {PH_DRAW_PLAIN_GROUND, SHARP, PH_SOLID},
                           {PH_DRAW_WATER, 0, PH_SOLID},
                           {PH_DRAW_WATER, SHARP, PH_SOLID},
                           {PH_DRAW_WAVY_WATER, 0, PH_SOLID},
                           {PH_DRAW_WAVY_WATER, SHARP, PH_SOLID},
                           {PH_DRAW_WAVES, 0, PH_ADDED_BY_ALPHA},
                           {PH_DRAW_SKY, 0, PH_SOLID},
                           {PH_DRAW_GREY_SKY, 0, PH_SOLID},
                           {PH_DRAW_GREY_SKY, 0, PH_OVERWRITE_COLOR},
                           {PH_DRAW_COPY, 0, PH_OVERWRITE_COLOR},
                           {PH_DRAW_CLOUDS, 0, PH_BLENDED},
                           {PH_DRAW_CLOUDS, 0, PH_BLENDED_ON_TOP}};

static bool is_water(ph_shader shader)
{
    return shader == PH_DRAW_WATER || shader == PH_DRAW_WAVY_WATER || shader == PH_DRAW_WAVES;
}

static bool is_likely(const use *u, const ph_world *world, const ph_drawing *d)
{
    if (u->features & SHARP && !ph_scene_next_light(d->frame->scene, 1, &(int){0}, &(ph_light){0}))
        return false;
    if (u->shader == PH_DRAW_SKY || u->shader == PH_DRAW_GREY_SKY)
        return u->shader == ph_sky_shader(&world->sky, d);
    return !is_water(u->shader) || world->ground.wet;
}

static unsigned features_of(const use *u, const ph_drawing *d)
{
    return (d->gpu.features & ~(unsigned)NODE) | u->features;
}

/* A screenshot has no play after it. `high` draws in other ways, and on a graphics card. */
static bool is_wanted(const ph_drawing *d)
{
    return d->terrain && !d->frame->finished && !d->tier->live;
}

bool ph_build_shaders(const ph_world *world, ph_drawing *d)
{
    int before = d->gpu.program_count;
    if (!is_wanted(d) || !ph_gl.ReleaseShaderCompiler)
        return false;
    for (const use *u = uses; u < uses + PH_COUNT(uses); u++)
        if (is_likely(u, world, d))
            ph_gpu_program_of(&d->gpu, u->shader, features_of(u, d));
    if (d->gpu.program_count == before)
        return false;
    ph_gpu_trim(&d->gpu);
    return true;
}

static ph_color paint_nothing(float u, float v)
{
    (void)u;
    (void)v;
    return 0;
}

/* A software driver compiles for the kinds of texture and target too, so these are as in play. */
static void set_state(const use *u, const ph_world *world, ph_drawing *d)
{
    static const ph_texture blank = {paint_nothing, 2};
    bool copies = u->shader == PH_DRAW_COPY || u->shader == PH_DRAW_SHRUNK_COPY;
    ph_target_read(copies ? &d->scratch : &d->background);
    if (is_water(u->shader))
        ph_gpu_bind(PH_UNIT_PICTURE, world->waves);
    ph_gpu_bind(PH_UNIT_EXTRA, is_water(u->shader)           ? world->mirror.color
                               : u->shader == PH_DRAW_CLOUDS ? world->sky.clouds
                               : u->features & HOLED ? ph_texture_of(&d->models, &blank).name
                                                     : world->large_grain);
    if (u->shader == PH_DRAW_CASTERS)
        ph_target_enter(&world->sun_map);
    else if (u->blend_mode < PH_BLENDED_ON_TOP)
        ph_target_enter(d->canvas);
    else
        ph_target_enter_color(d->canvas);
}

static void draw_nothing(const use *u, ph_drawing *d)
{
    unsigned features = d->gpu.features;
    d->gpu.features = features_of(u, d);
    ph_gl.Scissor(0, 0, 0, 0);
    ph_gl.Enable(GL_SCISSOR_TEST);
    if (u->shader < PH_FIRST_QUAD_SHADER) {
        ph_geometry *cube = ph_model_geometry(&d->models, ph_model_of(&d->models, &ph_cube), 0);
        ph_batch_add(&d->batch, (ph_material){cube}, &(ph_draw_instance){0}, false);
        ph_batch_draw(&d->batch, &d->gpu, u->shader, u->blend_mode);
    } else {
        ph_gpu_add_quad(&d->gpu, &(ph_quad){0});
        ph_gpu_draw_quads(&d->gpu, u->shader, u->blend_mode);
    }
    ph_gl.Disable(GL_SCISSOR_TEST);
    d->gpu.features = features;
}

void ph_warm_up_a_shader(const ph_world *world, ph_drawing *d)
{
    /* A frame that has drawn with new shaders has taken long enough. */
    for (const use *u = uses; is_wanted(d) && !d->gpu.tried_new_use && u < uses + PH_COUNT(uses);
         u++) {
        if (!is_likely(u, world, d) ||
            ph_gpu_program_of(&d->gpu, u->shader, features_of(u, d))->used_modes >> u->blend_mode &
                1)
            continue;
        ph_frame_counts counts = d->gpu.counts;
        set_state(u, world, d);
        draw_nothing(u, d);
        d->gpu.counts = counts;
        return;
    }
}
