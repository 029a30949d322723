/* Builds the mesh of the ground, in chunks that are culled one by one. */
#include "render/world/terrain_mesh.h"

#include "render/lighting.h"
#include "render/world/palette.h"
#include "stage/extent.h"

#include <stdlib.h>

enum { CHUNK_INDICES = 3 * 32 };

void ph_terrain_mesh_free(ph_terrain_mesh *ground)
{
    ph_geometry_free(&ground->geometry);
    free(ground->chunks);
    free(ground->trees);
}

/* Whether the ragged edges in ground.glsl can bring no rock, snow or sand to a vertex. */
static bool is_soil(const ph_landscape *landscape, const ph_vertex *vertex)
{
    float height = vertex->position.y;
    return vertex->normal.y > (landscape->biome == PH_CANYON ? 0.98F : 0.82F) &&
           height + vertex->uv.y < 50 &&
           (!landscape->water || height > landscape->water_level + 0.6F);
}

static bool is_of_kind(const ph_landscape *landscape, const ph_vertex corners[3],
                       ph_ground_kind kind)
{
    int sunk = 0;
    int grass = 0;
    int earth = 0;
    for (const ph_vertex *vertex = corners; vertex < corners + 3; vertex++) {
        sunk += landscape->water && vertex->position.y < landscape->water_level;
        grass += is_soil(landscape, vertex) && vertex->uv.x < 0.27F;
        earth += is_soil(landscape, vertex) && vertex->uv.x > 0.68F;
    }
    bool plain = grass == 3 || earth == 3;
    return kind == PH_WET ? sunk > 0 : sunk < 3 && plain == (kind == PH_PLAIN);
}

static void measure_chunk(const ph_mesh_data *land, struct ph_terrain_chunk *chunk, float floor)
{
    ph_vec3 low = {INFINITY, INFINITY, INFINITY};
    ph_vec3 high = ph_times(low, -1);
    for (int i = chunk->first; i < chunk->first + chunk->count; i++) {
        ph_vec3 at = land->vertices[land->indices[i]].position;
        at.y = ph_max(at.y, floor);
        low = ph_least(low, at);
        high = ph_most(high, at);
    }
    if (chunk->kind == PH_WET)
        high.y = floor;
    chunk->reach = ph_times(ph_sub(high, low), 0.5F);
    chunk->bound = (ph_bound){ph_mix(low, high, 0.5F), ph_length(chunk->reach)};
}

/* Leans the normals of a triangle's corners towards its face. So the ground looks faceted, and most
 * of all on cliffs and far from the centre. */
static void make_faceted(const ph_landscape *landscape, ph_vertex corners[3])
{
    ph_vec3 a = corners[0].position;
    ph_vec3 face =
        ph_normalize(ph_cross(ph_sub(corners[1].position, a), ph_sub(corners[2].position, a)));
    for (ph_vertex *vertex = corners; vertex < corners + 3; vertex++) {
        float away =
            ph_distance(vertex->position, ph_v3(landscape->center.x, 0, landscape->center.y));
        float lean = ph_max(0.4F + 0.5F * ph_smoothstep(0.78F, 0.7F, face.y),
                            0.85F * ph_smoothstep(50, 190, away));
        vertex->normal = ph_normalize(ph_mix(vertex->normal, face, lean));
    }
}

/* Adds the triangle if it is of that kind. A dry one gets corners of its own. */
static void add_of_kind(const ph_landscape *landscape, ph_mesh_data *land,
                        const uint32_t indices[3], ph_ground_kind kind)
{
    ph_vertex corners[] = {land->vertices[indices[0]], land->vertices[indices[1]],
                           land->vertices[indices[2]]};
    if (kind != PH_WET)
        make_faceted(landscape, corners);
    if (!is_of_kind(landscape, corners, kind))
        return;
    if (kind == PH_WET) {
        ph_mesh_add_triangle(land, indices[0], indices[1], indices[2]);
        return;
    }
    uint32_t first = (uint32_t)land->vertex_count;
    for (int i = 0; i < 3; i++)
        ph_mesh_add_vertex(land, corners[i]);
    ph_mesh_add_triangle(land, first, first + 1, first + 2);
}

