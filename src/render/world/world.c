/* Keeps the cached background up to date, and draws clouds and waves over it. */
#include "render/world/world.h"

#include "render/world/noise.h"

/* Refining is spread over this many frames at most, and is done a tile at a time. */
enum { REFINING_FRAMES = 64, SMALLEST_TILE = 48 };

#define WIDEST_SUN_MAP 110.0F
#define NO_WATER (-1e5F)

void ph_world_free(ph_world *world)
{
    ph_terrain_mesh_free(&world->ground);
    ph_sky_free(&world->sky);
    ph_undergrowth_free(&world->undergrowth);
    ph_target_free(&world->sun_map);
    ph_target_free(&world->mirror);
    ph_gl.DeleteTextures(1, &world->grain);
    ph_gl.DeleteTextures(1, &world->waves);
}

bool ph_world_fit_targets(ph_world *world, const ph_drawing *d)
{
    int size = d->tier->world_shadow_size;
    float wide = (float)d->frame->width;
    float high = (float)d->frame->height;
    float scale = ph_min((float)d->tier->mirror_size / ph_max(wide, high), 1);
    return ph_target_fit(&world->sun_map, PH_SHADOW_TARGET, size, size) &&
           (!d->terrain->landscape.water ||
            ph_target_fit(&world->mirror, PH_FILTERED_TARGET, (int)ceilf(wide * scale),
                          (int)ceilf(high * scale)));
}

static bool changes(uint64_t *known, uint64_t key)
{
    bool differs = *known != key;
    *known = key;
    return differs;
}

/* Adds all that stands on the ground and can be seen, apart from grass. */
static void add_scenery(const ph_world *world, const ph_draw_list *list, ph_drawing *d,
                        const ph_render_view *view)
{
    ph_add_props(d, view, d->terrain->props, d->terrain->prop_count);
    ph_add_props(d, view, world->ground.trees, world->ground.tree_count);
    ph_draw_list_add_static(list, d, view);
}

static void draw_sun_map(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    const ph_landscape *landscape = &d->terrain->landscape;
    ph_bound lit = {{landscape->center.x, 0, landscape->center.y},
                    ph_clamp(landscape->size / 2, 30, WIDEST_SUN_MAP)};
    lit.center.y = ph_surface_height(d->terrain, lit.center.x, lit.center.z);
    int size = d->tier->world_shadow_size;
    world->sun = ph_view_of_sun(d->gpu.uniforms.light.to_sun, lit, size);
    ph_target_clear(&world->sun_map, 0);
    ph_gpu_look(&d->gpu, &world->sun);
    d->gpu.uniforms.shadow = ph_v3(0, 0, 1);
    add_scenery(world, list, d, &world->sun);
    ph_batch_draw(&d->batch, &d->gpu, PH_DRAW_CASTERS, PH_SOLID);
    ph_terrain_mesh_draw_caster(&world->ground, d);
}

/* Trees and ground, as they are seen both directly and in the water. */
static void draw_land(ph_world *world, const ph_draw_list *list, ph_drawing *d,
                      const ph_render_view *view)
{
    d->gpu.uniforms.reprojection = world->sun.to_clip;
    d->gpu.uniforms.shadow = ph_v3(1 / (float)world->sun.width, 1 / world->sun.focal, 0);
    ph_gpu_look(&d->gpu, view);
    ph_gpu_bind(PH_UNIT_SHADOW, world->sun_map.depth);
    ph_gpu_bind(PH_UNIT_NOISE, world->grain);
    add_scenery(world, list, d, view);
    ph_batch_draw(&d->batch, &d->gpu, PH_DRAW_PLANTS, PH_SOLID);
    ph_gpu_use(&d->gpu, PH_DRAW_GROUND, PH_SOLID);
    ph_terrain_mesh_draw(&world->ground, &d->gpu, view, PH_DRY);
}

