/* Culls and sorts a scene's nodes, and draws them in three passes. */
#include "render/draw_list.h"

#include "stage/extent.h"

#include <stdlib.h>

typedef enum pass { DRAPED = 1, SOLID = 2, SEE_THROUGH = 4 } pass;

void ph_draw_list_free(ph_draw_list *list)
{
    free(list->items);
    free(list->covers);
    free(list->statics);
    free(list->blended);
    ph_mesh_data_free(&list->draped);
    ph_geometry_free(&list->draped_geometry);
}

/* A bit for each pass that draws some of the node. */
static unsigned passes_of(ph_drawing *d, const ph_visual *visual, const ph_gpu_mesh *model)
{
    if (visual->style & PH_DRAPED && d->terrain)
        return DRAPED;
    if ((visual->color & 0xFFU) != 0xFF)
        return SEE_THROUGH;
    bool blended =
        model->blended || (visual->texture && ph_texture_of(&d->models, visual->texture).soft);
    return blended ? SOLID | SEE_THROUGH : SOLID;
}

static ph_draw_item measure(ph_drawing *d, const ph_visual *visual, ph_gpu_mesh *model)
{
    const ph_transform *world = &visual->world;
    ph_draw_item item = {visual, model, .passes = passes_of(d, visual, model), .patch = -1};
    item.scale = ph_largest_scale(world);
    ph_bound own = model->bound;
    if (visual->skin)
        own = (ph_bound){ph_mix(visual->skin->low, visual->skin->high, 0.5F),
                         ph_distance(visual->skin->low, visual->skin->high) / 2};
    item.bound = (ph_bound){ph_transform_point(world, own.center), own.radius * item.scale};
    if (item.passes == DRAPED) {
        ph_vec3 *center = &item.bound.center;
        center->y += ph_surface_height(d->terrain, center->x, center->z);
        item.bound.radius *= 1.5F; /* for slopes */
    }
    item.inside_out = ph_dot(ph_cross(world->x, world->y), world->z) < 0;
    item.seen = ph_view_sees(&d->view, item.bound);
    item.zoom = ph_view_zoom(&d->view, item.bound) * item.scale;
    return item;
}

/* Shell sort, since qsort allocates. */
static void sort_far_to_near(struct ph_blended_item *blended, int count)
{
    for (int gap = count; gap > 1;) {
        gap = (gap + 2) / 3;
        for (int i = gap; i < count; i++) {
            struct ph_blended_item moved = blended[i];
            int at = i;
            for (; at >= gap && blended[at - gap].distance < moved.distance; at -= gap)
                blended[at] = blended[at - gap];
            blended[at] = moved;
        }
    }
}

static bool is_static(const ph_drawing *d, const ph_draw_item *item)
{
    const ph_visual *visual = item->visual;
    return visual->style & PH_STATIC && d->terrain && item->passes == SOLID && !visual->texture &&
           !item->model->textured && visual->glow == 0 && !visual->skin;
}

static void add_static(ph_draw_list *list, const ph_draw_item *item)
{
    const ph_visual *visual = item->visual;
    const uintptr_t looks[] = {(uintptr_t)visual->mesh, visual->color, visual->style};
    list->static_key = ph_hash(list->static_key, looks, sizeof looks);
    list->static_key = ph_hash(list->static_key, &visual->world, sizeof visual->world);
    PH_RESERVE(list->statics, list->static_capacity, list->static_count + 1);
    list->statics[list->static_count++] = *item;
}

void ph_draw_list_add_static(const ph_draw_list *list, ph_drawing *d, const ph_render_view *view)
{
    for (int i = 0; i < list->static_count; i++) {
        const ph_draw_item *item = &list->statics[i];
        const ph_visual *visual = item->visual;
        if (!ph_view_sees(view, item->bound) || (view->parallel && visual->style & PH_NO_SHADOW))
            continue;
        ph_material material = {
            ph_model_geometry(&d->models, item->model, ph_model_level(item->model, 2 * item->zoom)),
            .inside_out = item->inside_out != view->mirrored};
        ph_draw_instance instance = {visual->world, visual->color,
                                     .static_unlit = visual->style & PH_UNLIT ? 1.0F : 0};
        ph_batch_add(&d->batch, material, &instance, false);
    }
}

