/* Imports the triangles and the skin of each node. Assimp has a mesh for each material; those of
 * one node become the surfaces of one mesh. */
#include "importer.h"

#include <playhouse/random.h>

#include <stdlib.h>

/* Lighter weights could not be stored. */
#define LEAST_WEIGHT (0.5F / 255)

static const unsigned surface_kinds[] = {0, PH_SURFACE_BAKED, PH_SURFACE_TWO_SIDED,
                                         PH_SURFACE_TWO_SIDED | PH_SURFACE_BAKED};

typedef struct mesh_maker {
    importer *im;
    int node;
    ph_model_mesh *mesh;
    ph_transform to_node; /* from Assimp's vertices to ours */
    import_corner *corners;
    int count, capacity;
} mesh_maker;

static ph_transform scaling(float by) { return (ph_transform){{by, 0, 0}, {0, by, 0}, {0, 0, by}}; }

static const struct aiMesh *part_of(const mesh_maker *m, unsigned index)
{
    return m->im->scene->mMeshes[m->im->sources[m->node].node->mMeshes[index]];
}

/* ---- Skin ---- */

/* From Assimp's vertices to the bone's new space. */
static ph_transform bind_of(const importer *im, const struct aiBone *bone, int node)
{
    ph_transform unit = scaling(im->sources[node].unit);
    ph_transform offset = import_matrix(&bone->mOffsetMatrix);
    return ph_transform_mul(&unit, &offset);
}

/* A skin's vertices may be in any space, since only its bones place them. They are moved into the
 * node's space, so that the mesh has its true size and place before any clip plays. */
static void find_space(mesh_maker *m, const struct aiBone *bone)
{
    const ph_model_node *nodes = m->im->model.nodes;
    int node = import_find_node(m->im, bone->mName.data, NULL);
    ph_transform to_node;
    if (node < 0 || !ph_transform_invert(&nodes[m->node].rest_in_model, &to_node))
        return;
    ph_transform bind = bind_of(m->im, bone, node);
    ph_transform to_model = ph_transform_mul(&nodes[node].rest_in_model, &bind);
    to_node = ph_transform_mul(&to_node, &to_model);
    if (ph_transform_invert(&to_node, &bind))
        m->to_node = to_node;
}

static uint16_t joint_for(mesh_maker *m, int node, ph_transform bind)
{
    ph_model_mesh *mesh = m->mesh;
    int index = 0;
    while (index < mesh->joint_count && mesh->joints[index].node != node)
        index++;
    ph_transform from_node = scaling(1);
    ph_transform_invert(&m->to_node, &from_node);
    if (index == mesh->joint_count)
        mesh->joints[mesh->joint_count++] =
            (ph_model_joint){node, ph_transform_mul(&bind, &from_node)};
    return (uint16_t)index;
}

/* Keeps the strongest, in order. Returns false if one had to go. */
static bool add_influence(ph_influences *all, uint16_t joint, float weight)
{
    bool room = all->weights[PH_INFLUENCES - 1] == 0;
    for (int k = 0; k < PH_INFLUENCES; k++) {
        if (weight <= all->weights[k])
            continue;
        ph_influences old = *all;
        all->joints[k] = joint;
        all->weights[k] = weight;
        joint = old.joints[k];
        weight = old.weights[k];
    }
    return room;
}

static void read_bone(mesh_maker *m, const struct aiMesh *part, const struct aiBone *bone,
                      ph_influences *all)
{
    int node = import_find_node(m->im, bone->mName.data, NULL);
    int joint = -1;
    for (unsigned i = 0; node >= 0 && i < bone->mNumWeights; i++) {
        struct aiVertexWeight w = bone->mWeights[i];
        if (!(w.mWeight > LEAST_WEIGHT && w.mWeight < 1e6F) || w.mVertexId >= part->mNumVertices)
            continue;
        joint = joint < 0 ? joint_for(m, node, bind_of(m->im, bone, node)) : joint;
        if (!add_influence(&all[w.mVertexId], (uint16_t)joint, w.mWeight))
            import_note(m->im, "left out: the weakest bones of vertices with more than 4");
    }
}

static ph_influences *read_skin(mesh_maker *m, const struct aiMesh *part)
{
    ph_influences *all = ph_alloc(part->mNumVertices + 1, sizeof *all);
    for (unsigned i = 0; i < part->mNumBones; i++)
        read_bone(m, part, part->mBones[i], all);
    for (unsigned i = 0; m->mesh->joints && i < part->mNumVertices; i++) {
        float *weights = all[i].weights;
        if (weights[0] == 0) /* with no bone, it stays with its node */
            add_influence(&all[i], joint_for(m, m->node, m->to_node), 1);
        float sum = weights[0] + weights[1] + weights[2] + weights[3];
        for (int k = 0; k < PH_INFLUENCES; k++)
            weights[k] = roundf(255 * weights[k] / sum) / 255;
    }
    return all;
}

