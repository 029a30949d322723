/* Works out where figures stand and where the boat lies. */
#include "river/view/layout.h"

#include "river/model/plain.h"

/* Figures stand on the dark squares of a chessboard, so that each shows between those in front of
 * it, both from the side and from behind the near bank. */
#define SQUARE 1.15F
/* On a bank the back of the crowd stands up to this far inland, to match the perspective. */
#define LEAN 3.0F

const river_shores river_shores_of[] = {[RIVER_NARROW] = {4.3F, -3.5F},
                                        [RIVER_WIDE] = {5.6F, -8},
                                        [RIVER_SMALL_ISLAND] = {6.6F, -7.5F, {3.9F, 2.7F}, -4.9F},
                                        [RIVER_LARGE_ISLAND] = {7.2F, -12, {4.1F, 5}, -7.2F}};

/* The devils' zigzag lines and, past an aisle, the slimmer priests' in front of them. */
typedef struct block {
    int columns, devil_lines;
    float aisle;
    ph_vec2 size;
} block;

static int divide_up(int count, int parts) { return (count + parts - 1) / parts; }

static block block_at(const river_layout *layout, river_place place)
{
    int most = river_max(1, river_max(layout->priests, layout->devils));
    int columns = divide_up(most, divide_up(most, place == RIVER_ISLAND ? 6 : 4));
    int devil_lines = divide_up(layout->devils, columns);
    int lines = river_max(1, devil_lines + divide_up(layout->priests, columns));
    /* Small crowds are seen from lower down, and need the more room. */
    float aisle = place != RIVER_ISLAND && lines == 2 ? 2.2F : 0;
    return (block){columns,
                   devil_lines,
                   aisle,
                   {(float)(columns - 1) * SQUARE, (float)(2 * lines - 1) * SQUARE + aisle}};
}

/* Passengers sit in a zigzag, so that a finger can pick each one from any side. */
static float seat_gap(int seats) { return seats <= 3 ? 1.3F : seats == 4 ? 1.1F : 0.9F; }
static float seat_offset(int seats) { return seats == 2 ? 0.56F : 0.68F; }

ph_vec3 river_seat(int seats, int seat)
{
    float along = (float)seat - (float)(seats - 1) / 2;
    return ph_v3(along * seat_gap(seats), 0.32F,
                 seat % 2 ? seat_offset(seats) : -seat_offset(seats));
}

ph_vec2 river_boat_half_size(int seats)
{
    return ph_v2((float)(seats - 1) * seat_gap(seats) / 2 + 1.4F, seat_offset(seats) + 0.72F);
}

river_layout river_layout_of(const river_puzzle *puzzle)
{
    river_layout layout = {.seats = puzzle->seats,
                           .priests = river_priests(puzzle, puzzle->everyone),
                           .devils = river_devils(puzzle, puzzle->everyone),
                           .landings = river_landings(puzzle)};
    int most = river_max(layout.priests, layout.devils);
    if (puzzle->island)
        layout.valley = most <= 6 && puzzle->seats <= 4 ? RIVER_SMALL_ISLAND : RIVER_LARGE_ISLAND;
    else
        layout.valley = most <= 4 && puzzle->seats <= 2 ? RIVER_NARROW : RIVER_WIDE;
    layout.depth = block_at(&layout, RIVER_NEAR).size.y;
    return layout;
}

static float side_of(river_place place)
{
    return place == RIVER_ISLAND ? 0.0F : place == RIVER_NEAR ? -1.0F : 1.0F;
}

/* With an island the crowds stand further back, abreast of it. */
static float middle_of_bank(const river_layout *layout)
{
    return layout->landings == 2 ? -0.4F : ph_min(-1.5F, 1.6F - layout->depth / 2);
}

ph_vec3 river_spot(const river_layout *layout, river_place place, int figure)
{
    const river_shores *shores = &river_shores_of[layout->valley];
    block crowd = block_at(layout, place);
    bool priest = figure < layout->priests;
    int slot = priest ? figure + crowd.devil_lines * crowd.columns : figure - layout->priests;
    int column = slot % crowd.columns;
    int rank = slot / crowd.columns * 2 + column % 2;
    float x = (float)column * SQUARE;
    float z = (float)rank * SQUARE + (priest ? crowd.aisle : 0) - crowd.size.y / 2;
    if (place == RIVER_ISLAND)
        return ph_v3(x - crowd.size.x / 2, RIVER_BANK, shores->island_z + z);
    x += shores->half_width + 0.9F + ph_min(LEAN / crowd.size.y, 0.58F) * (crowd.size.y / 2 - z);
    return ph_v3(side_of(place) * x, RIVER_BANK, middle_of_bank(layout) + z);
}

ph_vec3 river_clearing(const river_layout *layout, river_place place, float radius)
{
    const river_shores *shores = &river_shores_of[layout->valley];
    if (place == RIVER_ISLAND)
        return ph_v3(0, RIVER_BANK, shores->island_z);
    return ph_v3(side_of(place) * (shores->half_width + 1.3F + radius), RIVER_BANK,
                 middle_of_bank(layout) + 0.5F);
}

ph_vec3 river_dock(const river_layout *layout, river_place place)
{
    float x =
        river_shores_of[layout->valley].half_width - 0.3F - river_boat_half_size(layout->seats).x;
    return ph_v3(side_of(place) * x, 0, 0);
}