/* The more there is to draw, the less anyone looks at one outline, so detail may drop. */
static float detail_for(const ph_draw_list *list, const ph_drawing *d)
{
    float detail = d->tier->node_detail;
    if (!d->terrain)
        return detail;
    float triangles = 1;
    for (const ph_draw_item *item = list->items; item < list->items + list->count; item++)
        if (item->seen)
            triangles +=
                (float)item->model->triangles[ph_model_level(item->model, item->zoom * detail)];
    return detail * sqrtf(ph_min(d->tier->triangle_budget / triangles, 1));
}

void ph_draw_list_gather(ph_draw_list *list, ph_drawing *d)
{
    ph_models_begin_frame(&d->models);
    int count = 0;
    const ph_visual *visuals = ph_scene_visuals(d->frame->scene, d->frame->blend, &count);
    PH_RESERVE(list->items, list->capacity, count);
    PH_RESERVE(list->blended, list->blended_capacity, count);
    list->count = list->blended_count = list->patch_count = list->static_count = 0;
    list->static_key = PH_HASH_START;
    ph_gpu_mesh *model = NULL;
    for (const ph_visual *visual = visuals; visual < visuals + count; visual++) {
        if (!model || model->mesh != visual->mesh)
            model = ph_model_of(&d->models, visual->mesh);
        ph_draw_item item = measure(d, visual, model);
        if ((visual->color & 0xFFU) == 0 || !(item.scale > 0 && item.scale < INFINITY))
            continue;
        if (is_static(d, &item)) {
            add_static(list, &item);
            continue;
        }
        if (item.seen && item.passes != SOLID) {
            /* Among draped nodes, the higher one lies on top. */
            float distance = item.passes == DRAPED
                                 ? -ph_transform_vector(&visual->world, model->bound.center).y
                                 : ph_distance(item.bound.center, d->view.eye);
            list->blended[list->blended_count++] = (struct ph_blended_item){distance, list->count};
        }
        d->gpu.counts.instances += item.seen;
        d->gpu.counts.culled += !item.seen;
        list->items[list->count++] = item;
    }
    sort_far_to_near(list->blended, list->blended_count);
    list->detail = detail_for(list, d);
}

ph_geometry *ph_item_geometry(const ph_draw_list *list, ph_drawing *d, const ph_draw_item *item,
                              int level)
{
    if (!item->visual->skin)
        return ph_model_geometry(&d->models, item->model, level);
    ph_geometry **posed = &list->items[item - list->items].posed;
    if (item->seen)
        level = ph_model_level(item->model, item->zoom * list->detail);
    if (!*posed)
        *posed = ph_posed_geometry(&d->models, item->visual->skin, level);
    return *posed;
}

static void draw_batch(ph_drawing *d, pass kind)
{
    ph_batch_draw(&d->batch, &d->gpu, d->terrain ? PH_DRAW_NODES : PH_DRAW_PLAIN_NODES,
                  kind == SOLID ? PH_SOLID : PH_BLENDED);
}

/* Returns whether the pass draws the material's submesh. One with a soft texture is drawn twice:
 * first its opaque texels, which then hide each other correctly, and later the blended rest. */
static bool set_texture(ph_drawing *d, const ph_draw_item *item, pass kind, ph_material *material)
{
    const ph_material_look *look = &material->submesh->look;
    const ph_texture *wanted = item->visual->texture ? item->visual->texture : look->texture;
    ph_loaded_texture texture = wanted ? ph_texture_of(&d->models, wanted) : (ph_loaded_texture){0};
    material->texture = texture.name;
    material->cutoff = kind != SOLID ? 0 : texture.soft ? PH_OPAQUE_ALPHA : 0.5F;
    if (kind == SOLID)
        return !look->see_through;
    return !(item->passes & SOLID) || look->see_through || texture.soft;
}

