/* Chooses the states and the crossings that the graph panel draws. */
#include "river/model/map.h"

#include <stdlib.h>

typedef struct map_builder {
    river_map *map;
    const river_graph *graph;
    const river_match *match;
    int rows, column;
    bool only_shortest;
    int node; /* whose edges are being added */
} map_builder;

static int index_of(const river_map *map, int id)
{
    for (int i = map->node_count - 1; i >= 0; i--)
        if (map->nodes[i].id == id)
            return i;
    return RIVER_NONE;
}

/* The state at this index of the history. RIVER_NONE before this attempt, and after a loss. */
static int state_at(const map_builder *s, int index)
{
    if (index < 0)
        return RIVER_NONE;
    const river_snapshot *then = &s->match->history[index];
    if (then->attempt != river_now(s->match)->attempt || then->verdict.outcome == RIVER_RULE_BROKEN)
        return RIVER_NONE;
    river_state state = river_match_state(s->match, then);
    return river_graph_find(s->graph, &state);
}

/* Adds the state to the column being filled, if it belongs there and there is room. */
static void offer(void *user, const river_crossing *move, int id)
{
    (void)move;
    map_builder *s = user;
    river_map *map = s->map;
    if (map->row_counts[s->column] == s->rows ||
        s->graph->nodes[id].depth != map->first_depth + s->column)
        return;
    bool shortest = map->way_shown && river_graph_on_shortest(s->graph, id);
    if ((s->only_shortest && !shortest) || index_of(map, id) != RIVER_NONE)
        return;
    map->row_counts[s->column]++;
    map->nodes[map->node_count++] =
        (river_map_node){id, s->column, .state = river_graph_state(s->graph, id),
                         .shortest = shortest, .goal = river_graph_to_go(s->graph, id) == 0};
}

static int by_id(const void *a, const void *b)
{
    return ((const river_map_node *)a)->id - ((const river_map_node *)b)->id;
}

static void fill_column(map_builder *s, int last_safe)
{
    river_map *map = s->map;
    int first = map->node_count;
    s->only_shortest = false;
    for (int index = last_safe, id; (id = state_at(s, index)) != RIVER_NONE; index--)
        offer(s, NULL, id);
    for (int pass = 0; pass < 2; pass++) {
        s->only_shortest = pass == 0;
        if (s->column == 0)
            for (int id = 0; id < s->graph->count && map->row_counts[0] < s->rows; id++)
                offer(s, NULL, id);
        else
            for (int i = first - map->row_counts[s->column - 1]; i < first; i++)
                river_graph_visit(s->graph, map->nodes[i].id, offer, s);
    }
    /* The search numbered children in their parents' order, so this keeps edges from crossing. */
    qsort(map->nodes + first, (size_t)(map->node_count - first), sizeof *map->nodes, by_id);
    for (int i = first; i < map->node_count; i++)
        map->nodes[i].row = i - first;
}

static void add_edge(void *user, const river_crossing *move, int id)
{
    map_builder *s = user;
    river_map *map = s->map;
    const river_map_node *from = &map->nodes[s->node];
    int to = id > from->id ? index_of(map, id) : RIVER_NONE;
    if (to != RIVER_NONE && map->edge_count < PH_COUNT(map->edges))
        map->edges[map->edge_count++] = (river_map_edge){
            (uint8_t)s->node, (uint8_t)to,
            map->way_shown && river_graph_is_best_move(s->graph, from->id, move, id)};
}

static void mark_path(const map_builder *s, int last_safe)
{
    river_map *map = s->map;
    int later = RIVER_NONE;
    for (int index = last_safe, id; (id = state_at(s, index)) != RIVER_NONE; index--) {
        int at = index_of(map, id);
        if (at != RIVER_NONE) {
            map->nodes[at].visited = true;
            map->nodes[at].present |= index == last_safe;
        }
        for (int i = 0; i < map->edge_count && at != later; i++)
            map->edges[i].travelled |= map->edges[i].from == ph_min_int(at, later) &&
                                       map->edges[i].to == ph_max_int(at, later);
        later = at;
    }
}

void river_map_fill(river_map *map, const river_graph *graph, const river_match *match, int columns,
                    int rows)
{
    map_builder s = {map, graph, match, ph_min_int(rows, RIVER_MAP_ROWS)};
    int last_safe = match->now - (river_now(match)->verdict.outcome == RIVER_RULE_BROKEN);
    int depths = graph->max_depth + 1;
    columns = ph_min_int(ph_min_int(columns, RIVER_MAP_COLUMNS), depths);
    int first = graph->nodes[state_at(&s, last_safe)].depth - columns / 3;
    *map = (river_map){.first_depth = ph_clamp_int(first, 0, depths - columns),
                       .column_count = columns,
                       .way_shown = river_attempt_now(match)->way_shown};
    for (s.column = 0; s.column < columns; s.column++)
        fill_column(&s, last_safe);
    for (s.node = 0; s.node < map->node_count; s.node++)
        river_graph_visit(graph, map->nodes[s.node].id, add_edge, &s);
    mark_path(&s, last_safe);
}
