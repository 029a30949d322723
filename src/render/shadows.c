/* Draws the nodes' shadow map, and darkens the background with it. */
#include "render/shadows.h"

#include "stage/extent.h"

/* Players judge where a thing is by its shadow, so a low sun is raised to keep it near. */
#define LOWEST_SUN 0.95F
#define SMALLEST_MAP 14.0F
#define WIDEST_MAP 90.0F

/* A software driver shades blocks of 4 x 4 pixels, so a cell is made of whole blocks. */
static int cell_size(int size)
{
    return (size + 4 * PH_SHADOW_CELLS - 1) / (4 * PH_SHADOW_CELLS) * 4;
}

static int cell_of(int pixel, int size)
{
    return (int)ph_clamp((float)pixel, 0, (float)size - 1) / cell_size(size);
}

/* Marks the cells that the box may cover; false if it is out of sight. */
static bool mark(uint64_t rows[PH_SHADOW_CELLS], const ph_render_view *view,
                 const ph_transform *box)
{
    if (!ph_view_sees(view, (ph_bound){box->origin,
                                       ph_length(box->x) + ph_length(box->y) + ph_length(box->z)}))
        return false;
    ph_area area = {0, 0, view->width, view->height};
    ph_view_cover(view, box, &area);
    uint64_t from_first = UINT64_MAX << cell_of(area.x, view->width);
    uint64_t to_last = UINT64_MAX >> (63 - cell_of(area.x + area.width, view->width));
    int last = cell_of(area.y + area.height, view->height);
    for (int row = cell_of(area.y, view->height); row <= last; row++)
        rows[row] |= from_first & to_last;
    return true;
}

/* Where the sun's ray through a point meets the ground, roughly. */
static ph_vec3 shadow_of(const ph_terrain *terrain, ph_vec3 at, ph_vec3 to_sun)
{
    float miss = (ph_surface_height(terrain, at.x, at.z) - at.y) / ph_max(to_sun.y, 0.05F);
    return ph_add(at, ph_times(to_sun, miss));
}

/* How far the item reaches in a direction, from its middle. */
static float reach_along(const ph_transform *box, float radius, ph_vec3 way)
{
    const float blur = 0.15F; /* of the map's texels */
    return ph_min(fabsf(ph_dot(box->x, way)) + fabsf(ph_dot(box->y, way)) +
                      fabsf(ph_dot(box->z, way)),
                  radius) +
           blur;
}

/* A box around where the item's shadow falls on the ground. Its y goes along the sun's rays. */
static ph_transform landing(const ph_terrain *terrain, const ph_draw_item *item, ph_vec3 to_sun)
{
    const float grass = 0.3F;
    ph_transform box = ph_item_box(item);
    float rise = ph_max(to_sun.y, 0.05F);
    float radius = item->bound.radius + ph_distance(box.origin, item->bound.center);
    ph_vec3 along = ph_normalize(ph_v3(to_sun.x + 1e-4F, 0, to_sun.z));
    ph_vec3 side = {along.z, 0, -along.x};
    ph_transform landed = {
        .x = ph_times(along, reach_along(&box, radius, ph_cross(side, to_sun)) / rise),
        .z = ph_times(side, reach_along(&box, radius, side)),
        .origin = shadow_of(terrain, shadow_of(terrain, box.origin, to_sun), to_sun)};
    float low = 0;
    float high = 0;
    for (int i = 0; i < 4; i++) {
        ph_vec3 corner = ph_transform_point(&landed, ph_v3(i & 1 ? 1 : -1, 0, i & 2 ? 1 : -1));
        float miss = shadow_of(terrain, corner, to_sun).y - corner.y;
        low = ph_min(low, miss * 1.5F);
        high = ph_max(high, miss * 1.5F);
    }
    landed.origin = ph_add(landed.origin, ph_times(to_sun, (low + high + grass) / 2 / rise));
    landed.y = ph_times(to_sun, (high - low + grass + 0.1F) / 2 / rise);
    return landed;
}

