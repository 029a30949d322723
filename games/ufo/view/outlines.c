/* The outline of each behaviour, the motherships and the sheep. Back parts come first. */
#include "ufo/view/outlines.h"

#include "ufo/view/colors.h"

/* clang-format off */
static const ph_mesh outlines[UFO_BEHAVIOURS] = {
    [UFO_SHIELDED] = PH_PIECES(
        {&ph_half_hoop, UFO_INK, {16, 4, 20}, {112, 112, 1}, .glowing = true},
        {&ph_half_hoop, UFO_CYAN, {16, 4, 22}, {104, 104, 1}, .glowing = true}),
    [UFO_SPLITTER] = PH_PIECES(
        {&ph_cube, UFO_DARK, {34, -18, 0}, {5, 34, 5}, {0, 0, 40}, .mirrored = true},
        {&ph_cube, UFO_DARK, {0, -30, 0}, {5, 34, 5}},
        {&ph_sphere, 0, {50, -36, 0}, {40, 18, 34}, .mirrored = true},
        {&ph_sphere, 0, {0, -54, 0}, {40, 18, 34}},
        {&ph_sphere, UFO_CYAN, {50, -28, 0}, {17, 17, 17}, .mirrored = true, .glowing = true},
        {&ph_sphere, UFO_CYAN, {0, -46, 0}, {17, 17, 17}, .glowing = true}),
    [UFO_BLINKER] = PH_PIECES(
        {&ph_cube, UFO_LAMP, {38, 24, 0}, {9, 36, 6}, {0, 0, -32}, .mirrored = true, .glowing = true},
        {&ph_cube, UFO_LAMP, {41, 39, 0}, {22, 8, 6}, .mirrored = true, .glowing = true},
        {&ph_cone, UFO_LAMP, {45, 58, 0}, {13, 46, 8}, {0, 0, -32}, .mirrored = true, .glowing = true, .facets = 8}),
    [UFO_BOMB] = PH_PIECES(
        {&ph_cone, UFO_FIRE, {0, 48, 0}, {20, 26, 20}, .glowing = true, .facets = 8, .copies = 8},
        {&ph_sphere, 0, {0, 0, 0}, {84, 84, 84}},
        {&ph_cube, UFO_LAMP, {0, 8, 42}, {11, 32, 4}, .glowing = true},
        {&ph_sphere, UFO_LAMP, {0, -18, 39}, {13, 13, 6}, .glowing = true}),
    [UFO_GOLDEN] = PH_PIECES(
        {&ph_roof, UFO_LAMP, {0, 46, -14}, {40, 52, 2}, .glowing = true, .copies = 5},
        {&ph_hoop, UFO_LAMP, {0, 0, -14}, {112, 112, 1}, .glowing = true}),
    [UFO_ABDUCTOR] = PH_PIECES(
        {&ph_cone, UFO_LIME, {0, -30, 0}, {44, 34, 44}, .glowing = true, .facets = 8},
        {&ph_cube, UFO_DARK, {43, -24, 0}, {8, 38, 8}, {0, 0, 28}, .mirrored = true},
        {&ph_cube, UFO_STEEL, {43, -53, 0}, {8, 34, 8}, {0, 0, -35}, .mirrored = true},
        {&ph_sphere, UFO_LIME, {52, -40, 2}, {13, 13, 13}, .mirrored = true, .glowing = true}),
    [UFO_LEADER] = PH_PIECES(
        {&ph_roof, 0, {62, 14, 0}, {32, 66, 5}, {0, 0, -62}, .mirrored = true},
        {&ph_roof, UFO_WHITE, {60, -2, 0}, {18, 44, 7}, {0, 0, -96}, .mirrored = true},
        {&ph_cone, UFO_LAMP, {-14, 50, 0}, {17, 26, 12}, .glowing = true, .facets = 8, .copies = 3, .step = {14, 0, 0}},
        {&ph_cube, UFO_LAMP, {0, 38, 0}, {44, 8, 12}, .glowing = true}),
    [UFO_GHOST] = PH_PIECES(
        {&ph_sphere, 0, {-36, -32, 0}, {15, 52, 12}, .copies = 3, .step = {36, 0, 0}},
        {&ph_sphere, UFO_PINK, {18, -44, 0}, {13, 74, 12}, {0, 0, 6}, .mirrored = true, .glowing = true}),
    [UFO_GUNNER] = PH_PIECES(
        {&ph_cube, UFO_DARK, {50, 6, 0}, {24, 26, 44}, .mirrored = true},
        {&ph_cylinder, UFO_STEEL, {57, 34, 0}, {15, 48, 15}, {0, 0, -16}, .mirrored = true, .facets = 10},
        {&ph_cylinder, UFO_FIRE, {64, 58, 0}, {21, 9, 21}, {0, 0, -16}, .mirrored = true, .glowing = true, .facets = 10}),
    [UFO_MISSILE] = PH_PIECES(
        {&ph_roof, UFO_INK, {0, 40, -2}, {44, 50, 2}, .glowing = true, .copies = 3},
        {&ph_disk, UFO_INK, {0, 0, 0}, {78, 78, 1}, .glowing = true},
        {&ph_sphere, UFO_FIRE, {0, 0, 2}, {66, 66, 30}, .glowing = true},
        {&ph_sphere, UFO_LAMP, {0, 0, 14}, {36, 36, 20}, .glowing = true}),
    [UFO_WEAK_POINT] = PH_PIECES(
        {&ph_disk, UFO_INK, {0, 0, 0}, {100, 100, 1}, .glowing = true},
        {&ph_hoop, UFO_LIME, {0, 0, 2}, {94, 94, 1}, .glowing = true},
        {&ph_sphere, UFO_LIME, {0, 0, 4}, {66, 66, 40}, .glowing = true},
        {&ph_sphere, UFO_INK, {0, 0, 22}, {14, 44, 10}, .glowing = true})};

