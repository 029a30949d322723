#include "render/nodes.h"

#include <stdlib.h>

typedef enum pass { DRAPED, SOLID, SEE_THROUGH } pass;

void ph_cast_free(ph_cast *cast)
{
    free(cast->pieces);
    free(cast->covers);
    free(cast->still);
    free(cast->veils);
    ph_mesh_data_free(&cast->draped);
    ph_geometry_free(&cast->drapery);
}

static pass pass_of(const ph_drawing *d, const ph_visual *visual)
{
    if (visual->style & PH_DRAPED && d->terrain)
        return DRAPED;
    return (visual->color & 0xFFU) == 0xFF ? SOLID : SEE_THROUGH;
}

static ph_piece measure(ph_drawing *d, const ph_visual *visual, ph_model *model)
{
    const ph_transform *world = &visual->world;
    ph_piece piece = {visual, model, .patch = -1};
    piece.scale = sqrtf(ph_max(ph_dot(world->x, world->x),
                               ph_max(ph_dot(world->y, world->y), ph_dot(world->z, world->z))));
    piece.ball =
        (ph_ball){ph_transform_point(world, model->ball.center), model->ball.radius * piece.scale};
    if (pass_of(d, visual) == DRAPED) {
        ph_vec3 *center = &piece.ball.center;
        center->y += ph_surface_height(d->terrain, center->x, center->z);
        piece.ball.radius *= 1.5F; /* for slopes */
    }
    piece.inside_out = ph_dot(ph_cross(world->x, world->y), world->z) < 0;
    piece.seen = ph_view_sees(&d->view, piece.ball);
    piece.zoom = ph_view_zoom(&d->view, piece.ball) * piece.scale;
    return piece;
}

/* Shell sort, since qsort allocates. */
static void sort_far_to_near(struct ph_veil *veils, int count)
{
    for (int gap = count; gap > 1;) {
        gap = (gap + 2) / 3;
        for (int i = gap; i < count; i++) {
            struct ph_veil moved = veils[i];
            int at = i;
            for (; at >= gap && veils[at - gap].distance < moved.distance; at -= gap)
                veils[at] = veils[at - gap];
            veils[at] = moved;
        }
    }
}

static bool is_still(const ph_drawing *d, const ph_visual *visual)
{
    return visual->style & PH_STATIC && d->terrain && pass_of(d, visual) == SOLID &&
           !visual->texture && visual->glow == 0;
}

static void keep_still(ph_cast *cast, const ph_piece *piece)
{
    const ph_visual *visual = piece->visual;
    const uintptr_t looks[] = {(uintptr_t)visual->mesh, visual->color, visual->style};
    cast->still_key = ph_hash(cast->still_key, looks, sizeof looks);
    cast->still_key = ph_hash(cast->still_key, &visual->world, sizeof visual->world);
    PH_RESERVE(cast->still, cast->still_capacity, cast->still_count + 1);
    cast->still[cast->still_count++] = *piece;
}

void ph_cast_add_still(const ph_cast *cast, ph_drawing *d, const ph_view *view)
{
    for (int i = 0; i < cast->still_count; i++) {
        const ph_piece *piece = &cast->still[i];
        const ph_visual *visual = piece->visual;
        if (!ph_view_sees(view, piece->ball) || (view->parallel && visual->style & PH_NO_SHADOW))
            continue;
        ph_material material = {ph_model_geometry(&d->models, piece->model,
                                                  ph_model_level(piece->model, 2 * piece->zoom)),
                                .inside_out = piece->inside_out != view->mirrored};
        ph_instance instance = {visual->world, visual->color,
                                .shining = visual->style & PH_UNLIT ? 1.0F : 0};
        ph_batch_add(&d->batch, material, &instance, false);
    }
}

/* The more there is to draw, the less any one outline is looked at. */
static float detail_for(const ph_cast *cast, const ph_drawing *d)
{
    float detail = d->tier->node_detail;
    if (!d->terrain)
        return detail;
    float triangles = 1;
    for (const ph_piece *piece = cast->pieces; piece < cast->pieces + cast->count; piece++)
        if (piece->seen)
            triangles +=
                (float)piece->model->triangles[ph_model_level(piece->model, piece->zoom * detail)];
    return detail * sqrtf(ph_min(d->tier->crowd / triangles, 1));
}

void ph_cast_gather(ph_cast *cast, ph_drawing *d)
{
    int count = 0;
    const ph_visual *visuals = ph_scene_visuals(d->frame->scene, d->frame->blend, &count);
    PH_RESERVE(cast->pieces, cast->capacity, count);
    PH_RESERVE(cast->veils, cast->veil_capacity, count);
    cast->count = cast->veil_count = cast->patch_count = cast->still_count = 0;
    cast->still_key = PH_HASH_START;
    ph_model *model = NULL;
    for (const ph_visual *visual = visuals; visual < visuals + count; visual++) {
        if (!model || model->mesh != visual->mesh)
            model = ph_model_of(&d->models, visual->mesh);
        ph_piece piece = measure(d, visual, model);
        if ((visual->color & 0xFFU) == 0 || !(piece.scale > 0 && piece.scale < INFINITY))
            continue;
        if (is_still(d, visual)) {
            keep_still(cast, &piece);
            continue;
        }
        if (piece.seen && pass_of(d, visual) != SOLID) {
            /* Of draped things, the higher lies on top. */
            float distance = pass_of(d, visual) == DRAPED
                                 ? -ph_transform_vector(&visual->world, model->ball.center).y
                                 : ph_distance(piece.ball.center, d->view.eye);
            cast->veils[cast->veil_count++] = (struct ph_veil){distance, cast->count};
        }
        d->gpu.counts.instances += piece.seen;
        d->gpu.counts.culled += !piece.seen;
        cast->pieces[cast->count++] = piece;
    }
    sort_far_to_near(cast->veils, cast->veil_count);
    cast->detail = detail_for(cast, d);
}

