/* Works out stars and scores from costs. */
#include "river/model/score.h"

int river_two_star_limit(int par) { return par + ph_max_int(4, par / 4); }

int river_stars(const river_match *match, int par)
{
    const river_snapshot *now = river_now(match);
    if (now->verdict.outcome != RIVER_WON || river_attempt_now(match)->helped)
        return 0;
    return 1 + (now->cost <= river_two_star_limit(par)) + (now->cost <= par);
}

int river_score(int par, int cost) { return 100 * par / cost; }

int river_crossings_for_score(const river_puzzle *puzzle, int par, int score)
{
    int crossings = ph_max_int(par, 100 * par / (ph_min_int(score, 100) + 1) + 1);
    /* With two banks the boat ends on the far one after an odd number. So it does after an even
     * number if every trip calls at the island. */
    bool parity_is_fixed = !puzzle->island || puzzle->via_island;
    return parity_is_fixed ? crossings + (crossings - par) % 2 : crossings;
}
