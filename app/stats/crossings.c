/* Works out the crossings of a win from its score, and says whether a mode counts crossings. */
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

static const char *moves_key_of(const stats_mode *mode)
{
    /* "custom" is the menu's puzzle of priests and devils. */
    if (mode->custom || mode->place < 0)
        return ph_same(mode->name, "custom") ? "stats.moves" : "stats.cost";
    ph_rules *file = ph_mode_rules(&river_game, mode->name, NULL);
    const river_rules *rules = file->values;
    river_puzzle puzzle = river_puzzle_of(rules);
    const char *key = rules->puzzle.daily       ? "stats.cost"
                      : river_is_timed(&puzzle) ? "stats.minutes"
                                                : "stats.moves";
    ph_rules_free(file);
    return key;
}

void stats_name_moves(stats_modes *modes)
{
    for (int i = 0; i < modes->count; i++)
        modes->items[i].moves_key = moves_key_of(&modes->items[i]);
}
