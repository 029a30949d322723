/* The meshes of the landmarks, and where they stand. */
#include "ufo/view/landmarks.h"

#include "ufo/view/colors.h"
#include "ufo/view/outlines.h"

#include <playhouse/action.h>
#include <playhouse/light.h>

/* ---- On the water ---- */

/* clang-format off */
static const ph_mesh boat = PH_PIECES(
    {&ph_cone, UFO_WHITE, {0, -2, 0}, {28, 11, 9}, {180, 0, 0}, .facets = 8},
    {&ph_cylinder, UFO_RED, {0, 3.5F, 0}, {28.5F, 1, 9.4F}, .facets = 8},
    {&ph_cube, UFO_WOOD, {-3, 4.6F, 0}, {8, 1.6F, 4}},
    {&ph_cube, UFO_WOOD, {0, 18, 0}, {0.6F, 32, 0.6F}},
    {&ph_cube, UFO_WOOD, {-6.5F, 6.2F, 0}, {13.5F, 0.5F, 0.6F}, {0, 0, -12}},
    {&ph_roof, 0, {-4, 20, 0}, {13, 27, 0.5F}, {0, 0, -13}},
    {&ph_roof, UFO_WHITE, {3.6F, 17, 0}, {10, 22, 0.5F}, {0, 0, 13}},
    {&ph_roof, UFO_RED, {-2, 33, 0}, {2, 4, 0.3F}, {0, 0, 90}});
static const ph_mesh lighthouse = PH_PIECES(
    {&ph_sphere, UFO_STONE, {2, 0, 0}, {44, 14, 28}, .facets = 7},
    {&ph_cylinder, UFO_WHITE, {0, 24, 0}, {10, 40, 10}, .facets = 10},
    {&ph_cylinder, UFO_RED, {0, 12, 0}, {11, 6, 11}, .facets = 10, .copies = 3, .step = {0, 12, 0}},
    {&ph_cylinder, UFO_DARK, {0, 45, 0}, {15, 2, 15}, .facets = 10},
    {&ph_cylinder, UFO_LAMP, {0, 49, 0}, {8, 6, 8}, .glowing = true, .facets = 10},
    {&ph_cone, UFO_RED, {0, 55, 0}, {13, 7, 13}, .facets = 8},
    {&ph_cube, UFO_WHITE, {12, 8, 2}, {11, 8, 9}}, {&ph_roof, UFO_RED, {12, 15, 2}, {14, 6, 11}});
static const ph_mesh castle = PH_PIECES(
    {&ph_sphere, UFO_GREEN, {0, 0, 0}, {90, 14, 40}, .facets = 7},
    {&ph_cube, UFO_STONE, {0, 11, 6}, {46, 16, 6}},
    {&ph_cube, UFO_STONE, {-18, 20, 8}, {3, 3, 2}, .copies = 7, .step = {6, 0, 0}},
    {&ph_cylinder, UFO_WHITE, {25, 16, 6}, {11, 28, 11}, .mirrored = true, .facets = 10},
    {&ph_cone, UFO_BLUE, {25, 37, 6}, {15, 14, 15}, .mirrored = true, .facets = 8},
    {&ph_cube, UFO_WHITE, {0, 22, -4}, {22, 30, 12}},
    {&ph_roof, UFO_BLUE, {0, 42, -4}, {25, 11, 14}},
    {&ph_cylinder, UFO_WHITE, {9, 38, -8}, {8, 30, 8}, .facets = 10},
    {&ph_cone, UFO_BLUE, {9, 60, -8}, {11, 14, 11}, .facets = 8},
    {&ph_cube, UFO_DARK, {-6, 29, 2}, {2, 5, 1}, .copies = 3, .step = {6, 0, 0}},
    {&ph_sphere, UFO_DARK, {0, 7, 9}, {8, 16, 1}});
