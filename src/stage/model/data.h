/* A model in memory, and the file that playhouse-import writes for it.
 *
 * The file is PH_MODEL_MAGIC, then the version as a number, then four lists:
 *
 *     pictures   name, bytes; with no bytes, the name is that of an asset
 *     nodes      name, parent + 1, mesh + 1, position, rotation, scale
 *     meshes     list of joints: node, inverse bind matrix
 *                list of surfaces: picture + 1, flags, vertex count, columns of the position,
 *                    normal, uv, colour, baked colour if flagged, and with joints of 4 joints and
 *                    4 weights; then for each level its triangle count (0 repeats the level
 *                    before), error and indices
 *     clips      name, seconds, list of channels: node, property, key count, columns of the times
 *                    and of 4 values
 *
 * A number is unsigned LEB128, and a float is 4 bytes, little-endian. A list, a name or bytes begin
 * with their count. A column is a float `step` and then each row's difference from the row before,
 * in steps and zigzag-coded; with a step of 0, it is one float for all its rows. An index is a
 * number: below PH_RECENT_INDICES it repeats the index that many places before the last one, and
 * otherwise the rest of it is its difference from the last index that was not a repeat. */
#ifndef PLAYHOUSE_STAGE_MODEL_DATA_H
#define PLAYHOUSE_STAGE_MODEL_DATA_H

#include "stage/mesh_data.h"

#define PH_MODEL_MAGIC "PHMODEL"
#define PH_MODEL_LARGEST_VALUE 1e12F

enum {
    PH_MODEL_VERSION = 1,
    PH_MODEL_MOST_NODES = 50000,
    PH_MODEL_MOST_TRIANGLES = 2000000, /* a mesh counts once for each node that shows it */
    PH_INFLUENCES = 4,
    PH_RECENT_INDICES = 32
};

/* The joints that move a vertex, the strongest first. The weights add up to 1. */
typedef struct ph_influences {
    uint16_t joints[PH_INFLUENCES];
    float weights[PH_INFLUENCES];
} ph_influences;

typedef struct ph_surface_level {
    uint32_t *indices;
    int index_count;
    float error; /* as ph_mesh_data's */
} ph_surface_level;

enum {
    PH_SURFACE_SEE_THROUGH = 1,
    PH_SURFACE_TWO_SIDED = 2,
    PH_SURFACE_GLOWING = 4,
    PH_SURFACE_BAKED = 8 /* it looks the same with its `baked` colours and no picture */
};

/* Triangles of one material. */
typedef struct ph_model_surface {
    int picture; /* or -1 */
    unsigned flags;
    ph_vertex *vertices;
    ph_influences *influences; /* NULL in a rigid mesh */
    ph_color *baked;
    int vertex_count;
    ph_surface_level levels[PH_MESH_LEVELS];
} ph_model_surface;

typedef struct ph_model_box {
    ph_vec3 low, high;
} ph_model_box;

typedef struct ph_model_joint {
    int node;
    ph_transform inverse_bind; /* from the mesh's space to the node's */
    ph_model_box moved;        /* around the vertices that it moves, in the node's space */
} ph_model_joint;

/* One way to draw a model's mesh. */
typedef struct ph_mesh_variant {
    ph_mesh mesh; /* it builds the rest pose */
    const struct ph_model_mesh *source;
    bool baked;
    struct ph_skinned_level {
        ph_mesh_data rest;
        ph_influences *influences;
    } skinned[PH_MESH_LEVELS]; /* each is made when it is first drawn */
} ph_mesh_variant;

typedef struct ph_model_mesh {
    ph_model_surface *surfaces;
    ph_model_joint *joints;
    int surface_count, joint_count;

    /* The rest is not in the file. */
    const struct ph_model_data *model;
    ph_model_box box; /* at rest; in the model's space if it is skinned, and else in its own */
    ph_mesh_variant baked, textured; /* the second is for a node that changes its texture */
} ph_model_mesh;

typedef enum ph_pose_part { PH_POSE_POSITION, PH_POSE_ROTATION, PH_POSE_SCALE } ph_pose_part;

/* By ph_pose_part. A position or a scale has a `w` of 0. */
typedef struct ph_local_pose {
    ph_quat parts[3];
} ph_local_pose;

typedef struct ph_model_node {
    const char *name;
    int parent, mesh; /* or -1; a parent comes before its children */
    ph_local_pose rest;

    /* The rest is not in the file. */
    ph_transform rest_in_model;
    unsigned animated; /* a bit for each ph_pose_part that some clip changes */
    int first_joint;   /* of its mesh, among the joints of all nodes */
    ph_model_box skin; /* around the vertices that follow it most; empty if low > high */
} ph_model_node;

typedef struct ph_clip_channel {
    int node, key_count;
    ph_pose_part part;
    float *times;
    ph_quat *values;
} ph_clip_channel;

/* What has no channel is at rest. */
typedef struct ph_model_clip {
    const char *name;
    float seconds;
    ph_clip_channel *channels;
    int channel_count;
} ph_model_clip;

typedef struct ph_model_picture {
    const char *name, *bytes; /* a PNG or JPEG file */
    int size;
    const ph_texture *texture; /* not in the file */
} ph_model_picture;

/* Start from {0}. */
typedef struct ph_model_data {
    ph_model_picture *pictures;
    ph_model_node *nodes;
    ph_model_mesh *meshes;
    ph_model_clip *clips;
    int picture_count, node_count, mesh_count, clip_count;
    int joint_count; /* of all nodes together */
    void **blocks;   /* all the memory of the above */
    int block_count, block_capacity;
} ph_model_data;

/* Zeroed memory that is freed with the model. */
void *ph_model_alloc(ph_model_data *model, int count, size_t size) __attribute__((returns_nonnull));
/* The bytes may be anything. Free the model afterwards, also after a failure. */
bool ph_model_read(const char *bytes, size_t size, ph_model_data *model, ph_error *error);
void ph_model_data_free(ph_model_data *model);

static inline ph_vec3 ph_xyz(ph_quat value) { return ph_v3(value.x, value.y, value.z); }

static inline ph_transform ph_local_transform(const ph_local_pose *pose)
{
    return ph_transform_make(ph_xyz(pose->parts[PH_POSE_POSITION]), pose->parts[PH_POSE_ROTATION],
                             ph_xyz(pose->parts[PH_POSE_SCALE]));
}

/* Sets the node's `rest_in_model`, given its parent's. */
static inline void ph_model_place_node(const ph_model_data *model, ph_model_node *node)
{
    ph_transform local = ph_local_transform(&node->rest);
    node->rest_in_model = node->parent < 0
                              ? local
                              : ph_transform_mul(&model->nodes[node->parent].rest_in_model, &local);
}

/* Interpolates between two keys. */
static inline ph_quat ph_pose_part_mix(ph_pose_part part, ph_quat a, ph_quat b, float t)
{
    if (part == PH_POSE_ROTATION)
        return ph_quat_mix(a, b, t);
    return (ph_quat){ph_lerp(a.x, b.x, t), ph_lerp(a.y, b.y, t), ph_lerp(a.z, b.z, t), 0};
}

#endif
