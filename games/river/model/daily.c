/* Draws puzzles from the date until one is as hard as its day of the week asks. */
#include "river/model/daily.h"

#include "river/model/difficulty.h"
#include "river/model/generate.h"

#include <playhouse/date.h>

enum { PLACES = RIVER_WOODS + 1, MIN_CROSSINGS = 5, MAX_CROSSINGS = 20, MAX_FIGURES = 10 };
/* So that the puzzle opens at once, a candidate is dropped if it has more states, and a
 * place is left if it has no puzzle after this many candidates. */
enum { MAX_STATES = 150, TRIES_IN_A_PLACE = 25 };

/* The least points of each day from Monday, and then the end of Sunday's range. */
static const int least_points[] = {20, 38, 56, 76, 98, 122, 150, 400};

static bool suits(const river_puzzle *puzzle, int weekday)
{
    if (river_people(puzzle->everyone) > MAX_FIGURES)
        return false;
    river_graph graph = river_graph_begin(puzzle);
    river_difficulty found = {0};
    for (bool whole = false; !whole && graph.count <= MAX_STATES;)
        whole = river_graph_grow(&graph, MAX_STATES);
    if (graph.count <= MAX_STATES && graph.par >= MIN_CROSSINGS)
        found = river_measure(&graph);
    river_graph_free(&graph);
    return found.crossings >= MIN_CROSSINGS && found.crossings <= MAX_CROSSINGS &&
           found.points >= least_points[weekday] && found.points < least_points[weekday + 1];
}

river_setup river_setup_of(const river_rules *rules, uint64_t seed)
{
    static const river_season seasons[] = {RIVER_WINTER, RIVER_SPRING, RIVER_SUMMER, RIVER_AUTUMN};
    if (!rules->puzzle.daily)
        return (river_setup){river_puzzle_of(rules), rules->play};

    int month = (int)(seed / 100 % 100);
    int weekday = ph_weekday(seed);
    river_setup setup = {.play = rules->play};
    setup.play.season = seasons[month / 3 % 4];
    ph_random random = ph_random_seeded(seed);
    river_candidate candidate = {0};
    /* Every day's range has puzzles, so this ends. */
    for (int tries = 0; tries == 0 || !suits(&setup.puzzle, weekday); tries++) {
        if (tries % TRIES_IN_A_PLACE == 0)
            setup.play.place = (river_scenery)ph_random_int(&random, 0, PLACES - 1);
        river_generate(&candidate, setup.play.place, &random);
        setup.puzzle = river_puzzle_of(&candidate.rules);
    }
    if (setup.play.place == RIVER_GORGE)
        setup.play.motion = RIVER_WALK;
    return setup;
}