static const ph_mesh bridge = PH_PIECES(
    {&ph_cube, UFO_RED, {0, 12, 0}, {230, 3, 9}},
    {&ph_cube, UFO_RED, {36, 24, 4}, {4, 48, 2}, .mirrored = true},
    {&ph_cube, UFO_RED, {36, 24, -4}, {4, 48, 2}, .mirrored = true},
    {&ph_cube, UFO_STONE, {36, 2, 0}, {9, 6, 14}, .mirrored = true},
    {&ph_cube, UFO_WHITE, {19, 30, 4}, {1, 48, 1}, {0, 0, -45}, .mirrored = true},
    {&ph_cube, UFO_WHITE, {27, 27, 4}, {1, 34, 1}, {0, 0, -33}, .mirrored = true},
    {&ph_cube, UFO_WHITE, {53, 30, 4}, {1, 48, 1}, {0, 0, 45}, .mirrored = true},
    {&ph_cube, UFO_WHITE, {45, 27, 4}, {1, 34, 1}, {0, 0, 33}, .mirrored = true});
static const ph_mesh pagoda = PH_PIECES(
    {&ph_sphere, UFO_WHITE, {0, 0, 0}, {56, 10, 34}, .facets = 7},
    {&ph_cube, UFO_RED, {0, 14, 0}, {15, 24, 15}}, {&ph_cube, UFO_RED, {0, 36, 0}, {10, 20, 10}},
    {&ph_cone, UFO_DARK, {0, 16, 0}, {42, 8, 42}, .facets = 4, .copies = 2, .step = {0, 11, 0}},
    {&ph_cone, UFO_DARK, {0, 38, 0}, {30, 8, 30}, .facets = 4, .copies = 2, .step = {0, 11, 0}},
    {&ph_cone, UFO_STRAW, {0, 57, 0}, {2, 12, 2}, .facets = 8},
    {&ph_cube, UFO_LAMP, {0, 9, 8}, {5, 4, 1}, .glowing = true, .copies = 2, .step = {0, 12, 0}});

/* ---- On the farm ---- */

static const ph_mesh barn = PH_PIECES(
    {&ph_cube, UFO_RED, {0, 10, 0}, {30, 20, 30}},
    {&ph_roof, UFO_DARK, {0, 27, 0}, {36, 16, 32}},
    {&ph_roof, UFO_RED, {0, 26, 2}, {29, 13, 29}},
    {&ph_cube, UFO_WHITE, {0, 7, 15}, {1, 19, 1}, {0, 0, 45}, .mirrored = true},
    {&ph_cube, UFO_WHITE, {7, 7, 15}, {1, 14, 1}, .mirrored = true},
    {&ph_cube, UFO_WHITE, {0, 14, 15}, {15, 1, 1}},
    {&ph_disk, UFO_WHITE, {0, 24, 17}, {5, 5, 1}},
    {&ph_cylinder, UFO_STEEL, {24, 18, 0}, {13, 36, 13}, .facets = 10},
    {&ph_sphere, UFO_WHITE, {24, 36, 0}, {14, 12, 14}});
static const ph_mesh mill = PH_PIECES(
    {&ph_bell, UFO_WHITE, {0, 20, 0}, {22, 40, 19}, .facets = 12},
    {&ph_cylinder, UFO_WOOD, {0, 12, 0}, {26, 1, 23}, .facets = 10},
    {&ph_cone, UFO_RED, {0, 43, 0}, {18, 13, 17}, .facets = 8},
    {&ph_cube, UFO_WOOD, {0, 40, 7}, {3, 3, 9}}, {&ph_cube, UFO_DARK, {0, 4, 9}, {5, 8, 2}},
    {&ph_cube, UFO_BLUE, {0, 20, 8}, {3, 4, 2}});
static const ph_mesh sails = PH_PIECES(
    {&ph_cube, UFO_WOOD, {0, 15, 0}, {2, 30, 1}, .copies = 4},
    {&ph_cube, UFO_SAND, {4.5F, 19, 0}, {7, 22, 0.4F}, .copies = 4});
