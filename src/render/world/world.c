/* Keeps the cached background up to date, and draws clouds and waves over it. */
#include "render/world/world.h"

#include "render/world/noise.h"

/* The background is refined in about this many tiles, or more in a huge window. */
enum { TILES = 54, SMALLEST_TILE = 48 };

#define WIDEST_SUN_MAP 110.0F
#define NO_WATER (-1e5F)

void ph_world_free(ph_world *world)
{
    ph_terrain_mesh_free(&world->ground);
    ph_sky_free(&world->sky);
    ph_undergrowth_free(&world->undergrowth);
    ph_target_free(&world->sun_map);
    ph_target_free(&world->mirror);
    ph_target_free(&world->animated);
    ph_gl.DeleteTextures(1, &world->grain);
    ph_gl.DeleteTextures(1, &world->large_grain);
    ph_gl.DeleteTextures(1, &world->waves);
}

bool ph_world_fit_targets(ph_world *world, const ph_drawing *d)
{
    int size = d->tier->world_shadow_size;
    float wide = (float)d->frame->width;
    float high = (float)d->frame->height;
    float scale = ph_min((float)d->tier->mirror_size / ph_max(wide, high), 1);
    return ph_target_fit(&world->sun_map, PH_SHADOW_TARGET, size, size) &&
           (d->tier->live ||
            ph_target_fit(&world->animated, PH_FLAT_TARGET, d->frame->width, d->frame->height)) &&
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

static void add_props(const ph_world *world, ph_drawing *d, const ph_render_view *view)
{
    ph_add_props(d, view, d->terrain->props, d->terrain->prop_count);
    ph_add_props(d, view, world->ground.trees, world->ground.tree_count);
}

/* The part of the landscape that has shadows. In a large one it follows the camera, in steps. */
static ph_bound shadowed_part(const ph_drawing *d)
{
    const float step = 50;
    const ph_landscape *landscape = &d->terrain->landscape;
    float radius = ph_clamp(landscape->size / 2, 30, WIDEST_SUN_MAP);
    float slack = ph_max(landscape->size / 2 - radius, 0);
    ph_vec3 off =
        ph_sub(ph_view_target(&d->view), ph_v3(landscape->center.x, 0, landscape->center.y));
    float x = landscape->center.x + ph_clamp(roundf(off.x / step) * step, -slack, slack);
    float z = landscape->center.y + ph_clamp(roundf(off.z / step) * step, -slack, slack);
    return (ph_bound){{x, ph_surface_height(d->terrain, x, z), z}, radius};
}

static void draw_sun_map(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    const ph_render_view *sun = &world->sun;
    ph_target_begin_shadow_map(&world->sun_map);
    ph_gpu_look(&d->gpu, sun);
    add_props(world, d, sun);
    for (int i = 0; i < list->static_count; i++)
        if (ph_item_casts_shadow(&list->statics[i]))
            ph_add_caster(list, d, &list->statics[i], sun->focal);
    ph_terrain_mesh_draw_caster(&world->ground, d);
    ph_gl.Disable(GL_SCISSOR_TEST);
}

/* All that is solid, from the front roughly: it hides the costlier ground, and the sky. */
static void draw_land(ph_world *world, const ph_draw_list *list, ph_drawing *d,
                      const ph_render_view *view)
{
    ph_gpu_look(&d->gpu, view);
    add_props(world, d, view);
    ph_batch_draw(&d->batch, &d->gpu, PH_DRAW_PLANTS, PH_SOLID);
    ph_draw_list_draw_static(list, d, view);
    ph_gpu_bind(PH_UNIT_EXTRA, world->large_grain);
    ph_terrain_mesh_draw(&world->ground, &d->gpu, view, PH_DRAW_GROUND, PH_SOLID);
    ph_terrain_mesh_draw(&world->ground, &d->gpu, view, PH_DRAW_PLAIN_GROUND, PH_SOLID);
}

/* Draws only the part of the reflection that is under water on the screen. */
static void draw_mirror(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    enum { MARGIN = 6 }; /* pixels, for the sway of the waves */
    float level = d->terrain->landscape.water_level;
    ph_render_view view = ph_view_resized(&d->view, world->mirror.width, world->mirror.height);
    ph_area wet = ph_terrain_mesh_wet_area(&world->ground, &view);
    if (wet.width == 0)
        return;
    wet =
        (ph_area){wet.x - MARGIN, wet.y - MARGIN, wet.width + 2 * MARGIN, wet.height + 2 * MARGIN};
    wet = ph_area_within(wet, ph_target_area(&world->mirror));
    view = ph_view_narrowed(&view, wet);
    view = ph_view_mirrored(&view, level);
    ph_target_clear(&world->mirror, 0);
    ph_gl.Viewport(wet.x, wet.y, wet.width, wet.height);
    /* Flattened to the water's level, the bed faces away from the mirrored eye and is left out. */
    d->gpu.uniforms.land.y = level;
    draw_land(world, list, d, &view);
    d->gpu.uniforms.land.y = NO_WATER;
    ph_sky_draw(&world->sky, d, &view, (ph_area){0, 0, view.width, view.height}, PH_SOLID);
    ph_sky_draw_clouds(&world->sky, d, &view, false);
}

/* The rows above, or else below, a point at this height that lies far ahead. */
static ph_area rows_beside(const ph_render_view *view, float height, bool above)
{
    const float ground_reach = 300; /* less than the hills and mountains reach in any direction */
    ph_vec3 ahead = ph_cross(ph_v3(0, 1, 0), view->right);
    ph_transform point = {.origin = ph_add(view->eye, ph_times(ahead, ground_reach))};
    point.origin.y = height;
    ph_area whole = {0, 0, view->width, view->height};
    ph_area row;
    if (view->parallel || !ph_view_cover(view, &point, &row))
        return above == (view->forward.y > -0.1F) ? whole : (ph_area){0};
    ph_area rows = {0, 0, view->width, row.y};
    if (above != view->mirrored)
        rows = (ph_area){0, row.y, view->width, view->height - row.y};
    return ph_area_within(whole, rows);
}

static void draw_water(ph_world *world, ph_drawing *d, const ph_render_view *view, ph_shader shader)
{
    ph_gpu_bind(PH_UNIT_PICTURE, world->waves);
    ph_gpu_bind(PH_UNIT_EXTRA, world->mirror.color);
    ph_terrain_mesh_draw(&world->ground, &d->gpu, view, shader,
                         shader == PH_DRAW_WAVES ? PH_ADDED_BY_ALPHA : PH_SOLID);
}

/* Lower down there can only be ground. */
static ph_area area_of_sky(const ph_drawing *d, const ph_render_view *view)
{
    return rows_beside(view, ph_min(d->terrain->lowest, view->eye.y) - 1, true);
}

static void clear_to_haze(const ph_drawing *d, const ph_target *target)
{
    ph_vec3 haze = ph_times(d->gpu.uniforms.light.haze, 255);
    ph_target_clear(target, (ph_color)haze.x << 24U | (ph_color)haze.y << 16U |
                                (ph_color)haze.z << 8U | 0xFFU);
}

static void draw_all_but_sky(ph_world *world, const ph_draw_list *list, ph_drawing *d,
                             const ph_render_view *view, ph_shader water)
{
    ph_undergrowth_add(&world->undergrowth, d, view);
    draw_land(world, list, d, view);
    draw_water(world, d, view, water);
}

/* Draws an area of the view at `scale` times its size, in the corner of `target`. */
static void draw_area(ph_world *world, const ph_draw_list *list, ph_drawing *d,
                      const ph_target *target, ph_area area, int scale, ph_shader water)
{
    ph_render_view view = ph_view_narrowed(&d->view, area);
    clear_to_haze(d, target);
    ph_gl.Viewport(0, 0, area.width * scale, area.height * scale);
    draw_all_but_sky(world, list, d, &view, water);
    ph_sky_draw(&world->sky, d, &view, area_of_sky(d, &view), PH_SOLID);
}

/* Draws a tile several times too large, and shrinks it into place. */
static void refine_tile(ph_world *world, const ph_draw_list *list, ph_drawing *d, ph_area tile)
{
    int samples = d->tier->world_samples;
    draw_area(world, list, d, &d->scratch, tile, samples, PH_DRAW_WATER);
    ph_target_enter_color(&d->background);
    ph_target_read(&d->scratch);
    /* Four filtered readings this far out weigh 3 x 3 or 4 x 4 samples alike. */
    d->gpu.uniforms.draw.x = (float)(samples - 1) / 3;
    ph_gpu_add_copy(&d->gpu, &d->scratch,
                    (ph_area){0, 0, tile.width * samples, tile.height * samples}, &d->background,
                    tile);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_SHRUNK_COPY, PH_OVERWRITE_COLOR);
}

