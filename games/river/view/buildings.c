/* Describes the buildings as tables of pieces. */
#include "river/view/buildings.h"

#include "river/view/pieces.h"

/* clang-format off */
#define HOUSE(walls, roof) {BOX, walls, 0, 20, 0, 80, 60, 76}, {ROOF, roof, 0, 68, 0, 100, 42, 88}, {ROOF, walls, 0, 65, 1, 80, 33, 88}, \
    {BOX, BROWN, 0, 17, 38, 18, 34, 4}, {BOX, LAMP, -25, 30, 38, 14, 14, 3}, {BOX, LAMP, 0, 61, 45, 11, 11, 2}, {BOX, STONE, 24, 80, -10, 13, 34, 13}
#define TURRET(x) {DRUM, STONE, x, 40, 0, 44, 120, 44}, {DRUM, GREY, x, 98, 0, 52, 9, 52}, {CONE, BLUE, x, 124, 0, 56, 44, 56}, {BOX, DARK, x, 72, 21, 7, 18, 4}
#define FIR(x, z) {DRUM, BROWN, x, 5, z, 11, 50, 11}, {CONE, PINE, x, 52, z, 72, 64, 72}, {CONE, PINE, x, 88, z, 52, 58, 52}, {CONE, CREAM, x, 113, z, 25, 30, 25}
#define DECK {BOX, TAN, 0, -4, -33, 216, 8, 29}, {BOX, STRAW, 0, -4, 0, 208, 8, 29}, {BOX, TAN, 0, -4, 33, 220, 8, 29}, {BOX, BROWN, -92, -14, 0, 12, 14, 100}, \
    {BOX, STRAW, -100, 42, 0, 4, 4, 100}

const ph_mesh river_barn = RIVER_PIECES({BOX, RED, 0, 22, 0, 100, 64, 90}, {ROOF, GREY, 0, 76, 0, 122, 50, 100}, {ROOF, RED, 0, 73, 1, 100, 40, 100},
    {BOX, CREAM, 0, 22, 45, 50, 46, 3}, {BOX, BROWN, -11, 21, 46, 19, 40, 3}, {BOX, CREAM, 0, 68, 51, 16, 16, 2}, {DRUM, STEEL, 76, 40, -10, 42, 100, 42}, {BALL, RED, 76, 90, -10, 44, 38, 44});
const ph_mesh river_haystacks = RIVER_PIECES({BELL, STRAW, 0, 22, 0, 62, 56, 62}, {DRUM, BROWN, 0, 52, 0, 3, 24, 3}, {DRUM, STRAW, 56, 13, 14, 28, 30, 28, 90}, {BOX, STRAW, 44, 8, 44, 30, 16, 18});
const ph_mesh river_cottage = RIVER_PIECES(HOUSE(CREAM, RED));
const ph_mesh river_cottages = RIVER_PIECES(HOUSE(STRAW, BROWN), {BOX, CREAM, -84, 12, -14, 62, 56, 60}, {ROOF, TEAL, -84, 55, -14, 78, 34, 70}, {BOX, LAMP, -84, 24, 16, 16, 14, 3});
const ph_mesh river_barrels = RIVER_PIECES({DRUM, BROWN, 0, 11, 0, 19, 24, 19}, {DRUM, DARK, 0, 16, 0, 20, 2, 20}, {BOX, TAN, 20, 7, 8, 16, 16, 16});
const ph_mesh river_castle = RIVER_PIECES(TURRET(-62), {BOX, STONE, 0, 26, 0, 110, 84, 30}, {BOX, STONE, -12, 73, 10, 13, 12, 10}, {BOX, STONE, -34, 73, 10, 13, 12, 10},
    {BOX, DARK, 0, 14, 15, 32, 34, 4}, {DRUM, DARK, 0, 31, 15, 32, 4, 32, 90}, {BOX, RED, -29, 46, 16, 12, 28, 2}, {BOX, GREY, 0, 50, -46, 60, 130, 50}, {ROOF, BLUE, 0, 127, -46, 72, 28, 60});
const ph_mesh river_tower = RIVER_PIECES(TURRET(0));
const ph_mesh river_pavilion = RIVER_PIECES({DRUM, CREAM, 0, 16, 0, 64, 40, 64}, {CONE, RED, 0, 52, 0, 80, 34, 80}, {BOX, DARK, 0, 14, 31, 17, 28, 4}, {DRUM, BROWN, 0, 76, 0, 2, 24, 2}, {CONE, GOLD, 10, 82, 0, 11, 20, 2, 0, -90});
const ph_mesh river_cabin = RIVER_PIECES(HOUSE(TAN, PINE));
const ph_mesh river_firs = RIVER_PIECES(FIR(-44, 0), FIR(4, -50));
const ph_mesh river_boulders = RIVER_PIECES({BALL, STONE, 0, 4, 0, 29, 24, 26, 20, 10}, {BALL, GREY, 19, 2, 8, 18, 14, 16, 0, 30});
const ph_mesh river_bridge_span = RIVER_PIECES(DECK, {DRUM, BROWN, -100, 16, 0, 6, 60, 7});
const ph_mesh river_bridge_end = RIVER_PIECES(DECK, {DRUM, BROWN, -104, -20, 0, 17, 200, 20}, {BALL, STRAW, -104, 44, 0, 22, 16, 25});
/* clang-format on */