static const ph_mesh haystack = PH_PIECES(
    {&ph_cylinder, UFO_STRAW, {0, 5, 0}, {17, 10, 17}, .facets = 10},
    {&ph_cone, UFO_STRAW, {0, 16, 0}, {20, 13, 20}, .facets = 8},
    {&ph_cube, UFO_WOOD, {0, 23, 0}, {1, 6, 1}});
static const ph_mesh tractor = PH_PIECES(
    {&ph_cube, UFO_RED, {2, 10, 0}, {24, 8, 10}},
    {&ph_cube, UFO_CYAN, {-5, 18, 0}, {9, 9, 9}, .glowing = true},
    {&ph_cube, UFO_RED, {-5, 23, 0}, {13, 2, 12}}, {&ph_cube, UFO_DARK, {9, 18, 0}, {2, 9, 2}},
    {&ph_sphere, UFO_DARK, {-6, 7, 6}, {15, 15, 5}},
    {&ph_sphere, UFO_DARK, {10, 4, 6}, {9, 9, 4}}, {&ph_sphere, UFO_STRAW, {-6, 7, 8}, {7, 7, 2}});
static const ph_mesh turbine = PH_PIECES(
    {&ph_cylinder, UFO_WHITE, {0, 20, 0}, {2, 40, 2}, .facets = 10},
    {&ph_sphere, UFO_WHITE, {0, 40, 4}, {3, 3, 12}});
static const ph_mesh blades = PH_PIECES(
    {&ph_roof, UFO_WHITE, {0, 11, 0}, {3, 22, 1}, .copies = 3});
static const ph_mesh water_tower = PH_PIECES(
    {&ph_cube, UFO_WOOD, {8, 14, 0}, {2, 30, 2}, {0, 0, 8}, .mirrored = true},
    {&ph_cube, UFO_WOOD, {0, 14, 0}, {1, 28, 1}, {0, 0, 35}, .mirrored = true},
    {&ph_cylinder, UFO_BLUE, {0, 36, 0}, {20, 15, 20}, .facets = 10},
    {&ph_cylinder, UFO_WHITE, {0, 36, 0}, {21, 4, 21}, .facets = 10},
    {&ph_cone, UFO_RED, {0, 47, 0}, {24, 8, 24}, .facets = 8});
static const ph_mesh fence = PH_PIECES(
    {&ph_cube, UFO_WHITE, {-120, 6, 0}, {2, 12, 2}, .copies = 16, .step = {16, 0, 0}},
    {&ph_cube, UFO_WHITE, {0, 4, 0}, {240, 1, 1}, .copies = 2, .step = {0, 5, 0}});
static const ph_mesh crops = PH_PIECES(
    {&ph_cone, UFO_STRAW, {0, 4, -44}, {7, 9, 7}, .facets = 8, .copies = 12, .step = {0, 0, 8}},
    {&ph_sphere, UFO_GREEN, {9, 1, -44}, {6, 5, 6}, .facets = 7, .copies = 12, .step = {0, 0, 8}});

/* ---- In the canyon and the desert ---- */

static const ph_mesh arch = PH_PIECES(
    {&ph_sphere, UFO_ROCK, {32, 8, 0}, {26, 56, 22}, {0, 0, 10}, .mirrored = true, .facets = 7},
    {&ph_sphere, UFO_ROCK, {21, 38, 0}, {15, 40, 16}, {0, 0, 42}, .mirrored = true, .facets = 7},
    {&ph_sphere, UFO_ROCK, {0, 49, 0}, {42, 13, 15}, .facets = 7},
    {&ph_sphere, UFO_SAND, {36, 0, 4}, {40, 14, 28}, .mirrored = true, .facets = 7});
