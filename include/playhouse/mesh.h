/* Meshes and textures are recipes that the renderer follows when it first draws them, so a game
 * without a window never pays for them. A recipe is known by its address: make it static.
 *
 *     static const ph_mesh ship = {.file = "ship.obj", .assets = game_assets};
 *     static const ph_texture rust = {.file = "rust.png", .assets = game_assets};
 *
 *     static void build_hat(ph_builder *b)
 *     {
 *         ph_add_part(b, &(ph_part){&ph_cylinder, .scale = {1.4F, 0.05F, 1.4F}});
 *         ph_add_part(b, &(ph_part){&ph_cone, .position = {0, 0.5F, 0}, .color = PH_BLACK});
 *     }
 *     static const ph_mesh hat = {.build = build_hat};
 *
 * A file is looked for among the embedded `assets` or, if those are left out, on disk, where it may
 * be 64 MiB at most. One that cannot be used is named on standard error with the cause. */
#ifndef PLAYHOUSE_MESH_H
#define PLAYHOUSE_MESH_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

typedef struct ph_builder ph_builder;

/* Has either `build` or `file`.
 *
 * Round shapes that `build` adds get fewer sides where they are small on the screen.
 *
 * A file is Wavefront OBJ, with y up, of up to a million triangles and 1,024 corners a face. Its
 * colours are those of its vertices, or else the `Kd` of the MTL file beside it, and the node's
 * colour tints them. For a picture, give the node a texture. Lines and curves are left out. */
typedef struct ph_mesh {
    void (*build)(ph_builder *builder);
    const void *user; /* for ph_builder_user */
    const char *file;
    const ph_asset *assets;
} ph_mesh;

/* A picture, with either `paint`, a function of (u, v) from 0 to 1, or a PNG or JPEG `file`. It is
 * 4,096 pixels along a side at most. */
typedef struct ph_texture {
    ph_color (*paint)(float u, float v);
    int size; /* pixels along a side when painted; default 128 */
    const char *file;
    const ph_asset *assets;
} ph_texture;

/* Optional: these read a recipe's file now, and say why if it cannot be used. */
bool ph_load_mesh(const ph_mesh *mesh, ph_error *error);
bool ph_load_texture(const ph_texture *texture, ph_error *error);

/* Primitives, centred and one unit across. The capsule is two tall; the plane is level. */
extern const ph_mesh ph_cube, ph_sphere, ph_capsule, ph_cylinder, ph_cone, ph_plane;

/* ---- For `build` functions ---- */

/* One piece of a mesh, and where it goes. Zero means the default. */
typedef struct ph_part {
    const ph_mesh *mesh; /* for ph_add_part */
    ph_vec3 position, rotation, scale;
    ph_color color; /* 0 takes the colour of the node that shows the mesh */
    bool glowing;   /* shines, whatever the light */
    bool faceted;   /* flat faces in place of smooth shading */
    int sides;      /* of a round shape, at most */
} ph_part;

/* Adds a copy of `part->mesh`. */
void ph_add_part(ph_builder *builder, const ph_part *part);
/* Spins an outline of (radius, y) points, given from bottom to top, about the y axis. A point given
 * twice makes a sharp edge. */
void ph_add_lathe(ph_builder *builder, const ph_part *part, const ph_vec2 *outline, int count);
/* A tube along a path whose radius goes from `first` to `last`: for tails, horns and branches. */
void ph_add_tube(ph_builder *builder, const ph_part *part, const ph_vec3 *path, int count,
                 float first, float last);
/* A level ring, or with `inner` 0 a disc, over `degrees` of the circle, clockwise from -z. */
void ph_add_ring(ph_builder *builder, const ph_part *part, float inner, float outer, float degrees);
/* A flat face, with its 3 to 1,024 corners anticlockwise as seen from the front. */
void ph_add_face(ph_builder *builder, const ph_part *part, const ph_vec3 *corners, int count);

/* The `user` of the mesh being built. */
const void *ph_builder_user(const ph_builder *builder);
/* 1 at full detail and less further away, so that a recipe can leave out small parts. */
float ph_builder_detail(const ph_builder *builder);

#endif
