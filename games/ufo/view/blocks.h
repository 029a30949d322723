/* Meshes written as tables of simple shapes, like toy blocks.
 *
 *     static const ph_mesh hut = UFO_BLOCKS({UFO_BOX, UFO_WOOD, {0, 4, 0}, {10, 8, 10}},
 *                                           {UFO_ROOF, UFO_RED, {0, 11, 0}, {12, 6, 12}});
 *
 * Lengths are small whole numbers, so the node that shows the mesh is scaled down. */
#ifndef GAMES_UFO_VIEW_BLOCKS_H
#define GAMES_UFO_VIEW_BLOCKS_H

#include <playhouse/mesh.h>
#include <playhouse/paint.h>

/* A lump and a gem are balls with a few, and many, flat faces. UFO_TUBE and UFO_CONE stand upright.
 * UFO_DISK, UFO_HOOP and UFO_BOW face +z, and UFO_BOW is the right half of a UFO_HOOP. */
enum {
    UFO_BOX = 1,
    UFO_BALL,
    UFO_LUMP,
    UFO_GEM,
    UFO_TUBE,
    UFO_CONE,
    UFO_PYRAMID,
    UFO_ROOF,
    UFO_DISK,
    UFO_HOOP,
    UFO_BOW
};

/* UFO_OWN is the node's colour. Those from UFO_LAMP on glow. */
enum {
    UFO_OWN,
    UFO_WHITE,
    UFO_DARK,
    UFO_RED,
    UFO_WOOD,
    UFO_STONE,
    UFO_ROCK,
    UFO_SAND,
    UFO_STRAW,
    UFO_GREEN,
    UFO_BLUE,
    UFO_STEEL,
    UFO_LAMP,
    UFO_CYAN,
    UFO_PINK,
    UFO_FIRE,
    UFO_LIME,
    UFO_INK
};

typedef struct ufo_block {
    uint8_t shape, color;
    int8_t center[3];
    uint8_t size[3];
    int8_t roll; /* degrees about z */
    /* With a `step` the copies stand in a row. Without one, two are mirrored from left to right,
     * and more go round the z axis. */
    uint8_t copies;
    int8_t step[3];
} ufo_block;

void ufo_build_blocks(ph_builder *builder);

#define UFO_BLOCKS(...)                       \
    {                                         \
        ufo_build_blocks, (const ufo_block[]) \
        {                                     \
            __VA_ARGS__, { 0 }                \
        }                                     \
    }

/* Paints such a mesh flat, as seen from +z. */
void ufo_paint_blocks(ph_ui *ui, const ph_mesh *mesh, ph_vec2 center, float scale, ph_color own);

#endif
