/* The landscape's insides.
 *
 * The ground is a square cut into two right-angled triangles, each of which is halved again and
 * again where detail is needed. The leaves of that tree are what is drawn, and the tree itself
 * finds the leaf under a point or along a ray. */
#ifndef PLAYHOUSE_STAGE_LAND_LAND_H
#define PLAYHOUSE_STAGE_LAND_LAND_H

#include "stage/terrain.h"

typedef struct ph_patch {
    uint32_t a, b, apex; /* points, anticlockwise from above; the right angle is at the apex */
    int halves;          /* the half at `a`, which the half at `b` follows; 0 for a leaf */
    float lowest, highest;
} ph_patch;

typedef struct ph_land {
    ph_terrain terrain; /* first, so that a terrain leads back to its land */
    ph_patch *patches;  /* the first is the whole square, with `a` and `b` at opposite corners */
    int patch_count, patch_capacity, point_capacity, index_capacity, prop_capacity;
    bool described;
    ph_buffer sky_folder;
} ph_land;

/* 0 in the clearing, rising to 1 some way beyond it. */
float ph_land_wildness(const ph_landscape *landscape, float x, float z);
void ph_land_make_ground(ph_land *land);
void ph_land_scatter(ph_land *land);
/* The scene's land with its ground made, or NULL. */
ph_land *ph_scene_land(ph_scene *scene);
/* Where a ray first goes into the ground from above, or INFINITY. */
float ph_land_cast(const ph_land *land, ph_ray ray, ph_vec3 *normal);

#endif
