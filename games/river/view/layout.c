/* Works out where figures stand and where the boat lies. */
#include "river/view/layout.h"

#include <playhouse/figures.h>

const river_shores river_shores_of[] = {[RIVER_NARROW] = {4.3F, -3.5F},
                                        [RIVER_WIDE] = {5.6F, -8},
                                        [RIVER_SMALL_ISLAND] = {6.6F, -8.5F, {4.1F, 3.1F}, -5.3F},
                                        [RIVER_LARGE_ISLAND] = {7.6F, -13, {5, 5.4F}, -7.6F},
                                        [RIVER_CHASM] = {5.2F, -5, .water = -3}};

#define LEAST_GAP 1.2F

typedef struct block {
    int columns, rows;
    float gap, row_gap;
    ph_vec2 size; /* along x and z */
} block;

static int divide_up(int count, int parts) { return (count + parts - 1) / parts; }

/* The part of the island where a figure has dry feet: across the view, and along it. */
static ph_vec2 room_on_island(const river_layout *layout)
{
    ph_vec2 half = river_shores_of[layout->valley].island;
    ph_vec2 room = {2 * half.x - 1.8F, 2 * half.y - 1.4F};
    return layout->upright ? ph_v2(room.y, room.x) : room;
}

static block block_at(const river_layout *layout, river_place place)
{
    int count = ph_max_int(1, layout->figures), columns = divide_up(count, layout->rows);
    /* A short row has room to spread. */
    float gap = ph_clamp((layout->upright ? 9.0F : 5.6F) / (float)columns, LEAST_GAP, 1.5F) +
                layout->spread;
    /* The rows at the back are seen from lower down. */
    float angle = ph_radians(layout->pitch - (layout->upright ? 9.0F : 4.0F));
    float row_gap = ph_max(PH_FIGURE_HEIGHT * ph_cos(angle), gap - 0.1F) / ph_sin(angle);
    if (place == RIVER_ISLAND) {
        ph_vec2 room = room_on_island(layout);
        int wanted = divide_up(count, ph_min_int(columns, 1 + (int)(room.x / gap)));
        columns = divide_up(count, ph_min_int(wanted, 1 + (int)(room.y / row_gap)));
        gap = ph_min(gap, room.x / (float)ph_max_int(columns - 1, 1));
    }
    int rows = divide_up(count, columns);
    ph_vec2 size = {(float)(columns - 1) * gap, (float)(rows - 1) * row_gap};
    return (block){columns, rows, gap, row_gap, layout->upright ? ph_v2(size.y, size.x) : size};
}

/* Passengers sit in a zigzag, so that a finger can pick each one from any side. */
static float seat_gap(int seats) { return seats <= 3 ? 1.45F : seats == 4 ? 1.25F : 0.95F; }
#define SEAT_OFFSET 0.7F

ph_vec3 river_seat(int seats, int seat)
{
    float along = (float)seat - (float)(seats - 1) / 2;
    return ph_v3(along * seat_gap(seats), 0.32F, seat % 2 ? SEAT_OFFSET : -SEAT_OFFSET);
}

ph_vec2 river_boat_half_size(int seats)
{
    return ph_v2((float)(seats - 1) * seat_gap(seats) / 2 + 1.3F, SEAT_OFFSET + 0.72F);
}

river_layout river_layout_of(const river_puzzle *puzzle, river_scenery scenery)
{
    int count = river_people(puzzle->everyone);
    river_layout layout = {count <= 8 && puzzle->seats <= 2 ? RIVER_NARROW : RIVER_WIDE,
                           puzzle->seats, count, river_landings(puzzle), scenery == RIVER_GORGE};
    if (puzzle->island)
        layout.valley = count <= 12 && puzzle->seats <= 4 ? RIVER_SMALL_ISLAND : RIVER_LARGE_ISLAND;
    else if (layout.bridge)
        layout.valley = RIVER_CHASM;
    river_arrange(&layout, false, 0);
    return layout;
}

static float side_of(river_place place)
{
    return place == RIVER_ISLAND ? 0.0F : place == RIVER_NEAR ? -1.0F : 1.0F;
}

/* With an island the crowds stand further back, abreast of it. */
static float middle_of_bank(const river_layout *layout)
{
    if (layout->landings == 2)
        return layout->upright ? 0 : -0.4F;
    return ph_min(layout->upright ? -2.8F : -1.5F, 1.6F - layout->size.y / 2);
}

