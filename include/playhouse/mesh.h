/* Meshes and textures. Each is a description, which the renderer builds or loads when it first
 * draws it. The renderer finds it again by its address, so make it static.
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
 * pieces.h has a shorter way to write a mesh of simple shapes.
 *
 * The kit looks for a file in the embedded `assets`. Without `assets` it is read from disk, and may
 * be 64 MiB at most. If a file cannot be used, standard error says why and a scripted run fails. */
#ifndef PLAYHOUSE_MESH_H
#define PLAYHOUSE_MESH_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

typedef struct ph_builder ph_builder;

/* Has either `build` or `file`.
 *
 * Round shapes that `build` adds get fewer sides where they are small on the screen.
 *
 * A file is Wavefront OBJ, with y up, and with at most a million triangles and 1,024 corners a
 * face. Lines and curves are left out. These parts of its MTL files are used:
 *
 *     Kd       the colour, unless the vertices have their own; linear in a file from Blender
 *     map_Kd   a PNG or JPEG picture, shown in place of Kd; the options -s and -o move it
 *     d, Tr    the opacity
 *
 * The path of an MTL file or a picture starts from the folder of the file that names it. A missing
 * one is only a warning. The node's colour tints the mesh, and the node's texture replaces its
 * pictures.
 *
 * A .glb, .gltf or .fbx file in a game's assets works too, as one rigid mesh. To move its parts,
 * use model.h. */
typedef struct ph_mesh {
    void (*build)(ph_builder *builder);
    const void *user; /* for ph_builder_user */
    const char *file;
    const ph_asset *assets;
} ph_mesh;

/* A picture, with either `paint`, a function of (u, v) from 0 to 1, or a PNG or JPEG `file`. It is
 * 4,096 pixels along a side at most. A JPEG is turned upright as its EXIF data says. Pixels that
 * are not opaque are see-through. */
typedef struct ph_texture {
    ph_color (*paint)(float u, float v);
    int size; /* pixels along a side when painted; default 128 */
    const char *file;
    const ph_asset *assets;
    bool pixelated; /* shows sharp square pixels from close up, as in old games */
} ph_texture;

/* Optional: these read the file now, and say why if it cannot be used. */
bool ph_load_mesh(const ph_mesh *mesh, ph_error *error);
bool ph_load_texture(const ph_texture *texture, ph_error *error);

/* These free the memory of a mesh or a texture. If it is drawn again, it is made again, from the
 * description and the file as they are then. Call them before you free or change a description. */
void ph_unload_mesh(const ph_mesh *mesh);
void ph_unload_texture(const ph_texture *texture);

/* Primitives, centred on the origin and one unit wide. The capsule is two tall. The plane is
 * horizontal. */
extern const ph_mesh ph_cube, ph_sphere, ph_capsule, ph_cylinder, ph_cone, ph_plane;
/* An upright square that faces +z, for pictures and billboards. */
extern const ph_mesh ph_square;

/* ---- For `build` functions ---- */

/* One piece of a mesh, and where it goes. Zero means the default. */
typedef struct ph_part {
    const ph_mesh *mesh; /* for ph_add_part */
    ph_vec3 position, rotation, scale;
    ph_color color; /* 0 takes the colour of the node that shows the mesh */
    bool glowing;   /* shines, whatever the light */
    bool faceted;   /* flat faces in place of smooth shading */
    int sides;      /* the most sides that a round shape may have */
} ph_part;

/* Adds a copy of `part->mesh`. */
void ph_add_part(ph_builder *builder, const ph_part *part);
/* Spins an outline of (radius, y) points, given from bottom to top, about the y axis. A point given
 * twice makes a sharp edge. */
void ph_add_lathe(ph_builder *builder, const ph_part *part, const ph_vec2 *outline, int count);
/* A tube along a path whose radius goes from `first` to `last`: for tails, horns and branches. */
void ph_add_tube(ph_builder *builder, const ph_part *part, const ph_vec3 *path, int count,
                 float first, float last);
/* A horizontal ring, or with `inner` 0 a disc, over `degrees` of the circle, clockwise from -z. */
void ph_add_ring(ph_builder *builder, const ph_part *part, float inner, float outer, float degrees);
/* A flat face, with its 3 to 1,024 corners anticlockwise as seen from the front. */
void ph_add_face(ph_builder *builder, const ph_part *part, const ph_vec3 *corners, int count);

/* The `user` of the mesh being built. */
const void *ph_builder_user(const ph_builder *builder);
/* 1 at full detail and less further away, so that `build` can leave out small parts. */
float ph_builder_detail(const ph_builder *builder);

#endif
