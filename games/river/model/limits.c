/* Estimates the size of a search before it is made. */
#include "river/model/limits.h"

#include "river/model/plain.h"
#include "river/model/rules.h"

#include <math.h>

/* ---- Plain puzzles, which may be huge, since so few of their states are safe ---- */

typedef struct estimate {
    const river_puzzle *puzzle;
    int landings;
    int counts[2], rowers[2]; /* of priests and of devils */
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
    for (int midway = ph_max_int(0, rowers - elsewhere);
         midway <= ph_min_int(rowers, at[RIVER_ISLAND]); midway++)
        ways += ph_min_int(rowers - midway, at[RIVER_NEAR]) -
                ph_max_int(0, rowers - midway - at[RIVER_FAR]) + 1;
    return ways;
}

/* Roughly how many loads are tried for a trip. Unless it takes no priests or all of them, the
 * devils that go can vary only by the priests to spare at its two ends. */
static double loads_tried(const estimate *r, int from, int to)
{
    int seats = r->puzzle->seats;
    int priests = ph_min_int(r->priests[from], seats);
    int devils = ph_min_int(r->devils[from], seats);
    int spare = r->priests[from] - r->devils[from] + r->priests[to] - r->devils[to];
    int choices = ph_min_int(ph_min_int(devils, priests / 2), ph_min_int(spare, seats / 4));
    return (double)priests * (ph_max_int(choices, 0) + 1) + devils + 1;
}

static void count_placement(estimate *r)
{
    double placements = rower_placements(r->priests, r->rowers[RIVER_PRIEST]) *
                        rower_placements(r->devils, r->rowers[RIVER_DEVIL]);
    r->states += placements * r->landings;
    for (int from = 0; from < r->landings; from++)
        for (int to = 0; to < r->landings; to++)
            if (river_linked(r->puzzle, (river_place)from, (river_place)to))
                r->work += placements * loads_tried(r, from, to) * r->work_per_load;
}

/* Every safe way to place the devils, once the priests are placed. */
static void place_devils(estimate *r)
{
    int devils = r->counts[RIVER_DEVIL];
    int room[RIVER_LANDINGS] = {0};
    for (int place = 0; place < r->landings; place++)
        room[place] =
            ph_min_int(devils, river_attackers_allowed(r->puzzle->rules, r->priests[place], 0));
    for (int midway = ph_max_int(0, devils - room[RIVER_NEAR] - room[RIVER_FAR]);
         midway <= room[RIVER_ISLAND]; midway++)
        for (int waiting = ph_max_int(0, devils - midway - room[RIVER_FAR]);
             waiting <= ph_min_int(room[RIVER_NEAR], devils - midway); waiting++) {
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
static double work_per_load(const estimate *r)
{
    const river_puzzle *puzzle = r->puzzle;
    double work = 1;
    for (int kind = RIVER_PRIEST; kind <= RIVER_DEVIL; kind++)
        work *=
            1 +
            fmin(fmin(r->rowers[kind], r->counts[kind] - r->rowers[kind]), puzzle->seats / 2.0) / 3;
    int devils = r->counts[RIVER_DEVIL];
    bool choice = (devils > 0 && r->counts[RIVER_PRIEST] > devils) || !river_all_row(puzzle);
    return choice ? work * (1 + river_people(puzzle->everyone) / (700.0 * puzzle->seats)) : work;
}

static bool plain_within_limits(const river_puzzle *puzzle, ph_error *error)
{
    river_crowd all = puzzle->everyone;
    int priests = river_priests(puzzle, all);
    estimate r = {
        puzzle,
        river_landings(puzzle),
        {priests, river_devils(puzzle, all)},
        {river_rowers(puzzle, all, RIVER_PRIEST), river_rowers(puzzle, all, RIVER_DEVIL)}};
    r.work_per_load = work_per_load(&r);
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

/* ---- Any other puzzle ---- */

/* In how many ways this many figures of one role can stand at the landing places. */
static double placings_of(const river_puzzle *puzzle, int count)
{
    return puzzle->island ? (count + 1) * (count + 2) / 2.0 : count + 1;
}

/* Over all placings, how many loads the boat can take from one place. */
static double loads_of(const river_puzzle *puzzle)
{
    /* By their size. A load of some roles, and a placing of those who stay, is one choice. */
    double choices[RIVER_MAX_SEATS + 1] = {1}, total = 0;
    for (int role = 0; role < puzzle->role_count; role++) {
        int count = puzzle->everyone.of[role];
        for (int size = puzzle->seats; size >= 0; size--) {
            double sum = 0;
            for (int taken = 0; taken <= ph_min_int(size, count); taken++)
                sum += choices[size - taken] * placings_of(puzzle, count - taken);
            choices[size] = sum;
        }
    }
    for (int size = 1; size <= puzzle->seats; size++)
        total += choices[size];
    return total;
}

bool river_within_limits(const river_puzzle *puzzle, ph_error *error)
{
    if (puzzle->plain)
        return plain_within_limits(puzzle, error);
    double placings = river_landings(puzzle);
    for (int role = 0; role < puzzle->role_count; role++)
        placings *= placings_of(puzzle, puzzle->everyone.of[role]);
    if (placings > RIVER_MAX_PLACINGS)
        return ph_fail(error, "too large: everyone can be placed in more than %d ways",
                       RIVER_MAX_PLACINGS);
    int trips = !puzzle->island ? 2 : puzzle->via_island ? 4 : 6;
    /* The search of a timed puzzle leaves each state once for each pace. */
    int passes = river_is_timed(puzzle) ? puzzle->kind_count : 1;
    if (loads_of(puzzle) * trips * passes > RIVER_MAX_LOADS)
        return ph_fail(error, "too large: there are more than %d crossings to try",
                       RIVER_MAX_LOADS);
    return true;
}