bool river_arrange(river_layout *layout, bool upright, int arrangement)
{
    enum { SPREADS = 6, ROWS = 5, PITCHES = RIVER_ARRANGEMENTS / (SPREADS * ROWS) };
    static const float pitches[2][PITCHES] = {{12, 29, 36, 45}, {44, 50, 56, 62}};
    layout->upright = upright;
    layout->arrangement = arrangement;
    layout->spread = 0.15F * (float)(arrangement % SPREADS);
    layout->rows = 1 + arrangement / SPREADS % ROWS;
    layout->pitch =
        ph_max(pitches[upright][arrangement / (SPREADS * ROWS)], layout->bridge ? 17 : 0);
    block bank = block_at(layout, RIVER_NEAR);
    layout->size = bank.size;
    bool island = layout->landings > 2;
    /* A low camera shows the valley, but cannot see over a row of heads or a boat. */
    if (layout->pitch < 20 && (bank.rows > 1 || island))
        return false;
    if (island && block_at(layout, RIVER_ISLAND).gap < LEAST_GAP - 0.05F)
        return false;
    /* Further off there are hills and woods. */
    float rear = middle_of_bank(layout) - bank.size.y / 2;
    int longest = layout->figures > 18 ? 8 : upright && layout->figures <= 10 ? 5 : 6;
    return bank.columns <= longest && bank.size.x <= 11 &&
           rear >= river_shores_of[layout->valley].back - 1;
}

static ph_vec3 middle_of(const river_layout *layout, river_place place)
{
    const river_shores *shores = &river_shores_of[layout->valley];
    float x = shores->half_width + (layout->upright ? 1.5F : 1.1F) + layout->size.x / 2;
    return ph_v3(side_of(place) * x, RIVER_BANK,
                 place == RIVER_ISLAND ? shores->island_z : middle_of_bank(layout));
}

/* A point that is to the right of a crowd's middle and behind it, as the camera sees it. */
static ph_vec3 beside(const river_layout *layout, river_place place, float right, float behind)
{
    return ph_add(middle_of(layout, place),
                  layout->upright ? ph_v3(behind, 0, right) : ph_v3(right, 0, -behind));
}

/* The figures are in reading order, from the front row to the back. */
ph_vec3 river_spot(const river_layout *layout, river_place place, int figure)
{
    block crowd = block_at(layout, place);
    int row = figure / crowd.columns;
    int in_row = ph_min_int(crowd.columns, layout->figures - row * crowd.columns);
    return beside(layout, place,
                  ((float)(figure % crowd.columns) - (float)(in_row - 1) / 2) * crowd.gap,
                  ((float)row - (float)(crowd.rows - 1) / 2) * crowd.row_gap);
}

ph_vec3 river_signpost(const river_layout *layout, river_place place, bool low_window)
{
    block crowd = block_at(layout, place);
    float edge = (float)(crowd.rows - 1) * crowd.row_gap / 2;
    bool behind = place == RIVER_ISLAND || (layout->upright && place == RIVER_FAR) ||
                  (low_window && crowd.rows > 1);
    ph_vec3 at = beside(layout, place, 0, behind ? edge : -edge);
    at.y += behind ? PH_FIGURE_HEIGHT + 0.4F : 0;
    return at;
}

ph_vec3 river_clearing(const river_layout *layout, river_place place, float radius)
{
    const river_shores *shores = &river_shores_of[layout->valley];
    if (place == RIVER_ISLAND)
        return ph_v3(0, RIVER_BANK, shores->island_z);
    /* Those who look on stand behind it, which from an upright window is towards the water. */
    float inland = radius + (layout->upright && place == RIVER_NEAR ? 3.6F : 1.3F);
    return ph_v3(side_of(place) * (shores->half_width + inland), RIVER_BANK,
                 middle_of_bank(layout) + 0.5F);
}

ph_vec3 river_dock(const river_layout *layout, river_place place)
{
    float x =
        river_shores_of[layout->valley].half_width - 0.3F - river_boat_half_size(layout->seats).x;
    /* On a bridge, the seats are level with the banks. */
    return ph_v3(side_of(place) * x, layout->bridge ? RIVER_BANK - river_seat(2, 0).y : 0, 0);
}
