/* Estimates the size of a search before it is made. */
#include "river/model/limits.h"

#include <math.h>

typedef struct estimate {
    const river_puzzle *puzzle;
    int landings;
    int priests[RIVER_LANDINGS], devils[RIVER_LANDINGS];
    double states, work;
    double work_per_load;
} estimate;

static bool too_large(const estimate *r)
{
    return r->states > RIVER_MAX_STATES || r->work > RIVER_MAX_WORK;
}

/* In how many ways `rowers` of these people can be the ones who row. */
static double rower_placements(const int at[RIVER_LANDINGS], int rowers)
{
    double ways = 0;
    int elsewhere = at[RIVER_NEAR] + at[RIVER_FAR];
    for (int midway = river_max(0, rowers - elsewhere);
         midway <= river_min(rowers, at[RIVER_ISLAND]); midway++)
        ways += river_min(rowers - midway, at[RIVER_NEAR]) -
                river_max(0, rowers - midway - at[RIVER_FAR]) + 1;
    return ways;
}

/* Roughly how many loads are tried for a trip. Unless it takes no priests or all of them, the
 * devils that go can vary only by the priests to spare at its two ends. */
static double loads_tried(const estimate *r, int from, int to)
{
    int seats = r->puzzle->seats;
    int priests = river_min(r->priests[from], seats);
    int devils = river_min(r->devils[from], seats);
    int spare = r->priests[from] - r->devils[from] + r->priests[to] - r->devils[to];
    int choices = river_min(river_min(devils, priests / 2), river_min(spare, seats / 4));
    return (double)priests * (river_max(choices, 0) + 1) + devils + 1;
}

static void count_placement(estimate *r)
{
    const int *everyone = r->puzzle->everyone.of;
    double placements = rower_placements(r->priests, everyone[RIVER_ROWING_PRIEST]) *
                        rower_placements(r->devils, everyone[RIVER_ROWING_DEVIL]);
    r->states += placements * r->landings;
    for (int from = 0; from < r->landings; from++)
        for (int to = 0; to < r->landings; to++)
            if (river_linked(r->puzzle, (river_place)from, (river_place)to))
                r->work += placements * loads_tried(r, from, to) * r->work_per_load;
}

/* Every safe way to place the devils, once the priests are placed. */
static void place_devils(estimate *r)
{
    int devils = river_devils(r->puzzle->everyone);
    int room[RIVER_LANDINGS] = {0};
    for (int place = 0; place < r->landings; place++)
        room[place] = river_min(devils, river_devils_allowed(r->priests[place]));
    for (int midway = river_max(0, devils - room[RIVER_NEAR] - room[RIVER_FAR]);
         midway <= room[RIVER_ISLAND]; midway++)
        for (int waiting = river_max(0, devils - midway - room[RIVER_FAR]);
             waiting <= river_min(room[RIVER_NEAR], devils - midway); waiting++) {
            if (too_large(r))
                return;
            r->devils[RIVER_NEAR] = waiting;
            r->devils[RIVER_ISLAND] = midway;
            r->devils[RIVER_FAR] = devils - waiting - midway;
            count_placement(r);
        }
}

/* A load is tried once for each choice of its rowers. And with priests to spare, every crossing
 * offers a choice, so the count of solutions grows long and adding it up takes time too. */
static double work_per_load(const river_puzzle *puzzle)
{
    const int *of = puzzle->everyone.of;
    double work = 1;
    for (int kind = RIVER_ROWING_PRIEST; kind < RIVER_KINDS; kind += 2)
        work *= 1 + fmin(fmin(of[kind], of[kind + 1]), puzzle->seats / 2.0) / 3;
    int devils = river_devils(puzzle->everyone);
    bool choice =
        (devils > 0 && river_priests(puzzle->everyone) > devils) || !river_all_row(puzzle);
    return choice ? work * (1 + river_people(puzzle->everyone) / (700.0 * puzzle->seats)) : work;
}

bool river_within_limits(const river_puzzle *puzzle, ph_error *error)
{
    int priests = river_priests(puzzle->everyone);
    estimate r = {puzzle, river_landings(puzzle), .work_per_load = work_per_load(puzzle)};
    for (int midway = 0; midway <= (puzzle->island ? priests : 0) && !too_large(&r); midway++)
        for (int waiting = 0; waiting <= priests - midway && !too_large(&r); waiting++) {
            r.priests[RIVER_NEAR] = waiting;
            r.priests[RIVER_ISLAND] = midway;
            r.priests[RIVER_FAR] = priests - waiting - midway;
            place_devils(&r);
        }
    if (r.states > RIVER_MAX_STATES)
        return ph_fail(error, "the puzzle is too large: the limit is %d million safe states",
                       RIVER_MAX_STATES / 1000000);
    if (r.work > RIVER_MAX_WORK)
        return ph_fail(error, "the puzzle is too large: the limit is %d million crossings to try",
                       RIVER_MAX_WORK / 1000000);
    return true;
}
