/* Draws the landscape and the static nodes into the cached background. Each frame then draws the
 * clouds and waves over it. */
#ifndef PLAYHOUSE_RENDER_WORLD_WORLD_H
#define PLAYHOUSE_RENDER_WORLD_WORLD_H

#include "render/draw_list.h"
#include "render/world/plants.h"
#include "render/world/sky.h"
#include "render/world/terrain_mesh.h"

/* Start from {0}. */
typedef struct ph_world {
    /* Each part is made again when the key of what it depends on changes. */
    uint64_t land_key, light_key, view_key, camera_key;
    ph_terrain_mesh ground;
    ph_sky sky;
    ph_undergrowth undergrowth;
    GLuint grain, large_grain, waves;
    ph_render_view sun;
    ph_target sun_map, mirror;

    bool changing; /* the background differed from the one before it */
    bool cached;   /* the background target holds it */
    int refined;   /* how many tiles of the background */
    int unshown;   /* frames until the latest of them is sure to be on the screen */

    ph_target animated; /* the background with clouds and waves */
    int turn;           /* 0 draws the waves again, and 1 the clouds */
} ph_world;

/* False if the driver cannot make the targets. */
bool ph_world_fit_targets(ph_world *world, const ph_drawing *d);
void ph_world_free(ph_world *world);
/* These return whether there was anything new to do. The first makes the ground and the sky: call
 * it before the frame's light is worked out. */
bool ph_world_load(ph_world *world, ph_drawing *d);
bool ph_world_draw_sun_map(ph_world *world, const ph_draw_list *list, ph_drawing *d);
/* Fills the canvas and the background. Only what has changed is drawn again. */
bool ph_world_draw(ph_world *world, const ph_draw_list *list, ph_drawing *d);

#endif
