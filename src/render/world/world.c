#include "render/world/world.h"

void ph_world_free(ph_world *world)
{
    ph_geometry_free(&world->ground);
    ph_target_free(&world->sun);
    ph_gl.DeleteTextures(1, &world->noise);
}

static void build(ph_world *world, const ph_terrain *terrain)
{
    ph_mesh_data data = {.indices = terrain->indices, .index_count = terrain->index_count};
    PH_RESERVE(data.vertices, data.vertex_capacity, terrain->point_count);
    for (const ph_ground_point *p = terrain->points; data.vertex_count < terrain->point_count; p++)
        data.vertices[data.vertex_count++] =
            (ph_vertex){p->position, p->normal, {p->bareness, p->position.y}, PH_RGB(0x6FAE45)};
    ph_geometry_upload(&world->ground, &data);
    data.indices = NULL;
    ph_mesh_data_free(&data);
    if (!world->noise)
        world->noise = ph_gpu_texture(1, 1, &(uint32_t){0x80808080}, GL_REPEAT);
    world->key = terrain->key;
}

static void draw_props(ph_drawing *d, ph_program program)
{
    for (int i = 0; i < d->terrain->prop_count; i++) {
        const ph_prop *prop = &d->terrain->props[i];
        ph_model *model = ph_model_of(&d->models, &ph_prop_meshes[prop->kind]);
        ph_instance instance = {ph_prop_transform(prop),
                                prop->kind < PH_BOULDER ? PH_RGB(0x3F8F45) : PH_RGB(0x999590)};
        ph_batch_add(&d->batch, (ph_material){ph_model_geometry(&d->models, model, 0)}, &instance,
                     false);
    }
    ph_batch_draw(&d->batch, &d->gpu, program, PH_SOLID);
}

static void draw_world(ph_world *world, ph_drawing *d, const ph_target *target)
{
    ph_uniforms *u = &d->gpu.uniforms;
    const ph_landscape *landscape = &d->terrain->landscape;
    ph_ball ball = {{landscape->center.x, 0, landscape->center.y}, 70};
    ph_view sun = ph_view_of_sun(u->light.to_sun, ball, 1024);
    ph_target_fit(&world->sun, PH_SHADOW_TARGET, 1024, 1024);
    ph_target_clear(&world->sun, ph_v3(0, 0, 0));
    ph_gpu_look(&d->gpu, &sun);
    draw_props(d, PH_DRAW_CASTERS);
    ph_target_clear(target, ph_v3(0, 0, 0));
    ph_gpu_look(&d->gpu, &d->view);
    float level = landscape->water ? landscape->water_level : -1000;
    u->passage = sun.to_clip;
    u->shadow = ph_v3(1.0F / 1024, 1 / sun.focal, 0);
    u->land = ph_v3(level, level, 0);
    ph_gpu_bind(PH_UNIT_SHADOW, world->sun.depth);
    ph_gpu_bind(PH_UNIT_NOISE, world->noise);
    draw_props(d, PH_DRAW_PLANTS);
    ph_gpu_use(&d->gpu, PH_DRAW_GROUND, PH_SOLID);
    ph_draw_triangles(&d->gpu, (ph_material){&world->ground}, 0, world->ground.index_count, 1);
    u->passage = ph_view_passage(&d->view, NULL);
    ph_gpu_add_quad(&d->gpu, &(ph_quad){.across = {1, 0, 0}, .up = {0, 1, 0}});
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_SKY, PH_SOLID);
}

void ph_world_prepare(ph_world *world, ph_drawing *d)
{
    if (world->key != d->terrain->key)
        build(world, d->terrain);
    draw_world(world, d, &d->backdrop);
}

void ph_world_animate(ph_world *world, ph_drawing *d)
{
    if (d->tier->live)
        draw_world(world, d, d->canvas);
}
