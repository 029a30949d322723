/* Runs a mesh's `build` function, or reads its file, and puts the parts together. */
#include "builder.h"
#include "stage/extent.h"
#include "stage/files/files.h"
#include "stage/files/obj.h"
#include "stage/model_hooks.h"

#include <playhouse/table.h>

#include <stdlib.h>

enum { DEEPEST = 32 };

static const float level_sides[PH_MESH_LEVELS] = {48, 32, 24, 16, 12, 10, 8, 6, 4};

uint32_t ph_builder_vertex(ph_builder *builder, ph_vec3 position, ph_vec3 normal, ph_vec2 uv)
{
    return ph_mesh_add_vertex(&builder->piece, (ph_vertex){position, normal, uv, PH_WHITE});
}

void ph_builder_triangle(ph_builder *builder, uint32_t a, uint32_t b, uint32_t c)
{
    ph_mesh_add_triangle(&builder->piece, a, b, c);
}

ph_placing ph_builder_enter(ph_builder *builder, const ph_part *part)
{
    ph_placing outer = builder->placing;
    if (!part)
        return outer;
    ph_vec3 scale = ph_is_zero(part->scale) ? ph_v3(1, 1, 1) : part->scale;
    ph_transform local = ph_transform_make(part->position, ph_quat_euler(part->rotation), scale);
    builder->placing = (ph_placing){.transform = ph_transform_mul(&outer.transform, &local),
                                    .color = part->color ? part->color : outer.color,
                                    .glowing = part->glowing || outer.glowing,
                                    .faceted = part->faceted || outer.faceted,
                                    .sides = part->sides > 0 ? part->sides : outer.sides};
    return outer;
}

/* Moves the piece's vertices into the mesh's space. Returns whether that mirrors them. */
static bool place(ph_mesh_data *piece, const ph_placing *placing)
{
    const ph_transform *t = &placing->transform;
    /* Cofactors keep normals perpendicular to the surface under any scale, a zero included. */
    ph_transform normals = {ph_cross(t->y, t->z), ph_cross(t->z, t->x), ph_cross(t->x, t->y)};
    bool mirrored = ph_dot(t->x, normals.x) < 0;
    for (int i = 0; i < piece->vertex_count; i++) {
        ph_vertex *vertex = &piece->vertices[i];
        vertex->position = ph_transform_point(t, vertex->position);
        ph_vec3 normal = ph_normalize(ph_transform_vector(&normals, vertex->normal));
        vertex->normal = ph_times(normal, mirrored ? -1 : 1);
        vertex->tinted = !placing->color;
        vertex->color =
            placing->color ? ph_color_tint(vertex->color, placing->color) : vertex->color;
        vertex->glowing |= placing->glowing;
    }
    return mirrored;
}

/* Shares a vertex with the previous facet where it can: the two halves of a flat quad do. */
static uint32_t facet_vertex(ph_mesh_data *mesh, int piece_start, ph_vertex vertex, ph_vec3 normal)
{
    for (int i = mesh->vertex_count - 1; i >= piece_start && i >= mesh->vertex_count - 4; i--) {
        const ph_vertex *recent = &mesh->vertices[i];
        if (ph_is_zero(ph_sub(recent->position, vertex.position)) && recent->uv.x == vertex.uv.x &&
            recent->color == vertex.color && ph_dot(recent->normal, normal) > 0.9999F)
            return (uint32_t)i;
    }
    vertex.normal = normal;
    return ph_mesh_add_vertex(mesh, vertex);
}

void ph_builder_commit(ph_builder *builder, float error)
{
    ph_mesh_data *mesh = builder->mesh;
    ph_mesh_data *piece = &builder->piece;
    bool mirrored = place(piece, &builder->placing);
    bool faceted = builder->placing.faceted;
    int start = mesh->vertex_count;
    for (int i = 0; i < piece->vertex_count && !faceted; i++)
        ph_mesh_add_vertex(mesh, piece->vertices[i]);
    ph_mesh_set_look(mesh, (ph_material_look){0});
    for (int i = 0, next = 0; i < piece->index_count; i += 3) {
        for (; next < piece->submesh_count && piece->submeshes[next].first_index == i; next++)
            ph_mesh_set_look(mesh, piece->submeshes[next].look);
        const uint32_t *given = &piece->indices[i];
        uint32_t corners[3] = {given[0], given[mirrored ? 2 : 1], given[mirrored ? 1 : 2]};
        ph_vec3 first = piece->vertices[corners[0]].position;
        ph_vec3 normal = ph_cross(ph_sub(piece->vertices[corners[1]].position, first),
                                  ph_sub(piece->vertices[corners[2]].position, first));
        if (ph_is_zero(normal))
            continue;
        for (int k = 0; k < 3; k++)
            corners[k] = faceted ? facet_vertex(mesh, start, piece->vertices[corners[k]],
                                                ph_normalize(normal))
                                 : corners[k] + (uint32_t)start;
        ph_mesh_add_triangle(mesh, corners[0], corners[1], corners[2]);
    }
    mesh->error = ph_max(mesh->error, error);
    piece->vertex_count = piece->index_count = piece->submesh_count = 0;
}

static void *read_mesh(const ph_asset *assets, const char *path, ph_error *error)
{
    ph_mesh_data *data = ph_alloc(1, sizeof *data);
    if (ph_obj_read(assets, path, data, error))
        return data;
    ph_mesh_data_free(data);
    free(data);
    return NULL;
}

static bool is_model(const ph_mesh *mesh)
{
    static const char *const endings[] = {".glb", ".gltf", ".fbx", ".model"};
    for (int i = 0; ph_linked_models && i < PH_COUNT(endings); i++)
        if (ph_has_ending(mesh->file, endings[i]))
            return true;
    return false;
}

