/* Meshes and textures as the GPU holds them, each built when it is first needed. */
#ifndef PLAYHOUSE_RENDER_MODELS_H
#define PLAYHOUSE_RENDER_MODELS_H

#include "render/gpu.h"
#include "stage/mesh_data.h"

#include <playhouse/table.h>

/* Triangles on the GPU. Start from {0}. */
typedef struct ph_geometry {
    GLuint buffers[2]; /* vertices and indices */
    ph_submesh *submeshes;
    int index_count, submesh_count, submesh_capacity;
    int group; /* where a batch last put it; only a hint */
} ph_geometry;

void ph_geometry_upload(ph_geometry *geometry, const ph_mesh_data *data);
/* Makes it the one that is drawn. */
void ph_geometry_bind(const ph_geometry *geometry, const ph_gpu *gpu);
void ph_geometry_free(ph_geometry *geometry);

typedef struct ph_gpu_mesh {
    const ph_mesh *mesh;
    ph_bound bound;
    ph_vec3 middle, reach;  /* the centre and half the size of its box */
    bool textured, blended; /* some submesh is */
    float edge;             /* the usual length of its triangles' sides; large ones count most */
    float errors[PH_MESH_LEVELS];
    int triangles[PH_MESH_LEVELS];
    ph_geometry levels[PH_MESH_LEVELS];
    ph_mesh_data kept[PH_MESH_LEVELS]; /* copies for the processor, made only for draping */
} ph_gpu_mesh;

/* Texels with at least this alpha are drawn as solid. */
#define PH_OPAQUE_ALPHA 0.99F

typedef struct ph_loaded_texture {
    GLuint name; /* 0 for none */
    bool solid;  /* some texels are opaque */
    bool holed;  /* some texels are not opaque */
    bool soft;   /* some texels are partly transparent */
} ph_loaded_texture;

typedef struct ph_models {
    ph_table cache;
    ph_mesh_data data;
    ph_geometry **posed; /* for skinned meshes, filled again in each frame */
    int posed_count, posed_capacity;
    unsigned unloads; /* see ph_unloaded_since */
} ph_models;

void ph_models_open(ph_models *models);
void ph_models_free(ph_models *models);
/* Drops what has been unloaded, and the last frame's skinned meshes. */
void ph_models_begin_frame(ph_models *models);
/* The pointer stays valid until the mesh is unloaded. */
ph_gpu_mesh *ph_model_of(ph_models *models, const ph_mesh *mesh);
ph_loaded_texture ph_texture_of(ph_models *models, const ph_texture *texture);

/* The coarsest level whose outline is off by under half a pixel, where a unit is `zoom` pixels. */
int ph_model_level(const ph_gpu_mesh *model, float zoom);
ph_geometry *ph_model_geometry(ph_models *models, ph_gpu_mesh *model, int level);
/* Skins a mesh and uploads it, for this frame. */
ph_geometry *ph_posed_geometry(ph_models *models, const ph_skin_pose *skin, int level);
const ph_mesh_data *ph_model_triangles(ph_gpu_mesh *model, int level);

#endif
