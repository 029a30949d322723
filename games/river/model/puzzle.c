/* Works with states and crowds. */
#include "river/model/puzzle.h"

bool river_linked(const river_puzzle *puzzle, river_place from, river_place to)
{
    if (from == to)
        return false;
    return from == RIVER_ISLAND || to == RIVER_ISLAND ? puzzle->island : !puzzle->via_island;
}

river_state river_all_at(const river_puzzle *puzzle, river_place place)
{
    river_state state = {.boat = place};
    state.at[place] = puzzle->everyone;
    return state;
}

river_state river_after(river_state state, const river_crossing *move)
{
    for (int kind = 0; kind < RIVER_KINDS; kind++) {
        state.at[move->from].of[kind] -= move->load.of[kind];
        state.at[move->to].of[kind] += move->load.of[kind];
    }
    state.boat = move->to;
    return state;
}

river_crowd river_crowd_of(int priests, int devils, int rowing_priests, int rowing_devils)
{
    return (river_crowd){{[RIVER_ROWING_PRIEST] = river_min(priests, rowing_priests),
                          [RIVER_RIDING_PRIEST] = river_max(0, priests - rowing_priests),
                          [RIVER_ROWING_DEVIL] = river_min(devils, rowing_devils),
                          [RIVER_RIDING_DEVIL] = river_max(0, devils - rowing_devils)}};
}

const char *river_place_name(river_place place)
{
    static const char *const names[] = {"near", "far", "island", "boat"};
    return names[place];
}