bool ph_load_mesh(const ph_mesh *mesh, ph_error *error)
{
    if (!mesh || !mesh->build == !mesh->file)
        return ph_fail(error, "a mesh needs either .build or .file");
    if (mesh->file && is_model(mesh))
        return ph_linked_models->load(&(ph_model){mesh->file, mesh->assets}, error);
    return mesh->build || ph_file_once(read_mesh, mesh->assets, mesh->file, error);
}

void ph_unload_mesh(const ph_mesh *mesh)
{
    if (!mesh)
        return;
    ph_note_unload(mesh);
    if (mesh->file && is_model(mesh))
        ph_linked_models->unload(&(ph_model){mesh->file, mesh->assets});
    ph_mesh_data *data = ph_file_forget(read_mesh, mesh->assets, mesh->file);
    if (data)
        ph_mesh_data_free(data);
    free(data);
}

static void add_file(ph_builder *builder, const ph_mesh *mesh)
{
    const ph_mesh_data *file = ph_file_once(read_mesh, mesh->assets, mesh->file, NULL);
    if (!file)
        return;
    for (int i = 0; i < file->vertex_count; i++)
        ph_mesh_add_vertex(&builder->piece, file->vertices[i]);
    for (int i = 0; i < file->submesh_count; i++) {
        const ph_submesh *part = &file->submeshes[i];
        ph_mesh_set_look(&builder->piece, part->look);
        const uint32_t *corner = file->indices + part->first_index;
        for (int left = part->index_count; left > 0; left -= 3, corner += 3)
            ph_builder_triangle(builder, corner[0], corner[1], corner[2]);
    }
    ph_builder_commit(builder, 0);
}

void ph_add_part(ph_builder *builder, const ph_part *part)
{
    if (!part || !part->mesh || !part->mesh->build == !part->mesh->file) {
        ph_warn("a part needs a mesh, with either .build or .file");
        return;
    }
    if (builder->depth == DEEPEST && !builder->too_deep) {
        ph_warn("a mesh has parts more than %d deep: does it contain itself?", DEEPEST);
        builder->too_deep = true;
    }
    if (builder->too_deep)
        return;
    const void *user = builder->user;
    ph_placing outer = ph_builder_enter(builder, part);
    builder->user = part->mesh->user;
    builder->depth++;
    if (part->mesh->build)
        part->mesh->build(builder);
    else if (is_model(part->mesh))
        ph_linked_models->add_mesh(builder, part->mesh);
    else
        add_file(builder, part->mesh);
    builder->depth--;
    builder->user = user;
    builder->placing = outer;
}

const void *ph_builder_user(const ph_builder *builder) { return builder->user; }

float ph_builder_detail(const ph_builder *builder)
{
    *builder->detail_matters = true;
    return builder->detail;
}

static void find_bounds(ph_mesh_data *mesh)
{
    mesh->low = mesh->high = mesh->vertex_count ? mesh->vertices[0].position : ph_v3(0, 0, 0);
    for (int i = 0; i < mesh->vertex_count; i++) {
        mesh->low = ph_least(mesh->low, mesh->vertices[i].position);
        mesh->high = ph_most(mesh->high, mesh->vertices[i].position);
    }
    mesh->center = ph_mix(mesh->low, mesh->high, 0.5F);
    mesh->radius = 0;
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->radius = ph_max(mesh->radius, ph_distance(mesh->center, mesh->vertices[i].position));
}

static void build_once(ph_builder *builder, const ph_mesh *mesh)
{
    builder->mesh->vertex_count = builder->mesh->index_count = builder->mesh->submesh_count = 0;
    builder->mesh->error = 0;
    ph_add_part(builder, &(ph_part){mesh});
    ph_mesh_merge_looks(builder->mesh);
    find_bounds(builder->mesh);
}

void ph_mesh_build(const ph_mesh *mesh, int level, ph_mesh_data *data)
{
    bool detail_matters = false;
    ph_builder builder = {.mesh = data,
                          .placing = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
                          .tolerance = INFINITY,
                          .detail = 1,
                          .level = PH_MESH_LEVELS - 1,
                          .detail_matters = &detail_matters};
    /* Levels are relative to the mesh's size, which a first, coarsest run finds. */
    build_once(&builder, mesh);
    if (!builder.too_deep && (data->error > 0 || detail_matters)) {
        float half = ph_largest(ph_sub(data->high, data->low)) / 2;
        float sides = level_sides[level];
        builder.tolerance = half * (1 - ph_cos(PH_PI / sides));
        builder.level = level;
        builder.detail = sides / level_sides[0];
        build_once(&builder, mesh);
        if (detail_matters && level > 0)
            data->error = ph_max(data->error, builder.tolerance);
    }
    ph_mesh_data_free(&builder.piece);
}

/* ---- Checking files early ---- */

static bool checks_early;

void ph_check_files_early(void) { checks_early = true; }

bool ph_checks_files_early(void) { return checks_early; }

/* Any part of a mesh may be a file, so the mesh is built once. */
void ph_check_files(const ph_mesh *mesh, const ph_texture *texture)
{
    static ph_table checked = {sizeof(const ph_mesh *), sizeof(const ph_mesh *)};
    if (checks_early && texture && texture->file)
        ph_texture_from_file(texture->assets, texture->file, NULL);
    if (!checks_early || !mesh || ph_table_find(&checked, &mesh))
        return;
    ph_table_add(&checked, &mesh);
    ph_mesh_data data = {0};
    ph_mesh_build(mesh, PH_MESH_LEVELS - 1, &data);
    ph_mesh_data_free(&data);
}