/* Returns whether the picture has yet to show some refined tiles. */
static bool refine(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    ph_area whole = ph_target_area(&d->background);
    int largest = d->scratch.width / d->tier->world_samples;
    int side = (int)ph_clamp(sqrtf((float)whole.width * (float)whole.height / TILES), SMALLEST_TILE,
                             (float)largest);
    int columns = (whole.width + side - 1) / side;
    int count = columns * ((whole.height + side - 1) / side);
    /* The waves' turn costs enough already. */
    int due = world->turn > 0 ? d->tier->refined_tiles * ph_max_int(count / TILES, 1) : 0;
    if (d->frame->finished)
        due = count;
    for (; due > 0 && world->refined < count; due--, world->refined++) {
        int row = world->refined / columns;
        refine_tile(world, list, d,
                    (ph_area){world->refined % columns * side, row * side, side, side});
        world->unshown = d->frame->finished ? 0 : d->tier->animation_turns + 1;
    }
    world->unshown -= world->unshown > 0;
    return world->refined < count || world->unshown > 0;
}

bool ph_world_load(ph_world *world, ph_drawing *d)
{
    if (!world->grain) {
        world->grain = ph_grain_texture(&world->large_grain);
        world->waves = ph_wave_texture();
    }
    const ph_landscape *landscape = &d->terrain->landscape;
    bool is_new = changes(&world->land_key, d->terrain->key);
    if (is_new) {
        ph_terrain_mesh_make(&world->ground, d->terrain);
        ph_sky_make(&world->sky, landscape);
    }
    d->gpu.features |= (landscape->season == PH_WINTER ? PH_WITH_WINTER : 0U) |
                       (landscape->biome == PH_CANYON ? PH_WITH_CANYON : 0U) |
                       (landscape->biome == PH_DESERT ? PH_WITH_DESERT : 0U);
    if (world->sky.box)
        d->gpu.uniforms.light.haze = d->gpu.uniforms.light.halo = world->sky.haze;
    d->gpu.uniforms.land = ph_v3(landscape->water ? landscape->water_level : NO_WATER, NO_WATER, 0);
    return is_new;
}

