/* The steps of playhouse-import. Assimp reads the file, these fill a ph_model_data from its scene,
 * and write.c stores that. */
#ifndef PLAYHOUSE_IMPORT_IMPORTER_H
#define PLAYHOUSE_IMPORT_IMPORTER_H

#include "stage/files/files.h"
#include "stage/model/data.h"

#include <playhouse/table.h>

#include <assimp/scene.h>

typedef struct import_options {
    const char *path;
    const char *assets;      /* a folder whose pictures are named, and not copied; or NULL */
    const char **clips;      /* the only ones to keep, if `choose_clips` */
    const char **clip_files; /* named NAME@CLIP, with more clips for the same skeleton */
    int clip_count, clip_file_count;
    bool choose_clips, no_levels, one_sided;
} import_options;

/* What is known of a node besides its ph_model_node. */
typedef struct source_node {
    const struct aiNode *node;
    float unit;   /* how long one of the file's units is in the node's new space */
    int namesake; /* the next node with the same name, or -1 */
} source_node;

typedef enum alpha_use { ALPHA_KEPT, ALPHA_IGNORED, ALPHA_CUT } alpha_use;

typedef struct import_material {
    bool ready;
    int picture; /* or -1 */
    unsigned uv_set, flags;
    ph_transform uv_transform; /* from Assimp's uv to ours */
    float color[4];
    bool linear;  /* the colours are amounts of light, and not sRGB */
    bool blends;  /* the opacity of its colours counts */
    bool cut_out; /* its picture may have holes */
    bool clamps;  /* its picture does not repeat */
} import_material;

typedef struct importer {
    import_options options;
    const struct aiScene *scene;
    bool fbx;
    ph_model_data model;
    source_node *sources;
    import_material *materials;
    ph_image *images; /* of the model's pictures */
    ph_table nodes_by_name, pictures_by_name;
    const struct aiScene **clip_scenes; /* of `clip_files` */
    const char *reading;                /* the file that messages are about */
    ph_buffer notes;
    ph_error error;
} importer;

/* A vertex of one triangle. It has no unset padding, so that equal ones have equal bytes. */
typedef struct import_corner {
    ph_vertex vertex;
    ph_influences influences;
    ph_color baked; /* its colour times the picture's, if its triangle is baked; or else 0 */
} import_corner;

static inline ph_vec3 import_vector(struct aiVector3D v) { return ph_v3(v.x, v.y, v.z); }

static inline ph_transform import_matrix(const struct aiMatrix4x4 *m)
{
    return (ph_transform){
        {m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}, {m->a4, m->b4, m->c4}};
}

static inline bool import_is_usable(ph_vec3 v)
{
    return fabsf(v.x) + fabsf(v.y) + fabsf(v.z) < PH_MODEL_LARGEST_VALUE / 1000;
}

/* ---- source.c. A function that returns false has set `error`. ---- */
bool import_open(importer *im);
void import_close(importer *im);
/* Names something that is left out or changed. The same words are printed once. */
void import_note(importer *im, const char *format, ...) PH_PRINTF(2, 3);
/* A copy that lasts as long as the model. */
char *import_copy(importer *im, const char *bytes, size_t size);
/* A number or a text that the file states about itself. */
double import_setting(const importer *im, const char *key, double otherwise);
bool import_made_by(const importer *im, const char *program);
/* Turns "%20" and the like into characters. */
void import_unescape(char *uri);

/* ---- nodes.c ---- */
bool import_nodes(importer *im);
/* The node that a bone or a channel means by this name, or -1. Those in `taken`, which may be NULL,
 * are passed over. */
int import_find_node(importer *im, const char *name, const bool *taken);

/* ---- materials.c, pictures.c ---- */
const import_material *import_material_at(importer *im, unsigned index);
/* The index of the picture, or -1 with a note. */
int import_picture(importer *im, const char *name, alpha_use alpha, float cutoff);

/* ---- meshes.c, bake.c, surfaces.c ---- */
bool import_meshes(importer *im);
/* Sets `baked` for the triangles that look the same without their picture. */
void import_bake(const ph_image *image, import_corner *corners, int count);
/* Sets, for each triangle, whether its back can be seen: it is not part of a closed shape. */
void import_find_open(const import_corner *corners, int count, bool *open);
/* Joins equal corners, and makes the surface's vertices and levels of detail. */
void import_surface(importer *im, const ph_model_mesh *mesh, const import_corner *corners,
                    int count, ph_model_surface *surface);

/* ---- clips.c ---- */
enum { IMPORT_TIME_STEPS = 4800 }; /* a second; whole for all the usual frame rates */
bool import_clips(importer *im);

/* ---- write.c ---- */
void import_write(ph_model_data *model, ph_buffer *out);

#endif