static void prepare_skin(mesh_maker *m, unsigned parts)
{
    const struct aiBone *strongest = NULL;
    int bones = 0;
    for (unsigned i = 0; i < parts; i++)
        for (unsigned k = 0; k < part_of(m, i)->mNumBones; k++, bones++) {
            const struct aiBone *bone = part_of(m, i)->mBones[k];
            strongest = !strongest || bone->mNumWeights > strongest->mNumWeights ? bone : strongest;
        }
    if (!strongest)
        return;
    m->mesh->joints = ph_model_alloc(&m->im->model, bones + 1, sizeof *m->mesh->joints);
    find_space(m, strongest);
}

/* ---- Triangles ---- */

static ph_color color_at(const struct aiMesh *part, unsigned index, const import_material *material)
{
    struct aiColor4D own =
        part->mColors[0] ? part->mColors[0][index] : (struct aiColor4D){1, 1, 1, 1};
    float channels[] = {own.r, own.g, own.b, own.a};
    ph_color color = 0;
    for (int i = 0; i < 4; i++) {
        float c = ph_clamp(channels[i] * material->color[i], 0, 1);
        if (i < 3 && material->linear)
            c = c <= 0.0031308F ? 12.92F * c : 1.055F * powf(c, 1 / 2.4F) - 0.055F;
        color = color << 8U | (ph_color)lroundf(i == 3 && !material->blends ? 255 : 255 * c);
    }
    return color;
}

static ph_vec2 uv_at(importer *im, const struct aiMesh *part, unsigned index,
                     const import_material *material)
{
    unsigned set = material->uv_set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? material->uv_set : 0;
    const struct aiVector3D *all = part->mTextureCoords[part->mTextureCoords[set] ? set : 0];
    if (!all)
        return ph_v2(0, 0);
    ph_vec3 uv = {all[index].x, 1 - all[index].y};
    if (material->picture >= 0)
        uv = ph_transform_point(&material->uv_transform, ph_v3(all[index].x, all[index].y, 0));
    if (material->clamps && ph_max(fabsf(uv.x - 0.5F), fabsf(uv.y - 0.5F)) > 0.51F)
        import_note(im, "left out: the clamping or mirroring of a picture; it repeats");
    return import_is_usable(uv) ? ph_v2(uv.x, uv.y) : ph_v2(0, 0);
}

/* Rounded as the file will hold it, so that more vertices are equal. Adding 0 turns -0 into 0. */
static ph_vec3 rounded_normal(ph_vec3 n)
{
    n = ph_times(ph_normalize(n), 127);
    return ph_v3(roundf(n.x) / 127 + 0, roundf(n.y) / 127 + 0, roundf(n.z) / 127 + 0);
}

static void add_triangle(mesh_maker *m, const struct aiMesh *part, const unsigned *indices,
                         const ph_influences *influences)
{
    const ph_transform *t = &m->to_node;
    ph_transform normals = {ph_cross(t->y, t->z), ph_cross(t->z, t->x), ph_cross(t->x, t->y)};
    bool mirrored = ph_dot(t->x, normals.x) < 0;
    unsigned order[] = {indices[0], indices[mirrored ? 2 : 1], indices[mirrored ? 1 : 2]};
    ph_vec3 at[3];
    for (int k = 0; k < 3; k++) {
        bool exists = order[k] < part->mNumVertices;
        at[k] = exists ? ph_transform_point(t, import_vector(part->mVertices[order[k]])) : t->x;
        if (!exists || !import_is_usable(at[k])) {
            import_note(m->im,
                        "left out: triangles with a corner that is missing, infinite or NaN");
            return;
        }
    }
    const import_material *material = import_material_at(m->im, part->mMaterialIndex);
    ph_vec3 flat = ph_cross(ph_normalize(ph_sub(at[1], at[0])), ph_normalize(ph_sub(at[2], at[0])));
    PH_RESERVE(m->corners, m->capacity, m->count + 3);
    for (int k = 0; k < 3; k++) {
        ph_vec3 given = part->mNormals ? import_vector(part->mNormals[order[k]]) : ph_v3(0, 0, 0);
        ph_vec3 normal = ph_transform_vector(&normals, ph_times(given, mirrored ? -1 : 1));
        import_corner *corner = &m->corners[m->count++];
        corner->vertex.position = ph_add(at[k], ph_v3(0, 0, 0));
        corner->vertex.normal = rounded_normal(isnormal(ph_length(normal)) ? normal : flat);
        corner->vertex.uv = uv_at(m->im, part, order[k], material);
        corner->vertex.color = color_at(part, order[k], material);
        corner->influences = influences[order[k]];
    }
}

static void add_part(mesh_maker *m, const struct aiMesh *part)
{
    if (part->mNumAnimMeshes > 0)
        import_note(m->im, "left out: the morph targets of %s", m->im->model.nodes[m->node].name);
    ph_influences *influences = read_skin(m, part);
    for (unsigned i = 0; part->mVertices && i < part->mNumFaces; i++)
        if (part->mFaces[i].mNumIndices == 3)
            add_triangle(m, part, part->mFaces[i].mIndices, influences);
        else
            import_note(m->im, "left out: points and lines");
    free(influences);
}