static const ph_mesh pillar = PH_PIECES(
    {&ph_cone, UFO_ROCK, {0, 14, 0}, {26, 28, 26}, .facets = 8},
    {&ph_cylinder, UFO_ROCK, {0, 24, 0}, {9, 44, 9}, .facets = 10},
    {&ph_sphere, UFO_SAND, {0, 20, 0}, {13, 7, 13}, .facets = 7, .copies = 2, .step = {0, 13, 0}},
    {&ph_sphere, UFO_ROCK, {1, 49, 0}, {20, 11, 17}, {0, 0, 8}, .facets = 7});
static const ph_mesh railway = PH_PIECES(
    {&ph_cube, UFO_WOOD, {0, 30, 0}, {240, 2, 8}}, {&ph_cube, UFO_WOOD, {0, 15, 3}, {240, 1, 1}},
    {&ph_cube, UFO_WOOD, {-108, 15, 3}, {2, 30, 2}, .copies = 13, .step = {18, 0, 0}},
    {&ph_cube, UFO_WOOD, {-99, 15, 3}, {1, 34, 1}, {0, 0, 31}, .copies = 12, .step = {18, 0, 0}},
    {&ph_cube, UFO_WOOD, {-99, 15, 3}, {1, 34, 1}, {0, 0, -31}, .copies = 12, .step = {18, 0, 0}},
    {&ph_cube, UFO_RED, {-50, 37, 0}, {16, 7, 7}, .copies = 4, .step = {18, 0, 0}},
    {&ph_cube, UFO_SAND, {-50, 41, 0}, {17, 1, 8}, .copies = 4, .step = {18, 0, 0}},
    {&ph_disk, UFO_DARK, {-54.5F, 32.8F, 4.2F}, {3.6F, 3.6F, 1}, .copies = 8, .step = {9, 0, 0}},
    {&ph_disk, UFO_RED, {18, 33.4F, 4.2F}, {5, 5, 1}, .copies = 3, .step = {6, 0, 0}},
    {&ph_cube, UFO_LAMP, {18, 41, 4}, {4, 3, 1}, .glowing = true},
    {&ph_roof, UFO_RED, {35, 33, 0}, {6, 4, 7}},
    {&ph_cube, UFO_LAMP, {-54, 37, 4}, {4, 3, 1}, .glowing = true, .copies = 8, .step = {9, 0, 0}},
    {&ph_cube, UFO_DARK, {24, 36, 0}, {20, 6, 7}}, {&ph_cube, UFO_DARK, {18, 41, 0}, {8, 6, 7}},
    {&ph_cylinder, UFO_DARK, {30, 42, 0}, {4, 8, 4}, .facets = 10},
    {&ph_sphere, UFO_WHITE, {27, 49, 0}, {8, 6, 6}, .facets = 7, .copies = 3, .step = {-9, 3, 0}});
static const ph_mesh dish = PH_PIECES(
    {&ph_cone, UFO_STEEL, {0, 13, 0}, {16, 26, 16}, .facets = 8},
    {&ph_sphere, UFO_WHITE, {0, 29, 0}, {40, 8, 40}, {0, 0, 38}},
    {&ph_cube, UFO_STEEL, {-5, 36, 0}, {1, 18, 1}, {0, 0, 38}},
    {&ph_sphere, UFO_FIRE, {-11, 43, 0}, {3, 3, 3}, .glowing = true});
static const ph_mesh pyramid = PH_PIECES(
    {&ph_cone, UFO_SAND, {0, 20, 0}, {80, 40, 80}, .facets = 4},
    {&ph_cone, UFO_LAMP, {0, 37, 0}, {15, 7, 15}, .glowing = true, .facets = 4});

/* ---- In the town ---- */

static const ph_mesh house = PH_PIECES(
    {&ph_cube, 0, {0, 12, 0}, {22, 24, 22}}, {&ph_roof, UFO_RED, {0, 30, 0}, {26, 12, 25}},
    {&ph_cube, UFO_DARK, {7, 33, 0}, {3, 9, 3}},
    {&ph_cube, UFO_LAMP, {-6, 18, 0}, {3, 5, 23}, .glowing = true, .copies = 3, .step = {6, 0, 0}},
    {&ph_cube, UFO_LAMP, {6, 8, 0}, {4, 5, 23}, .mirrored = true, .glowing = true},
    {&ph_cube, UFO_DARK, {0, 5, 11}, {4, 10, 1}});
