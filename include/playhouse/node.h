/* Nodes are the things in a scene. A prefab describes a tree of nodes, to be spawned.
 *
 *     static const ph_prefab dome = {.position = {0, 0.2F, 0}, .mesh = &ph_sphere};
 *     static const ph_prefab saucer = {
 *         .scale = {2, 0.3F, 2}, .mesh = &ph_sphere, .color = PH_RGB(0xE8503A),
 *         .collider = {PH_ELLIPSOID}, .tag = "ufo", .children = &dome, .child_count = 1};
 *     ph_node ufo = ph_spawn(scene, &saucer);
 *
 * A ph_node is a handle, and is safe to keep. When its node is gone, setters do nothing and getters
 * give zeros. Position, rotation and scale are relative to the parent unless a name says "world".
 * A pose or collider with a number that is infinite or NaN is refused. */
#ifndef PLAYHOUSE_NODE_H
#define PLAYHOUSE_NODE_H

#include <playhouse/mesh.h>
#include <playhouse/scene.h>

/* {0} is no node. */
typedef struct ph_node {
    uint32_t slot, generation;
} ph_node;

#define PH_NO_NODE ((ph_node){0, 0})

typedef enum ph_shape {
    PH_NO_SHAPE,
    PH_SPHERE,    /* size.x is its diameter; it stays round, using the node's largest scale */
    PH_ELLIPSOID, /* size is its diameter along each axis */
    PH_BOX,
    PH_CAPSULE, /* upright, size.x wide and size.y tall */
    PH_PLANE,   /* horizontal, size.x by size.z */
    PH_MESH     /* the exact triangles of the node's mesh; size and center are not used */
} ph_shape;

/* What rays and other shapes hit, in the node's own space. With a size of zero, it fits the
 * primitive of that shape, such as ph_sphere. To fit another mesh, see ph_collider_around. */
typedef struct ph_collider {
    ph_shape shape;
    ph_vec3 size, center;
    bool trigger;   /* it stops nothing, and reports what enters it: see collide.h */
    bool character; /* it walks about, so paths and cameras do not treat it as a wall */
} ph_collider;

/* A node is on one layer, 0 to 31. Those from 0 to 29 are for the game to use. */
enum {
    PH_LAYER_SCENERY = 30, /* the landscape */
    PH_LAYER_IGNORED = 31  /* rays skip it unless they ask for it */
};

/* Ways of drawing, to be joined with |. */
enum {
    PH_UNLIT = 1,     /* its own colour, whatever the light */
    PH_NO_SHADOW = 2, /* casts no shadow */
    PH_DRAPED = 4,    /* lies on the landscape: the mesh's y is height above ground or water */
    /* Scenery in a landscape. Its shadow is drawn only once, water reflects it, and it costs
     * nothing while the camera stands still. Any change to it draws the scenery's shadows again.
     * The flag has no effect on a node's children, or on a node that glows or is see-through. */
    PH_STATIC = 8,
    /* Billboards are drawn turned to the camera, whatever their rotation. The mesh's front is +z,
     * as on ph_square. They cast no shadow, and their colliders do not turn. */
    PH_BILLBOARD = 16,
    PH_UPRIGHT_BILLBOARD = 32 /* turns only about y, like a tree or a person */
};

/* Zero always means the default. Strings, meshes and textures must last as long as the nodes. */
typedef struct ph_prefab {
    const char *name; /* for ph_find */
    const char *tag;
    int layer;
    ph_vec3 position;
    ph_vec3 rotation; /* as ph_quat_euler */
    ph_vec3 scale;    /* default 1, 1, 1 */
    const ph_mesh *mesh;
    const ph_texture *texture;
    ph_color color; /* default white; less than opaque is see-through */
    unsigned style; /* flags such as PH_UNLIT */
    bool hidden;
    ph_collider collider;
    const struct ph_prefab *children;
    int child_count;
    ph_vec2 tiling;    /* how many times its textures repeat along u and v; default 1, 1 */
    ph_color emission; /* a colour that it gives off even in the dark; its texture tints this */
    const struct ph_light *light; /* see light.h */
    const struct ph_model *model; /* its parts are spawned below this node; see model.h */
} ph_prefab;

/* In a prefab: PH_CHILDREN(array) sets `children` and `child_count`. */
#define PH_CHILDREN(array) .children = (array), .child_count = PH_COUNT(array)