/* Marks where the item's shadow may touch the ground, and in `air` its whole way down there. */
static bool mark_shadow(ph_shadows *shadows, uint64_t air[PH_SHADOW_CELLS], const ph_drawing *d,
                        const ph_draw_item *item, ph_vec3 to_sun)
{
    ph_transform box = landing(d->terrain, item, to_sun);
    bool seen = mark(shadows->rows, &d->view, &box);
    ph_vec3 half_way = ph_times(ph_sub(item->bound.center, box.origin), 0.5F);
    box.origin = ph_add(box.origin, half_way);
    box.y = ph_times(to_sun, ph_length(half_way) + item->bound.radius);
    return mark(air, &d->view, &box) || seen;
}

/* A shadow on its way down may fall on static nodes. */
static void mark_statics(ph_shadows *shadows, const uint64_t air[PH_SHADOW_CELLS],
                         const ph_draw_list *list, const ph_render_view *view)
{
    uint64_t statics[PH_SHADOW_CELLS] = {0};
    for (const ph_draw_item *item = list->statics; item < list->statics + list->static_count;
         item++) {
        ph_transform box = ph_item_box(item);
        if (item->seen)
            mark(statics, view, &box);
    }
    for (int row = 0; row < PH_SHADOW_CELLS; row++)
        shadows->rows[row] |= air[row] & statics[row];
}

static ph_vec3 seen_from(const ph_render_view *axes, ph_vec3 at)
{
    return ph_v3(ph_dot(at, axes->right), ph_dot(at, axes->up), ph_dot(at, axes->forward));
}

/* Fits the sun's view around the shadows that can be seen, as far as they are near the camera's
 * target. False if there are none. */
static bool aim(ph_shadows *shadows, const ph_draw_list *list, const ph_drawing *d, ph_vec3 to_sun)
{
    const ph_render_view *view = &d->view;
    int size = d->tier->node_shadow_size;
    ph_render_view axes = ph_view_of_sun(to_sun, (ph_bound){.radius = 1}, size);
    ph_vec3 low = {INFINITY, INFINITY, INFINITY};
    ph_vec3 high = ph_times(low, -1);
    uint64_t air[PH_SHADOW_CELLS] = {0};
    for (const ph_draw_item *item = list->items; item < list->items + list->count; item++) {
        if (!ph_item_casts_shadow(item) ||
            (d->terrain && !mark_shadow(shadows, air, d, item, to_sun)))
            continue;
        ph_vec3 at = seen_from(&axes, item->bound.center);
        ph_vec3 reach = {item->bound.radius, item->bound.radius, 0};
        low = ph_least(low, ph_sub(at, reach));
        high = ph_most(high, ph_add(at, reach));
    }
    mark_statics(shadows, air, list, view);
    bool any = low.x <= high.x;

    float shown = (float)ph_area_longer_side(ph_target_area(d->canvas)) / view->focal;
    float near = view->parallel ? shown * 0.75F
                                : ph_max(shown * view->target_distance, d->terrain ? 45 : 25);
    near = ph_min(near, WIDEST_MAP);
    float ahead = view->parallel ? 0 : ph_max(near * 0.7F - view->target_distance, 0);
    ph_vec3 focus = seen_from(&axes, ph_add(ph_view_target(view), ph_times(view->forward, ahead)));
    ph_vec3 first = ph_sub(focus, ph_v3(near, near, near));
    ph_vec3 last = ph_add(focus, ph_v3(near, near, near));
    low = any ? ph_least(ph_most(low, first), last) : focus;
    high = any ? ph_least(ph_most(high, first), last) : focus;

    /* The map grows in steps, so that its pixels stay in place for most of the time. */
    float radius = SMALLEST_MAP;
    while (radius < WIDEST_MAP && 1.95F * radius < ph_max(high.x - low.x, high.y - low.y))
        radius *= 1.3F;
    ph_transform to_world = {axes.right, axes.up, axes.forward};
    ph_vec3 center = ph_transform_vector(&to_world, ph_mix(low, high, 0.5F));
    shadows->sun = ph_view_of_sun(to_sun, (ph_bound){center, radius}, size);
    return any;
}