/* The hull, the bridge with its pilot, the rim lights, and the shut ports of behaviours.h. */
#define SHIP(...) PH_PIECES(__VA_ARGS__, \
        {&ph_disk, UFO_INK, {0, 0, 0}, {104, 31, 1}, .glowing = true}, \
        {&ph_disk, UFO_INK, {0, -9, 0}, {75, 26, 1}, .glowing = true}, \
        {&ph_disk, UFO_INK, {0, 17, 0}, {33, 27, 1}, .glowing = true}, \
        {&ph_sphere, UFO_STEEL, {0, -9, 0}, {72, 22, 48}, .facets = 14}, \
        {&ph_sphere, 0, {0, 1, 0}, {100, 26, 50}, .facets = 14}, \
        {&ph_sphere, UFO_INK, {0, -2, 0}, {103, 9, 53}, .glowing = true}, \
        {&ph_sphere, UFO_CYAN, {0, 17, 0}, {30, 24, 24}, .glowing = true, .sides = 16}, \
        {&ph_sphere, UFO_GREEN, {0, 21, 10}, {15, 13, 6}, .sides = 16}, \
        {&ph_sphere, UFO_INK, {3, 21, 13}, {5, 3, 2}, {0, 0, 35}, .mirrored = true, .glowing = true}, \
        {&ph_sphere, UFO_LAMP, {8, -2, 26}, {4, 3, 2}, .mirrored = true, .glowing = true}, \
        {&ph_sphere, UFO_LAMP, {22, -2, 24}, {4, 3, 2}, .mirrored = true, .glowing = true}, \
        {&ph_sphere, UFO_LAMP, {47, -2, 11}, {4, 3, 3}, .mirrored = true, .glowing = true}, \
        {&ph_disk, UFO_INK, {36, 0, 21}, {11, 11, 1}, .mirrored = true, .glowing = true}, \
        {&ph_cube, UFO_STEEL, {36, 0, 21}, {8, 2, 1}, .mirrored = true}, \
        {&ph_disk, UFO_INK, {16, -11, 25}, {11, 11, 1}, .mirrored = true, .glowing = true}, \
        {&ph_cube, UFO_STEEL, {16, -11, 25}, {8, 2, 1}, .mirrored = true}, \
        {&ph_disk, UFO_INK, {0, 9, 25}, {10, 10, 1}, .glowing = true}, \
        {&ph_cube, UFO_STEEL, {0, 9, 25}, {7, 2, 1}})

