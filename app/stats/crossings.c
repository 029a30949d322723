/* Works out the crossings of a win from its score. */
#include "stats/crossings.h"

#include "river/model/graph.h"
#include "river/model/rules.h"
#include "river/model/score.h"
#include "river/river.h"

static bool lacks_crossings(const ph_record *run, const char *mode)
{
    return run->won && run->result.moves == 0 && run->result.score > 0 && !run->custom &&
           ph_same(run->game, river_game.id) && ph_same(run->mode, mode);
}

static void add_for_mode(ph_record *runs, int count, const char *mode)
{
    ph_rules *rules = ph_mode_rules(&river_game, mode, NULL);
    river_puzzle puzzle = river_puzzle_of(rules->values);
    river_graph graph = river_graph_explore(&puzzle);
    for (int i = 0; i < count; i++)
        if (lacks_crossings(&runs[i], mode))
            runs[i].result.moves =
                river_crossings_for_score(&puzzle, graph.par, runs[i].result.score);
    river_graph_free(&graph);
    ph_rules_free(rules);
}

void stats_add_crossings(ph_record *runs, int count)
{
    for (const char *const *mode = river_game.modes; *mode; mode++)
        for (int i = 0; i < count; i++)
            if (lacks_crossings(&runs[i], *mode))
                add_for_mode(runs, count, *mode);
}
