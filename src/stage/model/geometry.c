/* Turns a model's meshes into triangles at a level of detail: rigid, or skinned on the processor.
 */
#include "models.h"
#include "stage/lanes.h"
#include "stage/mesh/builder.h"

#include <stdlib.h>

/* Appends one side of a surface, with only the vertices that the level uses. */
static void add_side(const ph_model_surface *surface, const ph_surface_level *level, bool back,
                     const ph_color *colors, ph_mesh_data *out, ph_influences *influences)
{
    uint32_t *numbers = ph_alloc((size_t)surface->vertex_count, sizeof *numbers); /* plus one */
    for (int i = 0; i < level->index_count; i += 3) {
        uint32_t corners[3];
        for (int k = 0; k < 3; k++) {
            uint32_t index = level->indices[i + (back ? 2 - k : k)];
            if (!numbers[index]) {
                ph_vertex vertex = surface->vertices[index];
                vertex.normal = ph_times(vertex.normal, back ? -1 : 1);
                vertex.color = colors ? colors[index] : vertex.color;
                if (influences)
                    influences[out->vertex_count] = surface->influences[index];
                numbers[index] = ph_mesh_add_vertex(out, vertex) + 1;
            }
            corners[k] = numbers[index] - 1;
        }
        ph_mesh_add_triangle(out, corners[0], corners[1], corners[2]);
    }
    free(numbers);
}

/* Returns the level's error. */
static float add_level(const ph_mesh_variant *variant, int level, ph_mesh_data *out,
                       ph_influences *influences)
{
    const ph_model_mesh *mesh = variant->source;
    float error = 0;
    for (int i = 0; i < mesh->surface_count; i++) {
        const ph_model_surface *s = &mesh->surfaces[i];
        const ph_color *colors = variant->baked ? s->baked : NULL;
        const ph_texture *texture =
            s->picture < 0 || colors ? NULL : mesh->model->pictures[s->picture].texture;
        ph_mesh_set_look(out, (ph_material_look){texture, s->flags & PH_SURFACE_SEE_THROUGH});
        if (s->flags & PH_SURFACE_TWO_SIDED)
            add_side(s, &s->levels[level], true, colors, out, influences);
        add_side(s, &s->levels[level], false, colors, out, influences);
        error = ph_max(error, s->levels[level].error);
    }
    return error;
}

static void add_rigid(ph_builder *builder, const ph_mesh_variant *variant)
{
    float error = add_level(variant, builder->level, &builder->piece, NULL);
    ph_builder_commit(builder, error * ph_largest_scale(&builder->placing.transform));
}

static void build_rigid(ph_builder *builder) { add_rigid(builder, ph_builder_user(builder)); }

/* ---- Boxes ---- */

void ph_model_box_join(ph_model_box *around, ph_model_box box, const ph_transform *transform)
{
    if (box.low.x > box.high.x)
        return;
    ph_vec3 half = ph_times(ph_sub(box.high, box.low), 0.5F);
    ph_vec3 middle = ph_transform_point(transform, ph_add(box.low, half));
    ph_transform widths = {ph_absolute(transform->x), ph_absolute(transform->y),
                           ph_absolute(transform->z)};
    half = ph_transform_vector(&widths, half);
    ph_model_box_add(around, ph_sub(middle, half));
    ph_model_box_add(around, ph_add(middle, half));
}

/* Returns where the vertex is in the model at rest. */
static ph_vec3 measure_vertex(ph_model_data *model, ph_model_mesh *mesh, ph_vec3 position,
                              const ph_influences *influences)
{
    ph_vec3 rest = {0};
    for (int k = 0; k < PH_INFLUENCES && influences->weights[k] > 0; k++) {
        ph_model_joint *joint = &mesh->joints[influences->joints[k]];
        ph_vec3 point = ph_transform_point(&joint->inverse_bind, position);
        ph_model_box_add(&joint->moved, point);
        /* A vertex between two bones is in both boxes, which leaves no gap. */
        if (k == 0 || influences->weights[k] > 0.3F)
            ph_model_box_add(&model->nodes[joint->node].skin, point);
        point = ph_transform_point(&model->nodes[joint->node].rest_in_model, point);
        rest = ph_add(rest, ph_times(point, influences->weights[k]));
    }
    return rest;
}

void ph_model_open_meshes(ph_model_data *model)
{
    for (int i = 0; i < model->node_count; i++)
        model->nodes[i].skin = PH_EMPTY_BOX;
    for (ph_model_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++) {
        mesh->baked = (ph_mesh_variant){{build_rigid, &mesh->baked}, mesh, true};
        mesh->textured = (ph_mesh_variant){{build_rigid, &mesh->textured}, mesh};
        mesh->model = model;
        mesh->box = PH_EMPTY_BOX;
        for (int i = 0; i < mesh->joint_count; i++)
            mesh->joints[i].moved = PH_EMPTY_BOX;
        for (const ph_model_surface *s = mesh->surfaces; s < mesh->surfaces + mesh->surface_count;
             s++)
            for (int i = 0; i < s->vertex_count; i++) {
                ph_vec3 at = s->vertices[i].position;
                ph_model_box_add(&mesh->box,
                                 s->influences ? measure_vertex(model, mesh, at, &s->influences[i])
                                               : at);
            }
    }
}

static void close_variant(ph_mesh_variant *variant)
{
    ph_unload_mesh(&variant->mesh);
    for (int level = 0; level < PH_MESH_LEVELS; level++) {
        ph_mesh_data_free(&variant->skinned[level].rest);
        free(variant->skinned[level].influences);
    }
}