static void draw_batch(ph_drawing *d, pass kind)
{
    ph_batch_draw(&d->batch, &d->gpu, d->terrain ? PH_DRAW_NODES : PH_DRAW_PLAIN_NODES,
                  kind == SOLID ? PH_SOLID : PH_VEILING);
}

static void add_piece(ph_cast *cast, ph_drawing *d, const ph_piece *piece, pass kind)
{
    const ph_visual *visual = piece->visual;
    ph_instance instance = {visual->world, visual->color, .glow = visual->glow,
                            .unlit = visual->style & PH_UNLIT ? 1.0F : 0};
    if (piece->patch >= 0) {
        const ph_patch *patch = &cast->patches[piece->patch];
        instance.shift =
            ph_v2((float)(patch->x - patch->area.x), (float)(patch->y - patch->area.y));
    }
    int level = ph_model_level(piece->model, piece->zoom * cast->detail);
    ph_material material = {.texture =
                                visual->texture ? ph_texture_of(&d->models, visual->texture) : 0,
                            .inside_out = piece->inside_out};
    if (kind == DRAPED) {
        ph_cast_drape(cast, d, piece, level);
        material.geometry = &cast->drapery;
        instance.world = ph_transform_make(ph_v3(0, 0, 0), PH_NO_ROTATION, ph_v3(1, 1, 1));
    } else {
        material.geometry = ph_model_geometry(&d->models, piece->model, level);
    }
    ph_batch_add(&d->batch, material, &instance, kind != SOLID);
    if (kind == DRAPED)
        draw_batch(d, kind);
}

/* Draws either the pieces that are in patches or those that are not. */
static void draw_pass(ph_cast *cast, ph_drawing *d, pass kind, bool patched)
{
    int count = kind != SOLID ? cast->veil_count : cast->count;
    for (int i = 0; i < count; i++) {
        const ph_piece *piece = &cast->pieces[kind != SOLID ? cast->veils[i].piece : i];
        if (piece->seen && (piece->patch >= 0) == patched && pass_of(d, piece->visual) == kind)
            add_piece(cast, d, piece, kind);
    }
    /* A cube of no size has a software driver compile its shader before a game needs it. */
    if (d->terrain && cast->frames == (kind == SOLID ? 2 : 4) + patched) {
        ph_model *cube = ph_model_of(&d->models, &ph_cube);
        ph_batch_add(&d->batch, (ph_material){ph_model_geometry(&d->models, cube, 0)},
                     &(ph_instance){0}, true);
    }
    draw_batch(d, kind);
}

static ph_area in_scratch(const ph_patch *patch)
{
    return (ph_area){2 * patch->x, 2 * patch->y, 2 * patch->area.width, 2 * patch->area.height};
}

void ph_cast_prepare(ph_cast *cast, ph_drawing *d)
{
    int room = d->scratch.width / 2;
    ph_cast_find_patches(cast, d, room);
    if (cast->patch_count == 0) /* one pixel keeps the patches' shaders ready */
        cast->patches[cast->patch_count++] = (ph_patch){{0, 0, 1, 1}};
    ph_target_clear(&d->scratch, 0);
    ph_target_read(&d->backdrop);
    ph_view corner = ph_view_narrowed(&d->view, (ph_area){0, 0, room, room});
    ph_gpu_look(&d->gpu, &corner);
    ph_vec3 whole = d->gpu.uniforms.canvas;
    d->gpu.uniforms.canvas = ph_v3(2 / (float)room, 0.5F, 0);
    for (pass kind = DRAPED; kind <= SEE_THROUGH; kind++)
        draw_pass(cast, d, kind, true);
    d->gpu.uniforms.canvas = whole;
}

void ph_cast_draw(ph_cast *cast, ph_drawing *d)
{
    ph_gpu_look(&d->gpu, &d->view);
    ph_target_read(&d->backdrop);
    draw_pass(cast, d, DRAPED, false);
    draw_pass(cast, d, SOLID, false);
    for (int i = 0; i < cast->patch_count; i++)
        ph_gpu_add_copy(&d->gpu, &d->scratch, in_scratch(&cast->patches[i]), d->canvas,
                        cast->patches[i].area);
    ph_target_read(&d->scratch);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_COPY, PH_PASTING);
    ph_target_read(&d->backdrop);
    draw_pass(cast, d, SEE_THROUGH, false);
    cast->frames += d->terrain && cast->frames < 10;
}