bool ph_world_draw_sun_map(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    ph_uniforms *u = &d->gpu.uniforms;
    world->sun = ph_view_of_sun(u->light.to_sun, shadowed_part(d), world->sun_map.width);
    uint64_t key = ph_hash(world->land_key, &list->static_shapes, sizeof list->static_shapes);
    bool is_new =
        changes(&world->light_key, ph_hash(key, &world->sun.to_clip, sizeof world->sun.to_clip));
    if (is_new)
        draw_sun_map(world, list, d);
    u->to_scenery_map = world->sun.to_clip;
    u->shadow.x = 1 / world->sun.focal;
    ph_gpu_bind(PH_UNIT_SCENERY_MAP, world->sun_map.depth);
    ph_gpu_bind(PH_UNIT_NOISE, world->grain);
    return is_new;
}

/* A hash of all that the background depends on. */
static uint64_t background_key(const ph_world *world, const ph_draw_list *list, const ph_drawing *d)
{
    const ph_uniforms *u = &d->gpu.uniforms;
    uint64_t key = ph_hash(world->light_key, &list->static_looks, sizeof list->static_looks);
    key = ph_hash(key, &d->view.to_clip, sizeof d->view.to_clip);
    key = ph_hash(key, (int[]){d->view.width, d->view.height}, sizeof(int[2]));
    key = ph_hash(key, &u->light, sizeof u->light);
    key = ph_hash(key, &u->fog, sizeof u->fog);
    return ph_hash(key, d->gpu.lamps, (size_t)d->gpu.lamp_count * sizeof(ph_lamp));
}

/* Draws the clouds and waves of an area over a copy of the background. */
static void animate(ph_world *world, ph_drawing *d, const ph_target *target, ph_area area)
{
    ph_render_view seen = ph_view_narrowed(&d->view, area);
    ph_target_enter(target);
    ph_gl.Scissor(area.x, area.y, area.width, area.height);
    ph_gl.Enable(GL_SCISSOR_TEST);
    ph_gpu_look(&d->gpu, &d->view);
    draw_water(world, d, &seen, PH_DRAW_WAVES);
    ph_sky_draw_clouds(&world->sky, d, &seen, true);
    ph_gl.Disable(GL_SCISSOR_TEST);
}

