/* What the files of this folder share: loaded models, and their spawned copies. */
#ifndef PLAYHOUSE_STAGE_MODEL_MODELS_H
#define PLAYHOUSE_STAGE_MODEL_MODELS_H

#include "data.h"
#include "stage/extent.h"
#include "stage/model_hooks.h"
#include "stage/stage.h"

#include <playhouse/model.h>

typedef struct ph_loaded_model {
    ph_model_data data;
    const char *file;
    int users;                       /* its instances, and the cache of files */
    bool names_checked;              /* those of ph_model's `hidden` */
    struct ph_model_instance *spare; /* a list of instances to use again */
    ph_local_pose *poses[2];         /* by node; working space for clips */
} ph_loaded_model;

/* One node of an instance. */
typedef struct ph_model_part {
    struct ph_model_instance *instance;
    ph_node node;
    ph_skin_pose skin;
} ph_model_part;

/* A clip that is playing, or fading out. */
typedef struct ph_clip_layer {
    const ph_model_clip *clip;
    ph_motion_clip span; /* what its action plays; the recipe in it may be gone */
    const ph_run_state *run;
    ph_running handle;
    double rate, offset;
    ph_time fade;
    ph_time played; /* how long it had played when it was last shown, or was taken over */
    bool loop;
    bool stopped; /* its action was paused or over when it was taken over */
} ph_clip_layer;

enum { PH_CLIP_LAYERS = 6 };

/* A spawned model. It lasts as long as any of its nodes. */
typedef struct ph_model_instance {
    struct ph_model_instance *next_spare;
    ph_loaded_model *model;
    int live;                             /* nodes */
    ph_transform *joints;                 /* as the latest frame shows them */
    ph_clip_layer layers[PH_CLIP_LAYERS]; /* the newest last */
    int layer_count;
    uint32_t turn;     /* counts the clips that have begun */
    bool posed;        /* by any clip */
    ph_running single; /* the latest run with a clip that does not loop, and when it was made */
    ph_time single_at;
    ph_model_part root, parts[];
} ph_model_instance;

#define PH_EMPTY_BOX \
    ((ph_model_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline void ph_model_box_add(ph_model_box *box, ph_vec3 point)
{
    *box = (ph_model_box){ph_least(box->low, point), ph_most(box->high, point)};
}

/* ---- load.c ---- */
/* NULL if the file cannot be used. Without `error`, the cause is reported. */
ph_loaded_model *ph_model_load(const ph_asset *assets, const char *file, ph_error *error);
void ph_model_release(ph_loaded_model *model);

/* ---- geometry.c ---- */
/* Makes the meshes of a model that was just read ready for use, and measures them. */
void ph_model_open_meshes(ph_model_data *model);
void ph_model_close_meshes(ph_model_data *model);
void ph_model_add_mesh(ph_builder *builder, const ph_mesh *mesh);
/* Adds the box, moved by the transform, to `around`. */
void ph_model_box_join(ph_model_box *around, ph_model_box box, const ph_transform *transform);
/* The pose of a mesh whose joints, in its own space, are at `joints`. It changes them. */
ph_skin_pose ph_model_pose_skin(ph_mesh_variant *variant, ph_transform *joints);

/* ---- instance.c ---- */
void ph_model_spawn(ph_scene *scene, uint32_t slot, const ph_prefab *prefab);
void ph_model_release_part(ph_model_part *part);
void ph_model_show_part(ph_scene *scene, ph_model_part *part, float blend, ph_visual *visual);

/* ---- clips.c ---- */
void ph_model_prepare_run(ph_scene *scene, const ph_run_state *run);
bool ph_model_plan_clip(ph_scene *scene, ph_node node, ph_motion *motion);
void ph_model_begin_clip(ph_scene *scene, ph_action_track *track);

#endif
