/* Meshes written as tables of simple shapes, like toy bricks. One table gives both a mesh and a
 * flat picture of it.
 *
 *     static const ph_mesh hut = PH_PIECES(
 *         {&ph_cube, PH_WHITE, {0, 40, 0}, {100, 80, 100}},
 *         {&ph_roof, 0, {0, 110, 0}, {120, 60, 120}},
 *         {&ph_cube, PH_GOLD, {25, 45, 50}, {20, 20, 4}, .mirrored = true, .glowing = true});
 *
 * Lengths are in hundredths of a unit, which keeps a table short: this hut is one unit wide. For
 * shapes that are worked out by code, see mesh.h. */
#ifndef PLAYHOUSE_PIECES_H
#define PLAYHOUSE_PIECES_H

#include <playhouse/mesh.h>
#include <playhouse/paint.h>

/* Zero means the default. A table ends with {0}. */
typedef struct ph_piece {
    const ph_mesh *shape; /* any mesh; at a size of 100 it is as it was made */
    ph_color color;       /* 0 takes the colour of the node */
    ph_vec3 center, size;
    ph_vec3 rotation; /* in degrees */
    bool mirrored;    /* it has a mirror image on the other side of x = 0 */
    bool glowing;     /* shines, whatever the light */
    uint8_t sides;    /* the most that a round shape has; by default 8 to 20, by its width */
    uint8_t facets;   /* in place of `sides`: that many, with flat faces */
    uint8_t copies;   /* with a `step` they stand in a row; without one they go round the z axis */
    ph_vec3 step;
} ph_piece;

/* More shapes like those of mesh.h, centred on the origin and one unit wide. The roof's ridge runs
 * along z. The bell is a cone with a round top and no bottom. */
extern const ph_mesh ph_roof, ph_bell;
/* These are flat, and face +z. The half hoop is the right half. */
extern const ph_mesh ph_disk, ph_hoop, ph_half_hoop;

/* The initialiser of a ph_mesh, outside any function. Its `user` is the table. */
#define PH_PIECES(...)                      \
    {                                       \
        ph_build_pieces, (const ph_piece[]) \
        {                                   \
            __VA_ARGS__, { 0 }              \
        }                                   \
    }
void ph_build_pieces(ph_builder *builder);

/* Adds a table to a mesh, in a `build` function. */
void ph_add_pieces(ph_builder *builder, const ph_piece *pieces);

/* Paints a table flat, as seen from +z and in the order of the table, so list the back first. Only
 * the rotation about z shows. `unit` is the length of one unit on the screen, and `color` stands
 * for the node's. */
void ph_paint_pieces(ph_ui *ui, const ph_piece *pieces, ph_vec2 origin, float unit, ph_color color);

#endif