/* Exporters mark most materials as two-sided. Only the triangles whose backs can be seen need that,
 * so they become a surface of their own. So do those that are baked. */
static void add_surfaces(mesh_maker *m, const import_material *material, int first, int end,
                         const bool *open)
{
    if (material->picture >= 0 && !m->im->options.no_levels)
        import_bake(&m->im->images[material->picture], m->corners + first, end - first);
    import_corner *chosen = ph_alloc((size_t)(end - first) + 1, sizeof *chosen);
    for (int k = 0; k < PH_COUNT(surface_kinds); k++) {
        int count = 0;
        unsigned flags = (material->flags & ~(unsigned)PH_SURFACE_TWO_SIDED) | surface_kinds[k];
        for (int i = first; i < end; i++) {
            unsigned sides = open[i / 3] || material->cut_out ? PH_SURFACE_TWO_SIDED : 0;
            if (((material->flags & sides) | (m->corners[i].baked ? PH_SURFACE_BAKED : 0)) !=
                surface_kinds[k])
                continue;
            memcpy(&chosen[count++], &m->corners[i], sizeof *chosen);
            flags |= (m->corners[i].vertex.color & 0xFFU) < 0xFF ? PH_SURFACE_SEE_THROUGH : 0;
        }
        if (count == 0)
            continue;
        ph_model_surface *surface = &m->mesh->surfaces[m->mesh->surface_count++];
        *surface = (ph_model_surface){material->picture, flags};
        import_surface(m->im, m->mesh, chosen, count, surface);
    }
    free(chosen);
}

/* Returns false if the node has no triangles. */
static bool make_mesh(importer *im, int node, ph_model_mesh *mesh)
{
    unsigned parts = im->sources[node].node->mNumMeshes;
    *mesh = (ph_model_mesh){0};
    mesh_maker m = {im, node, mesh, scaling(im->sources[node].unit)};
    prepare_skin(&m, parts);
    int *firsts = ph_alloc(parts + 1, sizeof *firsts);
    for (unsigned i = 0; i < parts; i++) {
        add_part(&m, part_of(&m, i));
        firsts[i + 1] = m.count;
    }
    bool *open = ph_alloc((size_t)m.count / 3 + 1, sizeof *open);
    mesh->surfaces =
        ph_model_alloc(&im->model, PH_COUNT(surface_kinds) * (int)parts, sizeof *mesh->surfaces);
    bool searched = false;
    for (unsigned i = 0; i < parts && m.count > 0; i++) {
        const import_material *material = import_material_at(im, part_of(&m, i)->mMaterialIndex);
        if (material->flags & PH_SURFACE_TWO_SIDED && !searched)
            import_find_open(m.corners, m.count, open);
        searched |= material->flags & PH_SURFACE_TWO_SIDED;
        add_surfaces(&m, material, firsts[i], firsts[i + 1], open);
    }
    free(open);
    free(firsts);
    free(m.corners);
    return m.count > 0;
}

static bool check_size(importer *im)
{
    uint64_t faces = 0;
    for (int i = 0; i < im->model.node_count; i++) {
        const struct aiNode *node = im->sources[i].node;
        for (unsigned k = 0; k < node->mNumMeshes; k++) {
            if (node->mMeshes[k] >= im->scene->mNumMeshes)
                return ph_fail(&im->error, "the mesh of the node %s is missing", node->mName.data);
            faces += im->scene->mMeshes[node->mMeshes[k]]->mNumFaces;
        }
    }
    return faces <= PH_MODEL_MOST_TRIANGLES ||
           ph_fail(&im->error, "it has %llu triangles, and the limit is %d",
                   (unsigned long long)faces, PH_MODEL_MOST_TRIANGLES);
}

bool import_meshes(importer *im)
{
    typedef struct shared {
        uint64_t key;
        int mesh;
    } shared;
    if (!check_size(im))
        return false;
    ph_model_data *model = &im->model;
    model->meshes = ph_model_alloc(model, model->node_count, sizeof *model->meshes);
    ph_table rigid = PH_TABLE_OF(shared);
    for (int i = 0; i < model->node_count; i++) {
        const source_node *source = &im->sources[i];
        if (source->node->mNumMeshes == 0)
            continue;
        uint64_t key = ph_hash(PH_HASH_START, &source->unit, sizeof source->unit);
        key = ph_hash(key, source->node->mMeshes, source->node->mNumMeshes * sizeof(unsigned));
        const shared *known = ph_table_find(&rigid, &key);
        if (known) {
            model->nodes[i].mesh = known->mesh;
        } else if (make_mesh(im, i, &model->meshes[model->mesh_count])) {
            if (model->meshes[model->mesh_count].joint_count == 0)
                ((shared *)ph_table_add(&rigid, &key))->mesh = model->mesh_count;
            model->nodes[i].mesh = model->mesh_count++;
        }
    }
    ph_table_free(&rigid);
    return model->mesh_count > 0 || ph_fail(&im->error, "it has no triangles that can be drawn");
}