static const ph_mesh street_lamp = PH_PIECES(
    {&ph_cube, UFO_DARK, {0, 15, 0}, {1, 30, 1}},
    {&ph_sphere, UFO_LAMP, {0, 31, 0}, {5, 5, 5}, .glowing = true, .facets = 7});
static const ph_mesh clock_tower = PH_PIECES(
    {&ph_cube, UFO_STONE, {0, 22, 0}, {14, 44, 14}},
    {&ph_cube, UFO_STONE, {0, 8, -2}, {56, 16, 12}},
    {&ph_cube, UFO_DARK, {0, 17, -2}, {60, 2, 14}},
    {&ph_cube, UFO_WHITE, {0, 42, 0}, {17, 15, 17}},
    {&ph_cone, UFO_GREEN, {0, 58, 0}, {24, 18, 24}, .facets = 4},
    {&ph_disk, UFO_LAMP, {0, 42, 9}, {12, 12, 1}, .glowing = true},
    {&ph_cube, UFO_INK, {0, 44, 10}, {1, 5, 1}, .glowing = true},
    {&ph_cube, UFO_INK, {2, 42, 10}, {4, 1, 1}, .glowing = true},
    {&ph_cube, UFO_LAMP, {-24, 9, 7}, {3, 7, 1}, .glowing = true, .copies = 7, .step = {8, 0, 0}});
static const ph_mesh wheel_stand = PH_PIECES(
    {&ph_cube, UFO_WHITE, {9, 19, 8}, {2, 44, 2}, {0, 0, 24}, .mirrored = true},
    {&ph_cone, UFO_PINK, {34, 13, 8}, {20, 10, 20}, .mirrored = true, .glowing = true, .facets = 8},
    {&ph_cylinder, UFO_LAMP, {34, 4, 8}, {17, 8, 17}, .mirrored = true, .glowing = true, .facets = 10});
static const ph_mesh wheel = PH_PIECES(
    {&ph_hoop, UFO_PINK, {0, 0, 0}, {62, 62, 1}, .glowing = true},
    {&ph_hoop, UFO_LAMP, {0, 0, 0}, {30, 30, 1}, .glowing = true},
    {&ph_cube, UFO_CYAN, {0, 15, -1}, {1, 30, 1}, .glowing = true, .copies = 10},
    {&ph_sphere, UFO_LAMP, {0, 32, 1}, {6, 6, 5}, .glowing = true, .facets = 7, .copies = 10});
static const ph_mesh factory = PH_PIECES(
    {&ph_cube, UFO_ROCK, {0, 10, 0}, {80, 20, 20}},
    {&ph_roof, UFO_STEEL, {-32, 24, 0}, {16, 8, 20}, .copies = 5, .step = {16, 0, 0}},
    {&ph_cube, UFO_FIRE, {-33, 11, 10}, {7, 8, 1}, .glowing = true, .copies = 7, .step = {11, 0, 0}},
    {&ph_cylinder, UFO_WHITE, {-18, 28, -8}, {7, 56, 7}, .facets = 10, .copies = 3, .step = {18, 0, 0}},
    {&ph_cylinder, UFO_FIRE, {-18, 50, -8}, {8, 4, 8}, .glowing = true, .facets = 10, .copies = 3, .step = {18, 0, 0}},
    {&ph_sphere, UFO_STONE, {-14, 61, -8}, {13, 8, 8}, {0, 0, 20}, .facets = 7, .copies = 3, .step = {18, 0, 0}});