/* Replaces the land's triangles by those of each kind in turn. */
static void sort_into_chunks(ph_terrain_mesh *ground, const ph_landscape *landscape,
                             ph_mesh_data *land)
{
    ph_mesh_data whole = *land;
    land->indices = NULL;
    land->index_count = land->index_capacity = 0;
    for (ph_ground_kind kind = PH_MIXED; kind < PH_GROUND_KINDS; kind++) {
        int first = land->index_count;
        for (int i = 0; i < whole.index_count; i += 3)
            add_of_kind(landscape, land, &whole.indices[i], kind);
        ground->wet = land->index_count > first;
        for (; first < land->index_count; first += CHUNK_INDICES) {
            int left = land->index_count - first;
            struct ph_terrain_chunk chunk = {
                .first = first, .count = left < CHUNK_INDICES ? left : CHUNK_INDICES, .kind = kind};
            measure_chunk(land, &chunk, landscape->water ? landscape->water_level : -INFINITY);
            PH_RESERVE(ground->chunks, ground->chunk_capacity, ground->chunk_count + 1);
            ground->chunks[ground->chunk_count++] = chunk;
        }
    }
    free(whole.indices);
}

void ph_terrain_mesh_make(ph_terrain_mesh *ground, const ph_terrain *terrain)
{
    ground->chunk_count = ground->tree_count = 0;
    ph_mesh_data land = {0};
    for (int i = 0; i < terrain->point_count; i++) {
        const ph_ground_point *point = &terrain->points[i];
        ph_mesh_add_vertex(&land,
                           (ph_vertex){point->position, point->normal, {point->bareness, 0}});
    }
    for (int i = 0; i < terrain->index_count; i += 3)
        ph_mesh_add_triangle(&land, terrain->indices[i], terrain->indices[i + 1],
                             terrain->indices[i + 2]);
    ph_add_horizon(ground, terrain, &land);
    for (int i = 0; i < land.vertex_count; i++)
        land.vertices[i].color = ph_ground_color(&terrain->landscape, land.vertices[i].position);
    sort_into_chunks(ground, &terrain->landscape, &land);
    ph_geometry_upload(&ground->geometry, &land);
    ph_mesh_data_free(&land);
}

static ph_transform box_of(const struct ph_terrain_chunk *chunk)
{
    return ph_transform_make(chunk->bound.center, PH_NO_ROTATION, chunk->reach);
}

/* Chunks that follow each other and have the same lamps are one draw call. */
void ph_terrain_mesh_draw(ph_terrain_mesh *ground, ph_gpu *gpu, const ph_render_view *view,
                          ph_shader shader, ph_blend_mode blend_mode)
{
    ph_ground_kind kind = shader == PH_DRAW_GROUND         ? PH_MIXED
                          : shader == PH_DRAW_PLAIN_GROUND ? PH_PLAIN
                                                           : PH_WET;
    ph_material material = {&ground->geometry, .inside_out = view->mirrored, .lamps = UINT32_MAX};
    int first = 0;
    int end = 0;
    ph_geometry_bind(&ground->geometry, gpu);
    for (int i = 0; i < ground->chunk_count; i++) {
        const struct ph_terrain_chunk *chunk = &ground->chunks[i];
        if (chunk->kind != kind || !ph_view_sees_box(view, chunk->bound.center, chunk->reach))
            continue;
        unsigned lamps = ph_lamps_near(gpu, chunk->bound);
        if (chunk->first != end || lamps != material.lamps) {
            ph_draw_triangles(gpu, material, first, end - first, 1);
            first = chunk->first;
        }
        if (lamps != material.lamps)
            ph_gpu_use_variant(gpu, shader, blend_mode,
                               lamps >> gpu->soft_lamp_count ? PH_WITH_SHARP_LAMPS : 0U,
                               material.lamps = lamps);
        end = chunk->first + chunk->count;
    }
    ph_draw_triangles(gpu, material, first, end - first, 1);
}

ph_area ph_terrain_mesh_wet_area(const ph_terrain_mesh *ground, const ph_render_view *view)
{
    ph_area whole = {0, 0, view->width, view->height};
    ph_area wet = {0};
    for (int i = 0; i < ground->chunk_count; i++) {
        const struct ph_terrain_chunk *chunk = &ground->chunks[i];
        if (chunk->kind != PH_WET || !ph_view_sees_box(view, chunk->bound.center, chunk->reach))
            continue;
        ph_transform box = box_of(chunk);
        ph_area cover = whole;
        ph_view_cover(view, &box, &cover);
        wet = wet.width > 0 ? ph_area_around(wet, cover) : cover;
    }
    return ph_area_within(wet, whole);
}

void ph_terrain_mesh_draw_caster(ph_terrain_mesh *ground, ph_drawing *d)
{
    /* Sunk a little, so that hills cast shadows and gentle slopes do not shadow themselves. */
    ph_vec3 sunk = ph_times(d->gpu.uniforms.light.to_sun, -1.2F);
    ph_draw_instance instance = {ph_transform_make(sunk, PH_NO_ROTATION, ph_v3(1, 1, 1))};
    ph_batch_add(&d->batch, (ph_material){&ground->geometry}, &instance, false);
    ph_batch_draw(&d->batch, &d->gpu, PH_DRAW_CASTERS, PH_SOLID);
}
