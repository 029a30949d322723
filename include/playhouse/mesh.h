/* Meshes and textures are recipes that the renderer builds when it first draws them, so a game
 * without a window never pays for them.
 *
 *     static void build_hat(ph_builder *b)
 *     {
 *         ph_add_part(b, &(ph_part){&ph_cylinder, .scale = {1.4F, 0.05F, 1.4F}});
 *         ph_add_part(b, &(ph_part){&ph_cone, .position = {0, 0.5F, 0}, .color =
 * PH_RGB(0x222233)});
 *     }
 *     static const ph_mesh hat = {.build = build_hat};
 *
 * A recipe is known by its address, so make it static. It is built at several levels of detail, and
 * round shapes get fewer sides where they are small on the screen. */
#ifndef PLAYHOUSE_MESH_H
#define PLAYHOUSE_MESH_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

typedef struct ph_builder ph_builder;

typedef struct ph_mesh {
    void (*build)(ph_builder *builder);
    const void *user; /* for ph_builder_user */
} ph_mesh;

/* Primitives, centred and one unit across. The capsule is two tall; the plane is level. */
extern const ph_mesh ph_cube, ph_sphere, ph_capsule, ph_cylinder, ph_cone, ph_plane;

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
/* A flat convex face, with its corners anticlockwise as seen from the front. */
void ph_add_face(ph_builder *builder, const ph_part *part, const ph_vec3 *corners, int count);

/* The `user` of the mesh being built. */
const void *ph_builder_user(const ph_builder *builder);
/* 1 at full detail and less further away, so that a recipe can leave out small parts. */
float ph_builder_detail(const ph_builder *builder);

/* A picture, either painted by a function of (u, v) from 0 to 1 or decoded from a PNG or JPEG. */
typedef struct ph_texture {
    ph_color (*paint)(float u, float v);
    int size; /* pixels along a side when painted; default 128 */
    const ph_asset *image;
} ph_texture;

#endif