/* Makes the nodes that the prefab describes, and returns their root. */
ph_node ph_spawn(ph_scene *scene, const ph_prefab *prefab);
/* The same, as a child of `parent`. With PH_NO_NODE it has no parent. */
ph_node ph_spawn_in(ph_scene *scene, ph_node parent, const ph_prefab *prefab);
/* Removes the node and all below it, and ends their actions. A factory's node goes back to it. */
void ph_remove(ph_scene *scene, ph_node node);
bool ph_exists(const ph_scene *scene, ph_node node);

static inline bool ph_same_node(ph_node a, ph_node b)
{
    return a.slot == b.slot && a.generation == b.generation;
}

/* A number, 1 or more, that no other node of this scene has had. A factory's node gets a new one
 * each time that it is taken. */
uint32_t ph_node_id(const ph_scene *scene, ph_node node);

/* ---- The tree ---- */

/* Changes the parent, and keeps the node where it is in the world. PH_NO_NODE detaches it. A loop
 * of parents is refused. If a parent's scale differs along its axes, a rotated child is distorted.
 * To avoid that, give both nodes an empty node as their parent. */
bool ph_set_parent(ph_scene *scene, ph_node node, ph_node parent);
ph_node ph_parent(const ph_scene *scene, ph_node node);
ph_node ph_first_child(const ph_scene *scene, ph_node node);
ph_node ph_next_sibling(const ph_scene *scene, ph_node node);
/* The first node of this name at or below `root`, or PH_NO_NODE. Letter case matters. */
ph_node ph_find(const ph_scene *scene, ph_node root, const char *name);
/* The root of the prefab that the node was spawned with: the saucer, for its dome. */
ph_node ph_owner(const ph_scene *scene, ph_node node);

/* ---- Pose ---- */

/* Frames are drawn between ticks. While a `ui` callback paints one, these give the node as it is
 * drawn, so a label stays on it. At all other times they give its pose in the simulation. */
ph_vec3 ph_position(const ph_scene *scene, ph_node node);
ph_quat ph_rotation(const ph_scene *scene, ph_node node);
ph_vec3 ph_scale(const ph_scene *scene, ph_node node);
ph_vec3 ph_world_position(const ph_scene *scene, ph_node node);
ph_transform ph_world_transform(const ph_scene *scene, ph_node node);

/* Frames between ticks show a change as smooth motion, unless the node is new in this tick. */
void ph_set_position(ph_scene *scene, ph_node node, ph_vec3 position);
void ph_set_rotation(ph_scene *scene, ph_node node, ph_quat rotation);
void ph_set_scale(ph_scene *scene, ph_node node, ph_vec3 scale);
/* Turns its front, +z, this fraction of the way towards `direction`; zero does nothing. In each
 * tick, a fraction such as 0.2 makes a smooth turn. */
void ph_turn_towards(ph_scene *scene, ph_node node, ph_vec3 direction, float fraction);
/* Sets the position with no motion shown on the way. */
void ph_teleport(ph_scene *scene, ph_node node, ph_vec3 position);
/* For many nodes: sets each of `count` nodes to its position, or moves it by its offset. */
void ph_set_positions(ph_scene *scene, const ph_node *crowd, const ph_vec3 *positions, int count);
void ph_move_nodes(ph_scene *scene, const ph_node *crowd, const ph_vec3 *offsets, int count);

/* ---- Look ---- */

ph_color ph_color_of(const ph_scene *scene, ph_node node);
void ph_set_color(ph_scene *scene, ph_node node, ph_color color);
void ph_set_mesh(ph_scene *scene, ph_node node, const ph_mesh *mesh);
/* NULL shows the mesh's own textures again, if it has any. */
void ph_set_texture(ph_scene *scene, ph_node node, const ph_texture *texture);
/* A point (u, v) of the mesh shows the texture at (u, v) * tiling + offset. Change the offset to
 * make a texture scroll, or to show one frame of a sprite sheet. */
void ph_set_tiling(ph_scene *scene, ph_node node, ph_vec2 tiling, ph_vec2 offset);
/* Emission does not light other things; ph_set_light does that. 0 is none. */
void ph_set_emission(ph_scene *scene, ph_node node, ph_color emission);
/* A hidden node and all below it are neither drawn nor hit. */
void ph_set_hidden(ph_scene *scene, ph_node node, bool hidden);
/* Lights up the node and all below it, from 0 to 1: for hovering and flashes. */
void ph_set_glow(ph_scene *scene, ph_node node, float glow);

/* ---- Tags, layers and colliders ---- */

const char *ph_tag(const ph_scene *scene, ph_node node);
int ph_layer(const ph_scene *scene, ph_node node);
void ph_set_layer(ph_scene *scene, ph_node node, int layer);
void ph_set_collider(ph_scene *scene, ph_node node, ph_collider collider);

#endif