static const ph_mesh tower = PH_PIECES(
    {&ph_cube, UFO_STEEL, {0, 30, 0}, {18, 60, 18}},
    {&ph_cube, UFO_STEEL, {0, 63, 0}, {10, 8, 10}},
    {&ph_cone, UFO_PINK, {0, 72, 0}, {2, 12, 2}, .glowing = true, .facets = 8},
    {&ph_cube, UFO_LAMP, {-4, 7, 0}, {6, 2, 19}, .glowing = true, .copies = 9, .step = {0, 6, 0}},
    {&ph_cube, UFO_LAMP, {4, 10, 0}, {6, 2, 19}, .glowing = true, .copies = 5, .step = {0, 11, 0}});
static const ph_mesh mast = PH_PIECES(
    {&ph_cube, UFO_FIRE, {11, 11, 0}, {2, 26, 2}, {0, 0, 25}, .mirrored = true, .glowing = true},
    {&ph_cube, UFO_FIRE, {3, 42, 0}, {2, 42, 2}, {0, 0, 7}, .mirrored = true, .glowing = true},
    {&ph_cube, UFO_LAMP, {0, 22, 0}, {18, 2, 6}, .glowing = true},
    {&ph_cube, UFO_LAMP, {0, 40, 0}, {11, 2, 5}, .glowing = true},
    {&ph_cube, UFO_FIRE, {0, 11, 0}, {1, 28, 1}, {0, 0, 45}, .mirrored = true, .glowing = true},
    {&ph_sphere, UFO_CYAN, {0, 60, 0}, {8, 5, 8}, .glowing = true},
    {&ph_cone, UFO_FIRE, {0, 68, 0}, {2, 14, 2}, .glowing = true, .facets = 8});
/* clang-format on */

/* ---- Where they stand ---- */

/* Copies of a mesh in a row. Each is a little unlike the one before, unless `even` is set. */
typedef struct row {
    const ph_mesh *mesh;
    uint8_t owner; /* a ufo_landmark, or GROUND + a ufo_ground */
    uint8_t scale;
    int8_t x, depth, turn;
    uint8_t copies;
    int8_t step_x, step_depth;
    bool even;
    const ph_mesh *rotor; /* spins at `hub` */
} row;

enum { GROUND = UFO_LANDMARKS, MOST_NODES = 64 };

static const ph_vec3 hub = {0, 0.4F, 0.1F};

static const row rows[] = {{&boat, UFO_BOATS, 36, -22, 24, 15, 3, 21, 11},
                           {&boat, UFO_BOATS, 34, 19, 14, -25},
                           {&lighthouse, UFO_LIGHTHOUSE, 48, 16, 38},
                           {&boat, UFO_LIGHTHOUSE, 26, -20, 44, 20},
                           {&castle, UFO_CASTLE, 46, -8, 46, 12},
                           {&bridge, UFO_BRIDGE, 52, 0, 46, -10},
                           {&pagoda, UFO_PAGODA, 46, -24, 38, 20},
                           {&barn, UFO_BARN, 46, -17, 36, 22},
                           {&mill, UFO_WINDMILL, 38, 17, 38, -18, .rotor = &sails},
                           {&mill, UFO_WINDMILL, 26, -22, 56, 10, .rotor = &sails},
                           {&haystack, UFO_HAYSTACKS, 34, -24, 20, 0, 6, 12, 7},
                           {&tractor, UFO_HAYSTACKS, 30, 17, 14, -20},
                           {&turbine, UFO_TURBINES, 52, -30, 34, 0, 4, 21, 7, .rotor = &blades},
                           {&water_tower, UFO_WATER_TOWER, 44, 26, 34},
                           {&barn, UFO_WATER_TOWER, 26, -28, 48, 30},
                           {&arch, UFO_ARCH, 54, 0, 44},
                           {&pillar, UFO_PILLARS, 46, -22, 32, 0, 4, 15, 8},
                           {&railway, UFO_RAILWAY, 44, 0, 44, 8},
                           {&dish, UFO_DISHES, 44, 24, 32, 25, 4, -19, 8, true},
                           {&pyramid, UFO_PYRAMIDS, 54, -30, 52, 20, 3, 33, 5},
                           {&clock_tower, UFO_CLOCK_TOWER, 48, 0, 48},
                           {&wheel_stand, UFO_BIG_WHEEL, 42, -6, 48, .rotor = &wheel},
                           {&factory, UFO_FACTORY, 50, 6, 50, -12},
                           {&tower, UFO_TOWERS, 46, -33, 50, 10, 6, 13, 2},
                           {&mast, UFO_MAST, 44, 24, 42},
                           {&tower, UFO_MAST, 30, -34, 58, 0, 4, 12, 2},
                           {&fence, GROUND + UFO_FARM, 15, -24, 28, 8, 2, 46, 2, true},
                           {&crops, UFO_BARN, 20, 14, 12, 0, 4, 4, 0, true},
                           {&crops, UFO_WINDMILL, 20, -27, 12, 0, 4, 4, 0, true},
                           {&ufo_sheep, GROUND + UFO_FARM, 9, -12, 16, 20, 5, 6, 2},
                           {&house, GROUND + UFO_TOWN, 30, -27, 8, 35, 5, -1, 9},
                           {&house, GROUND + UFO_TOWN, 30, 27, 6, -35, 5, 2, 9},
                           {&house, GROUND + UFO_TOWN, 26, -44, 62, 0, 9, 11, 0},
                           {&street_lamp, GROUND + UFO_TOWN, 16, -19, 6, 0, 3, 0, 15, true},
                           {&street_lamp, GROUND + UFO_TOWN, 16, 19, 6, 0, 3, 0, 15, true}};

