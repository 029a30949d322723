/* Draws the nodes' shadow map, and darkens the background with it. */
#include "render/shadows.h"

/* Players judge where a thing is by its shadow, so a low sun is raised to keep it near. */
#define LOWEST_SUN 0.95F
#define WIDEST_MAP 90.0F

static bool casts(const ph_draw_item *item)
{
    const ph_visual *visual = item->visual;
    return !(visual->style & (PH_NO_SHADOW | PH_DRAPED)) && (visual->color & 0xFFU) >= 0x80;
}

static int cell_of(int pixel, int size)
{
    return (int)ph_clamp((float)pixel * PH_SHADOW_CELLS / (float)size, 0, PH_SHADOW_CELLS - 1);
}

/* A box around where the sphere's shadow falls. */
static ph_transform landing(const ph_terrain *terrain, ph_bound bound, ph_vec3 to_sun)
{
    ph_vec3 at = bound.center;
    float miss = 0;
    for (int i = 0; i < 2; i++) {
        miss = (ph_surface_height(terrain, at.x, at.z) - at.y) / to_sun.y;
        at = ph_add(at, ph_times(to_sun, miss));
    }
    float r = bound.radius + 0.25F;
    ph_vec3 along = ph_normalize(ph_v3(to_sun.x, 0, to_sun.z));
    return (ph_transform){ph_times(along, r / to_sun.y), ph_times(to_sun, r * 0.4F + fabsf(miss)),
                          ph_times(ph_v3(along.z, 0, -along.x), r), at};
}

/* Marks the cells that the item's shadow may touch; false if it is out of sight. */
static bool mark(ph_shadows *shadows, const ph_drawing *d, const ph_draw_item *item, ph_vec3 to_sun)
{
    const ph_render_view *view = &d->view;
    ph_transform box = landing(d->terrain, item->bound, to_sun);
    if (!ph_view_sees(view, (ph_bound){box.origin, ph_length(box.x) + ph_length(box.y)}))
        return false;
    ph_area area = {0, 0, view->width, view->height};
    ph_view_cover(view, &box, &area);
    uint64_t from_first = UINT64_MAX << cell_of(area.x, view->width);
    uint64_t to_last = UINT64_MAX >> (63 - cell_of(area.x + area.width, view->width));
    int last = cell_of(area.y + area.height, view->height);
    for (int row = cell_of(area.y, view->height); row <= last; row++)
        shadows->rows[row] |= from_first & to_last;
    return true;
}

/* Fits the sun's view around the shadows that can be seen. */
static void aim(ph_shadows *shadows, const ph_draw_list *list, const ph_drawing *d, ph_vec3 to_sun)
{
    int size = d->tier->node_shadow_size;
    ph_render_view axes = ph_view_of_sun(to_sun, (ph_bound){.radius = 1}, size);
    ph_vec3 low = {INFINITY, INFINITY, INFINITY};
    ph_vec3 high = ph_times(low, -1);
    for (const ph_draw_item *item = list->items; item < list->items + list->count; item++) {
        if (!casts(item) || !mark(shadows, d, item, to_sun))
            continue;
        ph_vec3 c = item->bound.center;
        ph_vec3 at = {ph_dot(c, axes.right), ph_dot(c, axes.up), ph_dot(c, axes.forward)};
        float r = item->bound.radius;
        low = ph_v3(ph_min(low.x, at.x - r), ph_min(low.y, at.y - r), ph_min(low.z, at.z));
        high = ph_v3(ph_max(high.x, at.x + r), ph_max(high.y, at.y + r), ph_max(high.z, at.z));
    }
    if (low.x > high.x)
        low = high = ph_v3(0, 0, 0);
    /* The map grows in steps, so that its pixels stay in place for most of the time. */
    float radius = 14;
    while (radius < WIDEST_MAP && 1.95F * radius < ph_max(high.x - low.x, high.y - low.y))
        radius *= 1.3F;
    ph_transform to_world = {axes.right, axes.up, axes.forward};
    ph_vec3 center = ph_transform_vector(&to_world, ph_mix(low, high, 0.5F));
    shadows->sun = ph_view_of_sun(to_sun, (ph_bound){center, radius}, size);
}

void ph_shadows_prepare(ph_shadows *shadows, const ph_draw_list *list, ph_drawing *d)
{
    ph_vec3 to_sun = d->gpu.uniforms.light.to_sun;
    to_sun.y = ph_max(to_sun.y, LOWEST_SUN);
    memset(shadows->rows, 0, sizeof shadows->rows);
    shadows->rows[0] = 1; /* keeps the shader ready */
    aim(shadows, list, d, ph_normalize(to_sun));
    const ph_render_view *sun = &shadows->sun;
    ph_target_clear(&shadows->map, 0);
    for (const ph_draw_item *item = list->items; item < list->items + list->count; item++) {
        /* A shadow is soft, and needs less detail than either the map or the screen can show. */
        float zoom = ph_min(sun->focal, item->zoom / item->scale) / 2;
        if (!casts(item) || item->bound.radius * zoom < 1 || !ph_view_sees(sun, item->bound))
            continue;
        int level = ph_model_level(item->model, zoom * item->scale * ph_min(list->detail, 1));
        ph_material material = {ph_item_geometry(list, d, item, level),
                                .inside_out = item->inside_out};
        ph_batch_add(&d->batch, material, &(ph_draw_instance){item->visual->world}, false);
    }
    d->gpu.uniforms.shadow = ph_v3(0, 0, 0);
    ph_gpu_look(&d->gpu, sun);
    ph_batch_draw(&d->batch, &d->gpu, PH_DRAW_CASTERS, PH_SOLID);
}

static int edge_of(int cell, int size) { return cell * size / PH_SHADOW_CELLS; }

void ph_shadows_draw(const ph_shadows *shadows, ph_drawing *d)
{
    for (int row = 0; row < PH_SHADOW_CELLS; row++) {
        int y = edge_of(row, d->view.height);
        for (int cell = 0; cell < PH_SHADOW_CELLS; cell++) {
            int x = edge_of(cell, d->view.width);
            while (cell < PH_SHADOW_CELLS && shadows->rows[row] >> cell & 1)
                cell++;
            ph_area run = {x, y, edge_of(cell, d->view.width) - x,
                           edge_of(row + 1, d->view.height) - y};
            ph_area under = {x - d->shake_x, y - d->shake_y, run.width, run.height};
            if (run.width > 0)
                ph_gpu_add_copy(&d->gpu, &d->background, under, d->canvas, run);
        }
    }
    d->gpu.uniforms.reprojection = ph_view_reprojection(&d->view, &shadows->sun);
    ph_target_read(&d->background);
    ph_gpu_bind(PH_UNIT_SHADOW, shadows->map.depth);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_SHADOWS, PH_BLENDED_ON_TOP);
}