/* An overcast sky is costly and soft, so it is drawn small and enlarged. */
static void draw_overcast(ph_world *world, ph_drawing *d)
{
    enum { HEIGHT = 240 };
    int width = ph_clamp_int(HEIGHT * d->view.width / d->view.height, 1, d->scratch.width - 2);
    ph_render_view small = ph_view_resized(&d->view, width, HEIGHT);
    ph_area sky = area_of_sky(d, &small);
    if (sky.width == 0)
        return;
    int first_row = sky.y * d->view.height / HEIGHT;
    int end_row = (sky.y + sky.height) * d->view.height / HEIGHT;
    /* The filter reads a texel further on each side. */
    small = ph_view_narrowed(&small, (ph_area){-1, sky.y - 1, width + 2, sky.height + 2});
    ph_target_enter(&d->scratch);
    ph_gl.Viewport(0, 0, small.width, small.height);
    ph_sky_draw(&world->sky, d, &small, (ph_area){0, 0, small.width, small.height},
                PH_OVERWRITE_COLOR);
    ph_target_enter_color(d->canvas);
    ph_target_read(&d->scratch);
    ph_gpu_add_copy(&d->gpu, &d->scratch, (ph_area){1, 1, width, sky.height}, d->canvas,
                    (ph_area){0, first_row, d->view.width, end_row - first_row});
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_COPY, PH_OVERWRITE_COLOR);
    ph_target_enter(d->canvas);
}

/* While the picture keeps changing nothing can be kept, so the water is drawn with its waves in one
 * pass. */
static void draw_uncached(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    ph_area whole = ph_target_area(d->canvas);
    if (ph_sky_shader(&world->sky, d) == PH_DRAW_GREY_SKY) {
        clear_to_haze(d, d->canvas);
        draw_overcast(world, d);
        draw_all_but_sky(world, list, d, &d->view, PH_DRAW_WAVY_WATER);
    } else {
        draw_area(world, list, d, d->canvas, whole, 1, PH_DRAW_WAVY_WATER);
    }
    ph_sky_draw_clouds(&world->sky, d, &d->view, false);
    if (d->gpu.lamp_count > 0) /* shadows.glsl needs it */
        ph_target_copy(d->canvas, whole, &d->background, whole);
    d->world_depth = d->canvas->depth;
    d->gpu.counts.refining = true;
}

static void draw_cached(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    bool stale = !world->cached;
    world->cached = true;
    ph_area whole = ph_target_area(&d->background);
    if (stale) {
        draw_area(world, list, d, &d->background, whole, 1, PH_DRAW_WATER);
        world->refined = 0;
    }
    /* Clouds and waves are slow, so they take turns. The horizon parts them, and no seam shows. */
    world->turn = stale ? 0 : (world->turn + 1) % d->tier->animation_turns;
    d->gpu.counts.refining = refine(world, list, d);
    bool all = stale || d->frame->finished;
    ph_area due = all ? whole : rows_beside(&d->view, d->view.eye.y, world->turn == 1);
    if ((all || world->turn < 2) && due.width > 0) {
        ph_target_copy(&d->background, due, &world->animated, due);
        animate(world, d, &world->animated, due);
    }
    ph_target_copy(&world->animated, whole, d->canvas, whole);
    ph_target_copy_depth(&d->background, d->canvas);
}

bool ph_world_draw(ph_world *world, const ph_draw_list *list, ph_drawing *d)
{
    /* The shadows of nodes are laid on the background later. */
    unsigned features = d->gpu.features;
    d->gpu.features = (features | PH_WITH_SCENERY) & ~(unsigned)PH_WITH_NODE_SHADOWS;
    bool changed = changes(&world->view_key, background_key(world, list, d));
    bool settled = d->frame->finished || d->frame->hidden;
    bool changed_again = changed && world->changing && !settled;
    world->changing = changed;
    world->cached &= !changed;
    if (changed && world->ground.wet)
        draw_mirror(world, list, d);
    d->camera_moved =
        changes(&world->camera_key, ph_hash(0, &d->view.to_clip, sizeof d->view.to_clip)) &&
        !settled;
    d->world_depth = d->background.depth;
    if (d->tier->live) {
        draw_area(world, list, d, d->canvas, ph_target_area(d->canvas), 1, PH_DRAW_WATER);
        ph_target_copy_all(d->canvas, &d->background);
        animate(world, d, d->canvas, ph_target_area(d->canvas));
    } else if (d->camera_moved || changed_again) {
        draw_uncached(world, list, d);
    } else {
        draw_cached(world, list, d);
    }
    d->gpu.features = features;
    return changed;
}