static void add_item(ph_draw_list *list, ph_drawing *d, const ph_draw_item *item, pass kind)
{
    const ph_visual *visual = item->visual;
    ph_draw_instance instance = {visual->world, visual->color, .glow = visual->glow,
                                 .unlit = visual->style & PH_UNLIT ? 1.0F : 0};
    if (item->patch >= 0) {
        const ph_screen_patch *patch = &list->patches[item->patch];
        instance.shift =
            ph_v2((float)(patch->x - patch->area.x), (float)(patch->y - patch->area.y));
    }
    int level = ph_model_level(item->model, item->zoom * list->detail);
    ph_material material = {.inside_out = item->inside_out};
    if (kind == DRAPED) {
        ph_drape(list, d, item, level);
        material.geometry = &list->draped_geometry;
        instance.world = ph_transform_make(ph_v3(0, 0, 0), PH_NO_ROTATION, ph_v3(1, 1, 1));
    } else {
        material.geometry = ph_item_geometry(list, d, item, level);
    }
    for (int i = 0; i < material.geometry->submesh_count; i++) {
        material.submesh = &material.geometry->submeshes[i];
        if (set_texture(d, item, kind, &material))
            ph_batch_add(&d->batch, material, &instance, kind != SOLID);
    }
    if (kind == DRAPED)
        draw_batch(d, kind);
}

/* Draws either the items that are in patches or those that are not. */
static void draw_pass(ph_draw_list *list, ph_drawing *d, pass kind, bool patched)
{
    int count = kind != SOLID ? list->blended_count : list->count;
    for (int i = 0; i < count; i++) {
        const ph_draw_item *item = &list->items[kind != SOLID ? list->blended[i].item : i];
        if (item->seen && (item->patch >= 0) == patched && item->passes & kind)
            add_item(list, d, item, kind);
    }
    /* Drawing a cube of no size makes a software driver compile the shader ahead of need. */
    if (d->terrain && list->frames == (kind == SOLID ? 2 : 4) + patched) {
        ph_gpu_mesh *cube = ph_model_of(&d->models, &ph_cube);
        ph_batch_add(&d->batch, (ph_material){ph_model_geometry(&d->models, cube, 0)},
                     &(ph_draw_instance){0}, true);
    }
    draw_batch(d, kind);
}

static ph_area in_scratch(const ph_screen_patch *patch)
{
    return (ph_area){2 * patch->x, 2 * patch->y, 2 * patch->area.width, 2 * patch->area.height};
}

void ph_draw_list_draw_patches(ph_draw_list *list, ph_drawing *d)
{
    int room = d->scratch.width / 2;
    ph_find_patches(list, d, room);
    if (list->patch_count == 0) /* one pixel keeps the patches' shaders ready */
        list->patches[list->patch_count++] = (ph_screen_patch){{0, 0, 1, 1}};
    ph_target_clear(&d->scratch, 0);
    ph_target_read(&d->background);
    ph_render_view corner = ph_view_narrowed(&d->view, (ph_area){0, 0, room, room});
    ph_gpu_look(&d->gpu, &corner);
    ph_vec3 whole = d->gpu.uniforms.canvas;
    d->gpu.uniforms.canvas = ph_v3(2 / (float)room, 0.5F, 0);
    for (pass kind = DRAPED; kind <= SEE_THROUGH; kind *= 2)
        draw_pass(list, d, kind, true);
    d->gpu.uniforms.canvas = whole;
}

void ph_draw_list_draw(ph_draw_list *list, ph_drawing *d)
{
    ph_gpu_look(&d->gpu, &d->view);
    ph_target_read(&d->background);
    draw_pass(list, d, DRAPED, false);
    draw_pass(list, d, SOLID, false);
    for (int i = 0; i < list->patch_count; i++)
        ph_gpu_add_copy(&d->gpu, &d->scratch, in_scratch(&list->patches[i]), d->canvas,
                        list->patches[i].area);
    ph_target_read(&d->scratch);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_COPY, PH_BLENDED_WITH_DEPTH);
    ph_target_read(&d->background);
    draw_pass(list, d, SEE_THROUGH, false);
    list->frames += d->terrain && list->frames < 10;
}
