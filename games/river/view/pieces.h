/* Figures and buildings as tables of simple shapes. One table gives both a mesh and a portrait. */
#ifndef GAMES_RIVER_VIEW_PIECES_H
#define GAMES_RIVER_VIEW_PIECES_H

#include <playhouse/mesh.h>
#include <playhouse/paint.h>

/* clang-format off */
/* A BELL is a cone with its top cut off. A ROOF's ridge runs along z. */
enum { BALL = 1, BOX, CONE, DRUM, BELL, ROOF };
/* TINT is the colour of the node. */
enum { TINT, SKIN, ROSE, CREAM, DARK, BROWN, TAN, STRAW, GOLD, GINGER, RED, PLUM, BLUE, TEAL,
       PINE, LEAF, LIME, STEEL, GREY, STONE, LAMP };
/* clang-format on */

/* Lengths are in hundredths of a unit, and angles in degrees. A piece with x below 0 has a mirror
 * image too. A table ends with {0}, and lists first what a portrait shows at the back. */
typedef struct river_piece {
    uint8_t shape, paint;
    int8_t x, y, z;
    uint8_t width, height, depth;
    int8_t pitch, roll;
} river_piece;

/* A ph_mesh's `build`, whose `user` is a table. */
void river_build_pieces(ph_builder *builder);
/* Draws a table from the front. `unit` is how long one unit is on the screen. */
void river_paint_pieces(ph_ui *ui, const river_piece *pieces, ph_vec2 origin, float unit,
                        ph_color tint);

#define RIVER_PIECES(...)                         \
    {                                             \
        river_build_pieces, (const river_piece[]) \
        {                                         \
            __VA_ARGS__, { 0 }                    \
        }                                         \
    }

#endif
