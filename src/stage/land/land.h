/* The data of a landscape, shared by the files that make it and search it.
 *
 * The ground is a binary triangle tree: a square is cut into two right-angled triangles, and each
 * is halved again and again where detail is needed. The leaves are what is drawn. The tree finds
 * the leaf under a point or along a ray. */
#ifndef PLAYHOUSE_STAGE_LAND_LAND_H
#define PLAYHOUSE_STAGE_LAND_LAND_H

#include "stage/terrain.h"

typedef struct ph_ground_node {
    uint32_t a, b, apex; /* points, anticlockwise from above; the right angle is at the apex */
    int halves;          /* index of the half at `a`; the half at `b` is next. 0 for a leaf */
    float lowest, highest;
} ph_ground_node;

typedef struct ph_land {
    ph_terrain terrain;    /* first, so that a pointer to it also points to the land */
    ph_ground_node *nodes; /* the first is the whole square, with `a` and `b` at opposite corners */
    int node_count, node_capacity, point_capacity, index_capacity, prop_capacity;
    bool making; /* the user's functions are being called */
    ph_buffer sky_folder;
} ph_land;

/* 0 in the clearing, rising to 1 some way beyond it. */
float ph_land_outside_clearing(const ph_landscape *landscape, float x, float z);
void ph_land_make_ground(ph_land *land);
void ph_land_scatter(ph_land *land);
/* The scene's land with its ground made, or NULL. */
ph_land *ph_scene_land(ph_scene *scene);
/* Where a ray first goes into the ground from above, or INFINITY. */
float ph_land_cast(const ph_land *land, ph_ray ray, ph_vec3 *normal);

#endif