static void draw_mirror(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    ph_target_clear(&world->mirror, 0);
    ph_render_view mirrored = ph_view_mirrored(&world->view, d->terrain->landscape.water_level);
    /* Flattened to the water's level, the bed faces away from the mirrored eye and is left out. */
    d->gpu.uniforms.land.y = d->terrain->landscape.water_level;
    draw_land(world, list, d, &mirrored);
    d->gpu.uniforms.land.y = NO_WATER;
    ph_sky_draw(&world->sky, d, &mirrored);
    ph_sky_draw_clouds(&world->sky, d, &mirrored, NULL);
}

/* Draws an area of the background's view at `scale` times its size, in the corner of `target`. */
static void draw_area(ph_world *world, const ph_draw_list *list, ph_drawing *d,
                      const ph_target *target, ph_area area, float scale)
{
    ph_uniforms *u = &d->gpu.uniforms;
    ph_uniforms before = *u;
    u->shake = ph_v3((float)-area.x * scale, (float)-area.y * scale, 0);
    u->screen = ph_v3(u->screen.x / scale, u->screen.y / scale, u->screen.z);
    ph_render_view view = ph_view_narrowed(&world->view, area);
    ph_target_clear(target, 0);
    ph_gl.Viewport(0, 0, (int)lroundf((float)area.width * scale),
                   (int)lroundf((float)area.height * scale));
    if (!world->coarse)
        ph_undergrowth_add(&world->undergrowth, d, &view);
    draw_land(world, list, d, &view);
    if (world->ground.wet) {
        ph_gpu_bind(PH_UNIT_NOISE, world->waves);
        ph_gpu_bind(PH_UNIT_EXTRA, world->mirror.color);
        ph_gpu_use(&d->gpu, PH_DRAW_WATER, PH_SOLID);
        ph_terrain_mesh_draw(&world->ground, &d->gpu, &view, PH_WET);
    }
    ph_sky_draw(&world->sky, d, &view);
    *u = before;
}

/* The whole background at once, with its depth. */
static void draw_background(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    ph_area whole = ph_target_area(&d->background);
    if (!world->coarse) {
        draw_area(world, list, d, d->tier->live ? d->canvas : &d->background, whole, 1);
        if (d->tier->live)
            ph_target_resolve(d->canvas, &d->background);
        return;
    }
    float scale = ph_min(0.5F, (float)d->scratch.width / (float)ph_area_longer_side(whole));
    draw_area(world, list, d, &d->scratch, whole, scale);
    ph_area small = {0, 0, (int)lroundf((float)whole.width * scale),
                     (int)lroundf((float)whole.height * scale)};
    ph_target_enter(&d->background);
    ph_target_read(&d->scratch);
    ph_gpu_add_copy(&d->gpu, &d->scratch, small, &d->background, whole);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_COPY, PH_OVERWRITE);
}

/* Draws a tile several times too large, and shrinks it into place. */
static void refine_tile(ph_world *world, const ph_draw_list *list, ph_drawing *d, ph_area tile)
{
    int samples = d->tier->world_samples;
    draw_area(world, list, d, &d->scratch, tile, (float)samples);
    ph_target_enter(&d->background);
    ph_target_read(&d->scratch);
    /* Four filtered readings this far out weigh 3 x 3 or 4 x 4 samples alike. */
    d->gpu.uniforms.shadow.x = (float)(samples - 1) / 3 / (float)d->scratch.width;
    ph_gpu_add_copy(&d->gpu, &d->scratch,
                    (ph_area){0, 0, tile.width * samples, tile.height * samples}, &d->background,
                    tile);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_SHRUNK_COPY, PH_OVERWRITE_COLOR);
}

/* Returns whether there is more to do. */
static bool refine(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    ph_area whole = ph_target_area(&d->background);
    int largest = d->scratch.width / d->tier->world_samples;
    int side = (int)ph_clamp(sqrtf((float)whole.width * (float)whole.height / 54), SMALLEST_TILE,
                             (float)largest);
    int columns = (whole.width + side - 1) / side;
    int count = columns * ((whole.height + side - 1) / side);
    int due = d->frame->finished ? count : (count + REFINING_FRAMES - 1) / REFINING_FRAMES;
    for (; due > 0 && world->refined < count; due--, world->refined++) {
        int row = world->refined / columns;
        refine_tile(world, list, d,
                    (ph_area){world->refined % columns * side, row * side, side, side});
    }
    return world->refined < count;
}