void ph_shadows_prepare(ph_shadows *shadows, const ph_draw_list *list, ph_drawing *d)
{
    ph_vec3 to_sun = d->gpu.uniforms.light.to_sun;
    if (d->terrain && ph_is_zero(ph_lighting_of(d->frame->scene).to_sun))
        to_sun.y = ph_max(to_sun.y, LOWEST_SUN);
    memset(shadows->rows, 0, sizeof shadows->rows);
    /* In a landscape there will soon be shadows, and new shaders then would make the game wait. */
    bool wanted = aim(shadows, list, d, ph_normalize(to_sun)) || d->terrain;
    const ph_render_view *sun = &shadows->sun;
    if (!wanted || !ph_target_fit(&shadows->map, PH_SHADOW_TARGET, sun->width, sun->height))
        return;
    ph_target_begin_shadow_map(&shadows->map);
    for (const ph_draw_item *item = list->items; item < list->items + list->count; item++) {
        /* A shadow is soft, and needs less detail than either the map or the screen can show. */
        float zoom = ph_min(sun->focal, item->zoom / item->scale) / 2;
        if (ph_item_casts_shadow(item) && item->bound.radius * zoom >= 0.5F &&
            ph_view_sees(sun, item->bound))
            ph_add_caster(list, d, item, zoom * ph_min(list->detail, 1));
    }
    ph_gpu_look(&d->gpu, sun);
    ph_batch_draw(&d->batch, &d->gpu, PH_DRAW_CASTERS, PH_SOLID);
    ph_gl.Disable(GL_SCISSOR_TEST);
    d->gpu.uniforms.to_node_map = sun->to_clip;
    d->gpu.uniforms.shadow.y = 1 / sun->focal;
    d->gpu.features |= PH_WITH_NODE_SHADOWS;
    ph_gpu_bind(PH_UNIT_NODE_MAP, shadows->map.depth);
}

void ph_shadows_draw(const ph_shadows *shadows, ph_drawing *d)
{
    int wide = cell_size(d->view.width);
    int high = cell_size(d->view.height);
    /* Each run of marked cells in a row takes in the rows after it that have the whole run too. */
    uint64_t rows[PH_SHADOW_CELLS];
    memcpy(rows, shadows->rows, sizeof rows);
    for (int row = 0; row < PH_SHADOW_CELLS; row++)
        for (int cell = 0; rows[row]; cell++) {
            ph_area area = {cell * wide, row * high};
            uint64_t run = 0;
            for (; cell < PH_SHADOW_CELLS && rows[row] >> cell & 1; cell++, area.width += wide)
                run |= UINT64_C(1) << cell;
            for (int next = row; run && next < PH_SHADOW_CELLS && (rows[next] & run) == run;
                 next++) {
                rows[next] ^= run;
                area.height += high;
            }
            if (run)
                ph_gpu_add_copy(&d->gpu, &d->background, area, d->canvas, area);
        }
    d->gpu.uniforms.reprojection = ph_view_reprojection(&d->view, &shadows->sun);
    ph_target_enter_color(d->canvas);
    ph_gpu_bind(PH_UNIT_PICTURE, d->background.color);
    ph_gpu_bind(PH_UNIT_DEPTH, d->world_depth);
    unsigned features = d->gpu.features;
    d->gpu.features |= d->gpu.lamp_count > 0 ? PH_WITH_SHARP_LAMPS : 0U;
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_SHADOWS, PH_MULTIPLIED);
    d->gpu.features = features;
    ph_target_enter(d->canvas);
}
