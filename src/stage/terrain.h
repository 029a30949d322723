/* A scene's landscape as it was made: the triangles of the ground, and what stands on them. */
#ifndef PLAYHOUSE_STAGE_TERRAIN_H
#define PLAYHOUSE_STAGE_TERRAIN_H

#include <playhouse/landscape.h>
#include <playhouse/mesh.h>

typedef struct ph_ground_point {
    ph_vec3 position;
    ph_vec3 normal; /* averaged over the triangles that meet here */
    float bareness;
} ph_ground_point;

typedef enum ph_prop_kind {
    PH_PINE,
    PH_FAR_PINE, /* a simple one, for the hills beyond the square */
    PH_OAK,
    PH_POPLAR,
    PH_CACTUS,
    PH_PALM,
    PH_BOULDER, /* rocks start here; the kinds above are trees */
    PH_FLAT_ROCK,
    PH_PROP_KINDS
} ph_prop_kind;

/* What is drawn for each kind, and what rays hit. Leaves and stone take the prop's colour. */
extern const ph_mesh ph_prop_meshes[PH_PROP_KINDS];

typedef struct ph_prop {
    ph_prop_kind kind;
    ph_vec3 position; /* on the ground */
    float size;       /* scales the mesh, which is about one unit tall */
    float turn;       /* degrees about y */
    float shade;      /* 0 to 1, similar among neighbours; varies the colour */
} ph_prop;

ph_transform ph_prop_transform(const ph_prop *prop);

typedef struct ph_terrain {
    ph_landscape landscape; /* with its defaults filled in */
    uint64_t key;           /* equal for terrains that look the same, whatever their scenes */
    /* One mesh over the whole square, without cracks, in smaller triangles towards the centre.
     * These are exactly what ph_ground_height measures and rays hit. */
    ph_ground_point *points;
    uint32_t *indices; /* three a triangle, anticlockwise from above; neighbours lie together */
    int point_count, index_count;
    float lowest, highest;
    ph_prop *props;
    int prop_count;
} ph_terrain;

ph_color ph_scene_background(ph_scene *scene);
/* Makes the terrain at the first call. NULL without a landscape. */
const ph_terrain *ph_scene_terrain(ph_scene *scene);
/* The ground between its points. Outside the square it is as at the nearest edge. */
ph_ground_point ph_terrain_at(const ph_terrain *terrain, float x, float z);

enum { PH_SKY_FACES = 6 };

/* Reads one face of the sky box, in OpenGL's order, or reports why it cannot. Start with a zeroed
 * `face` and use it for all six, so that their sizes can be compared. Free its pixels each time. */
struct ph_image;
bool ph_sky_face_read(const ph_landscape *landscape, int index, struct ph_image *face);

#endif
