/* Imports the tree of nodes, in metres and with y up. */
#include "importer.h"

#include <playhouse/random.h>

#include <assimp/cimport.h>

typedef struct named_node {
    uint64_t key;
    int first;
} named_node;

static uint64_t hash_of(const char *name) { return ph_hash(PH_HASH_START, name, strlen(name)); }

/* An FBX file states which of its axes are right, up and front, and its unit in centimetres. */
static struct aiMatrix4x4 fbx_axes(const importer *im)
{
    static const char *const keys[][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    double unit = import_setting(im, "UnitScaleFactor", 1) / 100;
    unit = unit > 0 ? unit : 0.01;
    float rows[3][3] = {0};
    unsigned used = 0;
    for (int i = 0; i < 3; i++) {
        double stated = import_setting(im, keys[i][0], i);
        int axis = stated >= 0 && stated <= 2 ? (int)stated : i;
        rows[i][axis] = (float)(import_setting(im, keys[i][1], 1) < 0 ? -unit : unit);
        used |= 1U << (unsigned)axis;
    }
    for (int i = 0; i < 9 && used != 7; i++)
        rows[i / 3][i % 3] = i % 4 == 0 ? (float)unit : 0;
    return (struct aiMatrix4x4){
        rows[0][0], rows[0][1], rows[0][2], 0, rows[1][0], rows[1][1], rows[1][2], 0,
        rows[2][0], rows[2][1], rows[2][2], 0, 0,          0,          0,          1};
}

static bool is_near(float value, float wanted) { return fabsf(value - wanted) < wanted / 1000; }

/* Exporters change between centimetres and metres by giving a node a scale of 100 or 0.01. A sword
 * that is put in a hand would inherit that, so the scale is moved into the vertices. */
static float unit_in(ph_vec3 scale, bool fbx_root)
{
    float size = fabsf(scale.x);
    bool even = is_near(fabsf(scale.y), size) && is_near(fabsf(scale.z), size);
    return even && (fbx_root || is_near(size, 100) || is_near(size, 0.01F)) ? size : 1;
}

static bool pose_node(importer *im, int index)
{
    ph_model_node *node = &im->model.nodes[index];
    source_node *source = &im->sources[index];
    bool fbx_root = im->fbx && index == 0;
    struct aiMatrix4x4 matrix = fbx_root ? fbx_axes(im) : source->node->mTransformation;
    struct aiVector3D scale;
    struct aiVector3D position;
    struct aiQuaternion q;
    aiDecomposeMatrix(&matrix, &scale, &q, &position);
    float outer = node->parent < 0 ? 1 : im->sources[node->parent].unit;
    float own = unit_in(import_vector(scale), fbx_root);
    source->unit = outer * own;
    ph_vec3 p = ph_times(import_vector(position), outer);
    ph_vec3 s = {scale.x / own, scale.y / own, scale.z / own};
    if (!import_is_usable(p) || !import_is_usable(s))
        return ph_fail(&im->error, "the node %s has a number that is too large, or NaN",
                       node->name);
    /* With a scale of zero, a matrix has no rotation to find. */
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    ph_quat rotation = {q.x / length, q.y / length, q.z / length, q.w / length};
    node->rest = (ph_local_pose){
        {{p.x, p.y, p.z}, isnormal(length) ? rotation : PH_NO_ROTATION, {s.x, s.y, s.z}}};
    ph_model_place_node(&im->model, node);
    return true;
}

bool import_nodes(importer *im)
{
    ph_model_data *model = &im->model;
    int capacity = 0;
    PH_RESERVE(im->sources, capacity, 1)[0].node = im->scene->mRootNode;
    model->node_count = 1;
    for (int i = 0; i < model->node_count; i++) {
        const struct aiNode *node = im->sources[i].node;
        if (node->mNumChildren > (unsigned)(PH_MODEL_MOST_NODES - model->node_count))
            return ph_fail(&im->error, "the limit is %d nodes", PH_MODEL_MOST_NODES);
        PH_RESERVE(im->sources, capacity, model->node_count + (int)node->mNumChildren);
        for (unsigned child = 0; child < node->mNumChildren; child++)
            im->sources[model->node_count++].node = node->mChildren[child];
    }
    model->nodes = ph_model_alloc(model, model->node_count, sizeof *model->nodes);
    model->nodes[0].parent = -1;
    for (int i = 0, next = 1; i < model->node_count; i++) {
        const struct aiNode *node = im->sources[i].node;
        for (unsigned child = 0; child < node->mNumChildren; child++)
            model->nodes[next++].parent = i;
        model->nodes[i].name = import_copy(im, node->mName.data, strlen(node->mName.data));
        model->nodes[i].mesh = -1;
        if (!pose_node(im, i))
            return false;
    }
    im->nodes_by_name = PH_TABLE_OF(named_node);
    for (int i = model->node_count - 1; i >= 0; i--) {
        uint64_t hash = hash_of(model->nodes[i].name);
        const named_node *later = ph_table_find(&im->nodes_by_name, &hash);
        im->sources[i].namesake = later ? later->first : -1;
        ((named_node *)ph_table_add(&im->nodes_by_name, &hash))->first = i;
    }
    return true;
}

/* Assimp gives only the name. Where a bone and a mesh share one, as "Head" often is, the bone is
 * meant. */
int import_find_node(importer *im, const char *name, const bool *taken)
{
    const named_node *named = ph_table_find(&im->nodes_by_name, &(uint64_t){hash_of(name)});
    int best = -1;
    for (int i = named ? named->first : -1; i >= 0; i = im->sources[i].namesake) {
        if (taken && taken[i])
            continue;
        bool bone = im->sources[i].node->mNumMeshes == 0;
        if (best >= 0 && bone == (im->sources[best].node->mNumMeshes == 0)) {
            import_note(im, "several nodes are called %s, so the wrong one may move", name);
            break;
        }
        best = best < 0 || bone ? i : best;
    }
    return best;
}