static const ph_mesh ships[] = {
    /* A scout with aerials. */
    SHIP(
        {&ph_cube, UFO_STEEL, {22, 22, 0}, {2, 26, 2}, {0, 0, -24}, .mirrored = true},
        {&ph_sphere, UFO_FIRE, {28, 35, 0}, {6, 6, 6}, .mirrored = true, .glowing = true},
        {&ph_cone, UFO_CYAN, {0, -22, 0}, {22, 12, 22}, .glowing = true, .facets = 8}),
    /* A harvester with claws. */
    SHIP(
        {&ph_cube, UFO_STEEL, {44, -16, 0}, {5, 28, 5}, {0, 0, 30}, .mirrored = true},
        {&ph_cone, UFO_STEEL, {43, -36, 0}, {8, 26, 6}, {0, 0, 127}, .mirrored = true, .facets = 8},
        {&ph_sphere, UFO_LIME, {51, -27, 0}, {8, 8, 8}, .mirrored = true, .glowing = true},
        {&ph_cylinder, UFO_STEEL, {28, 16, 0}, {9, 18, 9}, .mirrored = true, .facets = 10},
        {&ph_cylinder, UFO_LIME, {28, 26, 0}, {10, 3, 10}, .mirrored = true, .glowing = true, .facets = 10}),
    /* A warship with swept wings. */
    SHIP(
        {&ph_roof, 0, {52, 18, -4}, {20, 48, 3}, {0, 0, -48}, .mirrored = true},
        {&ph_roof, UFO_DARK, {48, -15, -4}, {14, 36, 3}, {0, 0, -122}, .mirrored = true},
        {&ph_roof, UFO_FIRE, {54, 20, -1}, {6, 30, 2}, {0, 0, -48}, .mirrored = true, .glowing = true},
        {&ph_roof, UFO_DARK, {0, 32, -6}, {10, 26, 8}}),
    /* The flagship, in a ring of spikes. */
    SHIP(
        {&ph_cone, UFO_STEEL, {0, 42, -14}, {9, 16, 5}, .facets = 8, .copies = 12},
        {&ph_hoop, UFO_PINK, {0, 0, -12}, {76, 76, 1}, .glowing = true},
        {&ph_hoop, UFO_CYAN, {0, 0, -12}, {62, 62, 1}, .glowing = true},
        {&ph_cone, UFO_LAMP, {-8, 32, 0}, {7, 12, 5}, .glowing = true, .facets = 8, .copies = 3, .step = {8, 0, 0}})};

const ph_mesh ufo_sheep = PH_PIECES(
    {&ph_cube, UFO_DARK, {5, 3, 0}, {2, 6, 5}, .mirrored = true},
    {&ph_sphere, UFO_WHITE, {0, 10, 0}, {19, 13, 12}, .facets = 7},
    {&ph_sphere, UFO_DARK, {10, 13, 2}, {7, 7, 6}, .facets = 7},
    {&ph_sphere, UFO_WHITE, {9, 16, 2}, {6, 4, 6}, .facets = 7});
/* clang-format on */

const ph_mesh *ufo_outline_of(const ufo_disc *disc)
{
    if (disc->behaviour == UFO_MOTHERSHIP)
        return &ships[disc->marking % PH_COUNT(ships)];
    return disc->behaviour ? &outlines[disc->behaviour] : NULL;
}

bool ufo_outline_is_whole(const ufo_disc *disc)
{
    return disc->behaviour == UFO_BOMB || disc->behaviour >= UFO_MISSILE;
}
