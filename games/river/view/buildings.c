/* Describes the buildings as tables of pieces. */
#include "river/view/buildings.h"

#include "river/view/colors.h"

/* clang-format off */
#define HOUSE(walls, roof) {&ph_cube, walls, {0, 20, 0}, {80, 60, 76}}, \
    {&ph_roof, roof, {0, 68, 0}, {100, 42, 88}}, {&ph_roof, walls, {0, 65, 1}, {80, 33, 88}}, \
    {&ph_cube, BROWN, {0, 17, 38}, {18, 34, 4}}, \
    {&ph_cube, LAMP, {-25, 30, 38}, {14, 14, 3}, .mirrored = true, .glowing = true}, \
    {&ph_cube, LAMP, {0, 61, 45}, {11, 11, 2}, .glowing = true}, \
    {&ph_cube, STONE, {24, 80, -10}, {13, 34, 13}}
#define TURRET(x) {&ph_cylinder, STONE, {x, 40, 0}, {44, 120, 44}, .mirrored = (x) < 0}, \
    {&ph_cylinder, GREY, {x, 98, 0}, {52, 9, 52}, .mirrored = (x) < 0}, \
    {&ph_cone, BLUE, {x, 124, 0}, {56, 44, 56}, .mirrored = (x) < 0}, \
    {&ph_cube, DARK, {x, 72, 21}, {7, 18, 4}, .mirrored = (x) < 0}
#define FIR(x, z) {&ph_cylinder, BROWN, {x, 5, z}, {11, 50, 11}, .mirrored = (x) < 0}, \
    {&ph_cone, PINE, {x, 52, z}, {72, 64, 72}, .mirrored = (x) < 0}, \
    {&ph_cone, PINE, {x, 88, z}, {52, 58, 52}, .mirrored = (x) < 0}, \
    {&ph_cone, CREAM, {x, 113, z}, {25, 30, 25}, .mirrored = (x) < 0}
#define DECK {&ph_cube, TAN, {0, -4, -33}, {216, 8, 29}}, \
    {&ph_cube, STRAW, {0, -4, 0}, {208, 8, 29}}, {&ph_cube, TAN, {0, -4, 33}, {220, 8, 29}}, \
    {&ph_cube, BROWN, {-92, -14, 0}, {12, 14, 100}, .mirrored = true}, \
    {&ph_cube, STRAW, {-100, 42, 0}, {4, 4, 100}, .mirrored = true}

const ph_mesh river_barn = PH_PIECES(
    {&ph_cube, RED, {0, 22, 0}, {100, 64, 90}}, {&ph_roof, GREY, {0, 76, 0}, {122, 50, 100}},
    {&ph_roof, RED, {0, 73, 1}, {100, 40, 100}}, {&ph_cube, CREAM, {0, 22, 45}, {50, 46, 3}},
    {&ph_cube, BROWN, {-11, 21, 46}, {19, 40, 3}, .mirrored = true},
    {&ph_cube, CREAM, {0, 68, 51}, {16, 16, 2}},
    {&ph_cylinder, STEEL, {76, 40, -10}, {42, 100, 42}},
    {&ph_sphere, RED, {76, 90, -10}, {44, 38, 44}});
const ph_mesh river_haystacks = PH_PIECES(
    {&ph_bell, STRAW, {0, 22, 0}, {62, 56, 62}}, {&ph_cylinder, BROWN, {0, 52, 0}, {3, 24, 3}},
    {&ph_cylinder, STRAW, {56, 13, 14}, {28, 30, 28}, {90, 0, 0}},
    {&ph_cube, STRAW, {44, 8, 44}, {30, 16, 18}});
const ph_mesh river_cottage = PH_PIECES(HOUSE(CREAM, RED));
const ph_mesh river_cottages = PH_PIECES(
    HOUSE(STRAW, BROWN), {&ph_cube, CREAM, {-84, 12, -14}, {62, 56, 60}, .mirrored = true},
    {&ph_roof, TEAL, {-84, 55, -14}, {78, 34, 70}, .mirrored = true},
    {&ph_cube, LAMP, {-84, 24, 16}, {16, 14, 3}, .mirrored = true, .glowing = true});
const ph_mesh river_barrels = PH_PIECES(
    {&ph_cylinder, BROWN, {0, 11, 0}, {19, 24, 19}},
    {&ph_cylinder, DARK, {0, 16, 0}, {20, 2, 20}}, {&ph_cube, TAN, {20, 7, 8}, {16, 16, 16}});
const ph_mesh river_castle = PH_PIECES(
    TURRET(-62), {&ph_cube, STONE, {0, 26, 0}, {110, 84, 30}},
    {&ph_cube, STONE, {-12, 73, 10}, {13, 12, 10}, .mirrored = true},
    {&ph_cube, STONE, {-34, 73, 10}, {13, 12, 10}, .mirrored = true},
    {&ph_cube, DARK, {0, 14, 15}, {32, 34, 4}},
    {&ph_cylinder, DARK, {0, 31, 15}, {32, 4, 32}, {90, 0, 0}},
    {&ph_cube, RED, {-29, 46, 16}, {12, 28, 2}, .mirrored = true},
    {&ph_cube, GREY, {0, 50, -46}, {60, 130, 50}}, {&ph_roof, BLUE, {0, 127, -46}, {72, 28, 60}});
const ph_mesh river_tower = PH_PIECES(TURRET(0));
const ph_mesh river_pavilion = PH_PIECES(
    {&ph_cylinder, CREAM, {0, 16, 0}, {64, 40, 64}}, {&ph_cone, RED, {0, 52, 0}, {80, 34, 80}},
    {&ph_cube, DARK, {0, 14, 31}, {17, 28, 4}}, {&ph_cylinder, BROWN, {0, 76, 0}, {2, 24, 2}},
    {&ph_cone, GOLD, {10, 82, 0}, {11, 20, 2}, {0, 0, -90}});
const ph_mesh river_cabin = PH_PIECES(HOUSE(TAN, PINE));
const ph_mesh river_firs = PH_PIECES(
    FIR(-44, 0), FIR(4, -50));
const ph_mesh river_boulders = PH_PIECES(
    {&ph_sphere, STONE, {0, 4, 0}, {29, 24, 26}, {20, 0, 10}},
    {&ph_sphere, GREY, {19, 2, 8}, {18, 14, 16}, {0, 0, 30}});
const ph_mesh river_bridge_span = PH_PIECES(
    DECK, {&ph_cylinder, BROWN, {-100, 16, 0}, {6, 60, 7}, .mirrored = true});
const ph_mesh river_bridge_end = PH_PIECES(
    DECK, {&ph_cylinder, BROWN, {-104, -20, 0}, {17, 200, 20}, .mirrored = true},
    {&ph_sphere, STRAW, {-104, 44, 0}, {22, 16, 25}, .mirrored = true});
/* clang-format on */
