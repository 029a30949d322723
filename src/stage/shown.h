/* What the renderer, the interface and the mixer read from a scene. */
#ifndef PLAYHOUSE_STAGE_SHOWN_H
#define PLAYHOUSE_STAGE_SHOWN_H

#include "cues.h"
#include "mesh_data.h"

#include <playhouse/camera.h>
#include <playhouse/effects.h>
#include <playhouse/light.h>

/* Format-1 replays hash the bits of positions. After this call, an action that a callback stops
 * part way through a step leaves its node where those replays expect it. */
void ph_scene_keep_format1_timing(ph_scene *scene);

/* In all of these, `blend` is 0 for the scene before its latest step and 1 for the scene after. */

/* Makes ph_position and the other pose getters answer for this blend, so that what a `ui` callback
 * paints lands on the nodes as they are drawn. Set it back to 1 before the game runs again. */
void ph_scene_set_getter_blend(ph_scene *scene, float blend);

/* A texture is read at uv * tiling + offset. A tiling of 0, 0 means 1, 1. */
typedef struct ph_uv_transform {
    ph_vec2 tiling, offset;
} ph_uv_transform;

/* A mesh that bones have moved ("skinning"), in the space of its node. */
typedef struct ph_skin_pose {
    ph_vec3 low, high; /* the box around it */
    /* Its triangles at a level of detail. They last until `scratch` is used again or freed. */
    ph_mesh_data (*build)(const struct ph_skin_pose *pose, int level, ph_mesh_data *scratch);
    struct ph_mesh_variant *mesh;
    const ph_transform *joints;
} ph_skin_pose;

/* A node with a mesh that is not hidden. */
typedef struct ph_visual {
    ph_transform world;
    const ph_mesh *mesh;
    const ph_texture *texture;
    ph_color color;
    float glow;
    unsigned style;
    ph_color emission;
    ph_uv_transform uv;
    const ph_skin_pose *skin; /* if not NULL, it is drawn in place of the mesh's own triangles */
} ph_visual;

/* Copies, which are valid until the next call. */
ph_visual *ph_scene_visuals(ph_scene *scene, float blend, int *count);
/* Gives the lights that are not hidden, one by one, with `offset` and `direction` in the world.
 * Start with `*cursor` at 0. */
bool ph_scene_next_light(const ph_scene *scene, float blend, int *cursor, ph_light *light);
/* With its defaults filled in. */
ph_camera ph_scene_shown_camera(ph_scene *scene, float blend);
double ph_scene_shown_seconds(const ph_scene *scene, float blend);

typedef struct ph_bound {
    ph_vec3 center;
    float radius;
} ph_bound;

/* The spheres, in the world, around the colliders at or below `node` that share its owner and are
 * not hidden: where to look for a point to click. Returns how many it wrote. */
int ph_scene_bounds(ph_scene *scene, ph_node node, float blend, ph_bound *bounds, int capacity);

typedef void ph_tracer(void *user, ph_vec3 from, ph_vec3 to);
/* Gives the lines, in the world, of every collider that is not hidden; for a mesh, its box. */
void ph_scene_outlines(ph_scene *scene, float blend, ph_tracer *trace, void *user);

typedef struct ph_pool_counts {
    const char *name; /* its prefab's tag or name, or NULL */
    int live, created;
} ph_pool_counts;

/* The scene's factories, the latest first, by index from 0. */
bool ph_scene_pool_at(const ph_scene *scene, int index, ph_pool_counts *counts);

typedef struct ph_live_burst {
    ph_burst burst; /* with its defaults filled in */
    double born;    /* in scene seconds */
    uint32_t seed;
} ph_live_burst;

/* A point of a trail, and the fraction of its life that is over. */
typedef struct ph_trail_point {
    ph_vec3 position;
    float used;
} ph_trail_point;

enum { PH_TRAIL_POINTS = 48 };

typedef void ph_burst_drawer(void *user, const ph_live_burst *live, float age);
typedef void ph_trail_drawer(void *user, const ph_trail *trail, const ph_trail_point *points,
                             int count);

/* Emitters and trails are reached through these, so a game that starts none does not link them. */
typedef struct ph_effect_hooks {
    void (*show_particles)(ph_scene *scene, float blend, ph_particle kind, ph_burst_drawer *draw,
                           void *user);
    void (*show_trails)(ph_scene *scene, float blend, ph_trail_drawer *draw, void *user);
} ph_effect_hooks;

/* NULL until one is started. */
const ph_effect_hooks *ph_scene_effect_hooks(const ph_scene *scene);

typedef struct ph_live_text {
    char text[64];
    ph_vec3 position;
    ph_color color;
    double born;
} ph_live_text;

#define PH_FLOAT_TEXT_SECONDS 1.0F

/* These may include some that are already over. */
const ph_live_burst *ph_scene_bursts(ph_scene *scene, int *count);
const ph_live_text *ph_scene_texts(ph_scene *scene, int *count);
/* How far screen shake moves the picture, as a fraction of its height. */
ph_vec2 ph_scene_shake(ph_scene *scene, float blend);

#endif