void ph_model_close_meshes(ph_model_data *model)
{
    for (int i = 0; i < model->mesh_count; i++) {
        close_variant(&model->meshes[i].baked);
        close_variant(&model->meshes[i].textured);
    }
}

/* ---- Skinning ---- */

static const struct ph_skinned_level *skinned_level(ph_mesh_variant *variant, int index)
{
    struct ph_skinned_level *level = &variant->skinned[index];
    if (level->influences)
        return level;
    size_t most_vertices = 1;
    for (int i = 0; i < variant->source->surface_count; i++)
        most_vertices += 2 * (size_t)variant->source->surfaces[i].vertex_count;
    level->influences = ph_alloc(most_vertices, sizeof *level->influences);
    level->rest.error = add_level(variant, index, &level->rest, level->influences);
    ph_mesh_merge_looks(&level->rest);
    return level;
}

/* A ph_transform is read as four columns of four floats. The last float of each is not used. */
typedef struct columns {
    ph_four x, y, z, origin;
} columns;

static inline columns weighted(const ph_transform *joint, float weight)
{
    ph_four w = ph_four_of(weight);
    ph_four end = ph_four_at(&joint->z.z);
    return (columns){ph_four_at(&joint->x) * w, ph_four_at(&joint->y) * w,
                     ph_four_at(&joint->z) * w, PH_SHUFFLE(end, end, 1, 2, 3, 3) * w};
}

/* Linear blend skinning. The renderer makes the normals one unit long. */
static void skin(const struct ph_skinned_level *level, const ph_transform *joints, ph_vertex *out)
{
    for (int i = 0; i < level->rest.vertex_count; i++) {
        const ph_influences *by = &level->influences[i];
        columns m = weighted(&joints[by->joints[0]], by->weights[0]);
        for (int k = 1; k < PH_INFLUENCES && by->weights[k] > 0; k++) {
            columns more = weighted(&joints[by->joints[k]], by->weights[k]);
            m = (columns){m.x + more.x, m.y + more.y, m.z + more.z, m.origin + more.origin};
        }
        const ph_vertex *rest = &level->rest.vertices[i];
        ph_vec3 p = rest->position;
        ph_vec3 n = rest->normal;
        ph_four position = m.x * p.x + m.y * p.y + m.z * p.z + m.origin;
        ph_four normal = m.x * n.x + m.y * n.y + m.z * n.z;
        out[i] = *rest;
        memcpy(&out[i].position, &position, sizeof(ph_vec3));
        memcpy(&out[i].normal, &normal, sizeof(ph_vec3));
    }
}

static ph_mesh_data build_skinned(const ph_skin_pose *pose, int index, ph_mesh_data *scratch)
{
    const struct ph_skinned_level *level = skinned_level(pose->mesh, index);
    ph_mesh_data posed = level->rest;
    posed.vertices =
        PH_RESERVE(scratch->vertices, scratch->vertex_capacity, posed.vertex_count + 1);
    skin(level, pose->joints, posed.vertices);
    return posed;
}

ph_skin_pose ph_model_pose_skin(ph_mesh_variant *variant, ph_transform *joints)
{
    const ph_model_mesh *mesh = variant->source;
    /* A vertex is a weighted mean of points in its joints' boxes, so it is inside this box. */
    ph_model_box box = PH_EMPTY_BOX;
    for (int i = 0; i < mesh->joint_count; i++) {
        ph_model_box_join(&box, mesh->joints[i].moved, &joints[i]);
        joints[i] = ph_transform_mul(&joints[i], &mesh->joints[i].inverse_bind);
    }
    return (ph_skin_pose){box.low, box.high, build_skinned, variant, joints};
}

/* ---- A whole model as one mesh ---- */

/* The bones' rest pose need not be the one that the skin was bound in. */
static void add_skin_at_rest(ph_builder *builder, const ph_model_node *node, ph_model_mesh *mesh)
{
    ph_transform *joints = ph_alloc((size_t)mesh->joint_count, sizeof *joints);
    for (int i = 0; i < mesh->joint_count; i++)
        joints[i] = ph_transform_mul(&mesh->model->nodes[mesh->joints[i].node].rest_in_model,
                                     &mesh->joints[i].inverse_bind);
    float error = add_level(&mesh->textured, builder->level, &builder->piece, NULL);
    skin(skinned_level(&mesh->textured, builder->level), joints, builder->piece.vertices);
    ph_builder_commit(builder, error * ph_largest_scale(&node->rest_in_model) *
                                   ph_largest_scale(&builder->placing.transform));
    free(joints);
}

void ph_model_add_mesh(ph_builder *builder, const ph_mesh *mesh)
{
    const ph_loaded_model *model = ph_model_load(mesh->assets, mesh->file, NULL);
    ph_transform outer = builder->placing.transform;
    for (int i = 0; model && i < model->data.node_count; i++) {
        const ph_model_node *node = &model->data.nodes[i];
        ph_model_mesh *part = node->mesh < 0 ? NULL : &model->data.meshes[node->mesh];
        if (part && part->joint_count > 0) {
            add_skin_at_rest(builder, node, part);
        } else if (part) {
            builder->placing.transform = ph_transform_mul(&outer, &node->rest_in_model);
            add_rigid(builder, &part->textured);
            builder->placing.transform = outer;
        }
    }
}
