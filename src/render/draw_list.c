/* Culls and sorts a scene's nodes, and draws them in three passes. */
#include "render/draw_list.h"

#include "render/lighting.h"
#include "stage/extent.h"

#include <stdlib.h>

typedef enum pass { DRAPED = 1, SOLID = 2, SEE_THROUGH = 4 } pass;

enum { BILLBOARDS = PH_BILLBOARD | PH_UPRIGHT_BILLBOARD };

void ph_draw_list_free(ph_draw_list *list)
{
    free(list->items);
    free(list->covers);
    free(list->statics);
    free(list->static_order);
    free(list->sorted);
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

ph_transform ph_item_box(const ph_draw_item *item)
{
    const ph_transform *world = &item->visual->world;
    const ph_skin_pose *skin = item->visual->skin;
    ph_vec3 middle = skin ? ph_mix(skin->low, skin->high, 0.5F) : item->model->middle;
    ph_vec3 reach = skin ? ph_sub(skin->high, middle) : item->model->reach;
    return (ph_transform){ph_times(world->x, reach.x), ph_times(world->y, reach.y),
                          ph_times(world->z, reach.z), ph_transform_point(world, middle)};
}

/* Shell sort, since qsort allocates. */
static void sort_far_to_near(struct ph_sorted_item *sorted, int count)
{
    for (int gap = count; gap > 1;) {
        gap = (gap + 2) / 3;
        for (int i = gap; i < count; i++) {
            struct ph_sorted_item moved = sorted[i];
            int at = i;
            for (; at >= gap && sorted[at - gap].distance < moved.distance; at -= gap)
                sorted[at] = sorted[at - gap];
            sorted[at] = moved;
        }
    }
}

/* Turns a billboard's +z to the camera, and keeps its size. */
static void face_camera(ph_visual *visual, const ph_render_view *view)
{
    ph_transform *world = &visual->world;
    ph_vec3 up = visual->style & PH_UPRIGHT_BILLBOARD ? ph_v3(0, 1, 0) : view->up;
    world->x = ph_times(view->right, ph_length(world->x));
    world->y = ph_times(up, ph_length(world->y));
    world->z = ph_times(ph_cross(view->right, up), ph_length(world->z));
}

static bool is_static(const ph_drawing *d, const ph_draw_item *item)
{
    const ph_visual *visual = item->visual;
    return (visual->style & (PH_STATIC | BILLBOARDS)) == PH_STATIC && d->terrain &&
           item->passes == SOLID && visual->glow == 0 && !visual->skin;
}

static void add_static(ph_draw_list *list, const ph_draw_item *item)
{
    const ph_visual *visual = item->visual;
    const uintptr_t shape[] = {(uintptr_t)visual->mesh, (uintptr_t)visual->texture, visual->style};
    const ph_color colors[] = {visual->color, visual->emission};
    list->static_shapes = ph_hash(list->static_shapes, shape, sizeof shape);
    list->static_shapes = ph_hash(list->static_shapes, &visual->world, sizeof visual->world);
    list->static_looks = ph_hash(list->static_looks, colors, sizeof colors);
    list->static_looks = ph_hash(list->static_looks, &visual->uv, sizeof visual->uv);
    PH_RESERVE(list->static_order, list->static_order_capacity, list->static_count + 1);
    PH_RESERVE(list->statics, list->static_capacity, list->static_count + 1);
    list->statics[list->static_count++] = *item;
}

/* See-through items must be drawn from far to near. Solid ones with costly pixels are quicker from
 * near to far, and large ones such as floors last. */
static void add_sorted(ph_draw_list *list, const ph_drawing *d, ph_draw_item *item)
{
    const ph_visual *visual = item->visual;
    float distance = ph_distance(item->bound.center, d->view.eye);
    if (item->passes == DRAPED) /* the higher one lies on top */
        distance = -ph_transform_vector(&visual->world, item->model->bound.center).y;
    else if (item->passes == SOLID)
        distance += item->bound.radius;
    item->sorted = true;
    list->sorted[list->sorted_count++] = (struct ph_sorted_item){distance, list->count};
}

static bool needs_sorting(const ph_draw_item *item)
{
    enum { LARGE = 100 }; /* pixels */
    return item->passes != SOLID || item->visual->texture || item->model->textured ||
           item->zoom * item->model->bound.radius > LARGE;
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
    ph_visual *visuals = ph_scene_visuals(d->frame->scene, d->frame->blend, &count);
    PH_RESERVE(list->items, list->capacity, count);
    PH_RESERVE(list->sorted, list->sorted_capacity, count);
    list->count = list->sorted_count = list->patch_count = list->static_count = 0;
    list->static_looks = PH_HASH_START;
    /* A mesh or texture that was unloaded may come back with another look. */
    list->static_shapes = ph_hash(PH_HASH_START, &d->models.unloads, sizeof d->models.unloads);
    ph_gpu_mesh *model = NULL;
    for (ph_visual *visual = visuals; visual < visuals + count; visual++) {
        if (visual->style & BILLBOARDS)
            face_camera(visual, &d->view);
        if (!model || model->mesh != visual->mesh)
            model = ph_model_of(&d->models, visual->mesh);
        ph_draw_item item = measure(d, visual, model);
        if ((visual->color & 0xFFU) == 0 || !(item.scale > 0 && item.scale < INFINITY))
            continue;
        if (is_static(d, &item)) {
            add_static(list, &item);
            continue;
        }
        if (item.seen && needs_sorting(&item))
            add_sorted(list, d, &item);
        d->gpu.counts.instances += item.seen;
        d->gpu.counts.culled += !item.seen;
        list->items[list->count++] = item;
    }
    sort_far_to_near(list->sorted, list->sorted_count);
    list->detail = detail_for(list, d);
}

/* A skinned item is posed once for all passes, as finely as it is seen. */
static ph_geometry *geometry_of(const ph_draw_list *list, ph_drawing *d, const ph_draw_item *item,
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
    ph_batch_draw(&d->batch, &d->gpu, PH_DRAW_NODES, kind == SOLID ? PH_SOLID : PH_BLENDED);
}

static ph_loaded_texture texture_of(ph_drawing *d, const ph_draw_item *item, const ph_submesh *part)
{
    const ph_texture *wanted = item->visual->texture ? item->visual->texture : part->look.texture;
    return wanted ? ph_texture_of(&d->models, wanted) : (ph_loaded_texture){0};
}

static ph_draw_instance instance_of(const ph_visual *visual)
{
    ph_draw_instance instance = {visual->world,
                                 visual->color,
                                 visual->emission,
                                 .glow = visual->glow,
                                 .unlit = visual->style & PH_UNLIT ? 1.0F : 0,
                                 .uv = visual->uv};
    if (instance.uv.tiling.x == 0 && instance.uv.tiling.y == 0)
        instance.uv.tiling = ph_v2(1, 1);
    return instance;
}

static void set_light(const ph_drawing *d, const ph_draw_item *item, ph_material *material)
{
    /* Draping cuts long edges. */
    ph_light_material(d, material, item->bound,
                      item->passes == DRAPED ? 0.25F : item->model->edge * item->scale);
    if (item->visual->style & PH_UNLIT && !(material->features & PH_WITH_PIXEL_FOG))
        material->features = material->lamps = 0;
}

/* Adds those of the geometry's submeshes that the pass draws. One with a soft texture is drawn
 * twice: first its opaque texels, which then hide each other correctly, and later the blended rest.
 */
static void add_submeshes(ph_drawing *d, const ph_draw_item *item, pass kind, ph_material material,
                          const ph_draw_instance *instance)
{
    unsigned features = material.features;
    for (int i = 0; i < material.geometry->submesh_count; i++) {
        const ph_submesh *part = material.submesh = &material.geometry->submeshes[i];
        ph_loaded_texture texture = texture_of(d, item, part);
        material.texture = texture.name;
        material.features = features | (texture.holed ? PH_WITH_CUTOUT : 0U);
        material.cutoff = kind != SOLID || !texture.holed ? 0
                          : texture.soft                  ? PH_OPAQUE_ALPHA
                                                          : 0.5F;
        bool blended = !(item->passes & SOLID) || part->look.see_through;
        if (kind == SOLID ? !blended && (texture.solid || !texture.holed) : blended || texture.soft)
            ph_batch_add(&d->batch, material, instance, kind != SOLID);
    }
}

void ph_draw_list_draw_static(const ph_draw_list *list, ph_drawing *d, const ph_render_view *view)
{
    struct ph_sorted_item *order = list->static_order;
    int count = 0;
    for (int i = 0; i < list->static_count; i++) {
        ph_bound bound = list->statics[i].bound;
        if (ph_view_sees(view, bound))
            order[count++] =
                (struct ph_sorted_item){ph_distance(bound.center, view->eye) + bound.radius, i};
    }
    sort_far_to_near(order, count);
    while (count > 0) {
        const ph_draw_item *item = &list->statics[order[--count].item];
        float zoom = ph_view_zoom(view, item->bound) * item->scale * d->tier->node_detail;
        ph_material material = {geometry_of(list, d, item, ph_model_level(item->model, zoom)),
                                .inside_out = item->inside_out != view->mirrored};
        ph_draw_instance instance = instance_of(item->visual);
        set_light(d, item, &material);
        if (view->reflected && !(material.features & PH_WITH_PIXEL_FOG)) /* waves blur it anyway */
            material.features = 0;
        add_submeshes(d, item, SOLID, material, &instance);
    }
    draw_batch(d, SOLID);
}

bool ph_item_casts_shadow(const ph_draw_item *item)
{
    const ph_visual *visual = item->visual;
    return !(visual->style & (PH_NO_SHADOW | PH_DRAPED | BILLBOARDS)) &&
           (visual->color & 0xFFU) >= 0x80;
}

void ph_add_caster(const ph_draw_list *list, ph_drawing *d, const ph_draw_item *item, float zoom)
{
    int level = ph_model_level(item->model, zoom * item->scale);
    ph_material material = {geometry_of(list, d, item, level), .inside_out = item->inside_out};
    ph_draw_instance instance = instance_of(item->visual);
    for (int i = 0; i < material.geometry->submesh_count; i++) {
        material.submesh = &material.geometry->submeshes[i];
        ph_loaded_texture texture = texture_of(d, item, material.submesh);
        material.texture = texture.holed ? texture.name : 0;
        material.features = texture.holed ? PH_WITH_CUTOUT : 0U;
        ph_batch_add(&d->batch, material, &instance, false);
    }
}

/* The shift, in the clip space of the scratch target, from the canvas's corner to the patch. */
static ph_vec2 shift_of(const ph_drawing *d, const ph_screen_patch *patch)
{
    float pixel = 4 / (float)d->scratch.width;
    ph_vec3 scale = d->gpu.uniforms.patch;
    return ph_v2((float)(patch->x - patch->area.x) * pixel + scale.x - 1,
                 (float)(patch->y - patch->area.y) * pixel + scale.y - 1);
}

static void add_item(ph_draw_list *list, ph_drawing *d, const ph_draw_item *item, pass kind)
{
    bool patched = d->gpu.features & PH_WITH_PATCH;
    if (!item->seen || (item->patch >= 0) != patched || !(item->passes & kind))
        return;
    ph_draw_instance instance = instance_of(item->visual);
    if (patched)
        instance.shift = shift_of(d, &list->patches[item->patch]);
    int level = ph_model_level(item->model, item->zoom * list->detail);
    ph_material material = {.inside_out = item->inside_out != d->view.mirrored};
    if (kind == DRAPED) {
        ph_drape(list, d, item, level);
        material.geometry = &list->draped_geometry;
        instance.world = ph_transform_make(ph_v3(0, 0, 0), PH_NO_ROTATION, ph_v3(1, 1, 1));
    } else {
        material.geometry = geometry_of(list, d, item, level);
    }
    set_light(d, item, &material);
    add_submeshes(d, item, kind, material, &instance);
    if (kind == DRAPED)
        draw_batch(d, kind);
}

static void draw_pass(ph_draw_list *list, ph_drawing *d, pass kind)
{
    for (int i = 0; i < list->count && kind == SOLID; i++)
        if (!list->items[i].sorted)
            add_item(list, d, &list->items[i], kind);
    for (int i = 0; i < list->sorted_count; i++) {
        int place = kind == SOLID ? list->sorted_count - 1 - i : i;
        add_item(list, d, &list->items[list->sorted[place].item], kind);
    }
    draw_batch(d, kind);
}

static void copy_patches(const ph_draw_list *list, ph_drawing *d, ph_shader shader,
                         ph_blend_mode mode)
{
    for (const ph_screen_patch *patch = list->patches; patch < list->patches + list->patch_count;
         patch++) {
        ph_area doubled = {2 * patch->x, 2 * patch->y, 2 * patch->area.width,
                           2 * patch->area.height};
        ph_gpu_add_copy(&d->gpu, &d->scratch, doubled, d->canvas, patch->area);
    }
    ph_gpu_draw_quads(&d->gpu, shader, mode);
}

static void draw_patches(ph_draw_list *list, ph_drawing *d)
{
    float room = (float)d->scratch.width / 2;
    ph_target_clear(&d->scratch, 0);
    ph_target_read(d->canvas);
    d->gpu.uniforms.patch = ph_v3((float)d->view.width / room, (float)d->view.height / room, 0);
    d->gpu.features ^= PH_WITH_PATCH;
    for (pass kind = DRAPED; kind <= SEE_THROUGH; kind *= 2)
        draw_pass(list, d, kind);
    d->gpu.features ^= PH_WITH_PATCH;
    ph_target_enter(d->canvas);
    ph_target_read(&d->scratch);
    copy_patches(list, d, PH_DRAW_DEPTH_COPY, PH_DEPTH_ONLY);
    ph_target_enter_color(d->canvas);
    copy_patches(list, d, PH_DRAW_COPY, PH_BLENDED_ON_TOP);
    ph_target_enter(d->canvas);
}

void ph_draw_list_draw_solid(ph_draw_list *list, ph_drawing *d)
{
    if (d->terrain && !d->tier->live && (d->tier->always_smooth || !d->camera_moved))
        ph_find_patches(list, d, d->scratch.width / 2);
    ph_gpu_look(&d->gpu, &d->view);
    draw_pass(list, d, DRAPED);
    draw_pass(list, d, SOLID);
    if (list->patch_count > 0)
        draw_patches(list, d);
}

void ph_draw_list_draw_see_through(ph_draw_list *list, ph_drawing *d)
{
    draw_pass(list, d, SEE_THROUGH);
}