typedef struct standing {
    ph_node nodes[MOST_NODES];
    int count;
} standing;

static ph_node put_up(ph_scene *scene, const row *kind, int copy, float height, float far_side)
{
    static const ph_color colors[] = {PH_RGB(0xF0B63F), PH_RGB(0x6DB347), PH_RGB(0xE8674F),
                                      PH_RGB(0x8FB8E8), PH_RGB(0xF3E3C8)};
    static const ph_light lamplight = {PH_RGB(0xFFC878), 1.2F, 13, .offset = {0, 0.31F, 0}};
    float odd = kind->even || copy == 0 ? 0 : ph_sin(2.4F * (float)(copy + kind->x));
    float scale = (float)kind->scale * (1 + 0.22F * odd);
    float x = (float)(kind->x + copy * kind->step_x);
    float depth = (float)(kind->depth + copy * kind->step_depth) + 2 * odd;
    const ph_prefab rotor = {.position = hub, .mesh = kind->rotor, .style = PH_NO_SHADOW};
    ph_node node = ph_spawn(
        scene, &(ph_prefab){.position = {-far_side * x, height, far_side * depth},
                            .rotation = {0, (float)kind->turn + 15 * odd + 90 + 90 * far_side, 0},
                            .scale = {scale, scale, scale},
                            .mesh = kind->mesh,
                            .color = colors[copy % PH_COUNT(colors)],
                            .style = PH_STATIC,
                            .light = kind->mesh == &street_lamp && copy == 1 ? &lamplight : NULL});
    if (kind->rotor)
        ph_run(scene, ph_spawn_in(scene, node, &rotor),
               PH_FOREVER(ph_rotate_by(ph_v3(0, 0, -360), .seconds = 24 + 6 * odd)));
    return node;
}

void ufo_set_landmarks(ph_scene *scene, const ufo_field *field, float height)
{
    static const ph_service service = {sizeof(standing)};
    standing *up = ph_service_of(scene, &service);
    while (up->count > 0)
        ph_remove(scene, up->nodes[--up->count]);
    for (const row *kind = rows; kind < rows + PH_COUNT(rows); kind++) {
        bool wanted = kind->owner == field->landmark || kind->owner == GROUND + field->ground;
        for (int copy = 0; wanted && (copy == 0 || copy < kind->copies) && up->count < MOST_NODES;
             copy++)
            up->nodes[up->count++] = put_up(scene, kind, copy, height, ufo_far_side(field));
    }
}