static void load_terrain(ph_world *world, ph_drawing *d)
{
    if (!world->grain) {
        world->grain = ph_grain_texture();
        world->waves = ph_wave_texture();
    }
    const ph_landscape *landscape = &d->terrain->landscape;
    if (changes(&world->land_key, d->terrain->key)) {
        ph_terrain_mesh_make(&world->ground, d->terrain);
        ph_sky_make(&world->sky, landscape);
    }
    if (world->sky.box)
        d->gpu.uniforms.light.haze = d->gpu.uniforms.light.halo = world->sky.haze;
    d->gpu.uniforms.land = ph_v3(landscape->water ? landscape->water_level : NO_WATER, NO_WATER, 0);
}

/* Clouds and waves are slow, so each frame updates only two upright strips of them. */
static void update_animated(ph_world *world, ph_drawing *d, bool whole)
{
    int turns = whole ? 1 : d->tier->animation_turns;
    int strips = whole ? 1 : 2 * turns;
    ph_uniforms before = d->gpu.uniforms;
    d->gpu.uniforms.shake.y = (float)d->animated.height;
    d->gpu.uniforms.screen.y *= -1;
    world->turn = (world->turn + 1) % turns;
    for (int i = world->turn; i < strips; i += turns) {
        ph_area strip = {d->animated.width * i / strips, 0, 0, d->animated.height};
        strip.width = d->animated.width * (i + 1) / strips - strip.x;
        ph_target_enter(&d->animated);
        ph_target_read(&d->background);
        ph_area turned = {strip.x, strip.height, strip.width, -strip.height};
        ph_gpu_add_copy(&d->gpu, &d->background, turned, &d->animated, strip);
        ph_gpu_draw_quads(&d->gpu, PH_DRAW_FLAT_COPY, PH_OVERWRITE_COLOR);
        ph_gl.Viewport(strip.x, strip.y, strip.width, strip.height);
        ph_render_view view = ph_view_narrowed(&d->view, strip);
        view = ph_view_upside_down(&view);
        ph_world_animate(world, d, &view);
    }
    d->gpu.uniforms = before;
}

void ph_world_prepare(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    load_terrain(world, d);
    uint64_t key = ph_hash(world->land_key, &list->static_key, sizeof list->static_key);
    if (changes(&world->light_key, key))
        draw_sun_map(world, list, d);
    key = ph_hash(key, &d->view.to_clip, sizeof d->view.to_clip);
    key = ph_hash(key, (int[]){d->view.width, d->view.height}, sizeof(int[2]));
    bool moved = changes(&world->view_key, key);
    world->moves = moved ? world->moves + (world->moves < 2) : 0;
    world->view = d->view;

    bool stale = moved || world->coarse;
    world->coarse = d->tier->coarse_in_motion && world->moves > 1 && !d->frame->finished;
    if (stale && !world->coarse)
        ph_undergrowth_scatter(&world->undergrowth, d);
    if (moved && world->ground.wet)
        draw_mirror(world, list, d);
    if (stale || d->tier->live) {
        draw_background(world, list, d);
        world->refined = 0;
    }
    if (d->tier->live)
        return;
    int refined = world->refined;
    bool refining = (stale && !d->frame->finished) || refine(world, list, d);
    d->gpu.counts.refining = refining;
    update_animated(world, d,
                    stale || d->frame->finished || (!refining && world->refined > refined));
}

void ph_world_animate(ph_world *world, ph_drawing *d, const ph_render_view *view)
{
    ph_sky_draw_clouds(&world->sky, d, view, &d->background);
    if (!world->ground.wet)
        return;
    ph_target_read(&d->background);
    ph_gpu_bind(PH_UNIT_NOISE, world->waves);
    ph_gpu_look(&d->gpu, view);
    ph_gpu_use(&d->gpu, PH_DRAW_WAVES, PH_BLENDED_ON_TOP);
    ph_terrain_mesh_draw(&world->ground, &d->gpu, view, PH_WET);
}
