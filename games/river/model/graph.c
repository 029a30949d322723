/* Builds the state graph. Where every crossing costs 1, this is breadth-first search. In a timed
 * puzzle it is Dijkstra's algorithm, with a cursor for each pace in place of a heap: the states are
 * in order of cost, so the cheapest crossing not yet tried is at one of the cursors. */
#include "river/model/graph.h"

#include "river/model/crossings.h"

#include <stdlib.h>

/* ---- Keys: the boat's place, then how many of each role are near and on the island ---- */

enum { BOAT_BITS = 2 };

typedef struct entry {
    uint64_t key;
    int id;
} entry;

static void lay_out_keys(river_graph *graph)
{
    unsigned used = BOAT_BITS;
    for (int role = 0; role < graph->puzzle.role_count; role++) {
        unsigned width = 0;
        while ((unsigned)graph->puzzle.everyone.of[role] >> width)
            width++;
        graph->widths[role] = width;
        graph->shifts[role] = used;
        used += graph->puzzle.island ? 2 * width : width;
    }
}

/* What a crowd adds to a key by being there. The far bank has whoever is left. */
static uint64_t part_of_key(const river_graph *graph, river_place place, const river_crowd *crowd)
{
    uint64_t part = 0;
    for (int role = 0; place != RIVER_FAR && role < graph->puzzle.role_count; role++)
        part += (uint64_t)crowd->of[role]
                << (graph->shifts[role] + (place == RIVER_ISLAND ? graph->widths[role] : 0));
    return part;
}

static uint64_t key_of(const river_graph *graph, river_place boat, const river_crowd *waiting,
                       const river_crowd *midway)
{
    return boat + part_of_key(graph, RIVER_NEAR, waiting) +
           part_of_key(graph, RIVER_ISLAND, midway);
}

static uint64_t key_after(const river_graph *graph, int id, const river_crossing *move)
{
    return graph->nodes[id].key - move->from - part_of_key(graph, move->from, &move->load) +
           move->to + part_of_key(graph, move->to, &move->load);
}

static int id_of(const river_graph *graph, uint64_t key)
{
    const entry *found = ph_table_find(&graph->ids, &key);
    return found ? found->id : RIVER_NONE;
}

river_state river_graph_state(const river_graph *graph, int id)
{
    uint64_t key = graph->nodes[id].key;
    river_state state = {.boat = (river_place)(key % (1U << BOAT_BITS))};
    for (int role = 0; role < graph->puzzle.role_count; role++) {
        uint64_t bits = key >> graph->shifts[role], mask = ((uint64_t)1 << graph->widths[role]) - 1;
        int waiting = (int)(bits & mask);
        int midway = graph->puzzle.island ? (int)(bits >> graph->widths[role] & mask) : 0;
        state.at[RIVER_NEAR].of[role] = waiting;
        state.at[RIVER_ISLAND].of[role] = midway;
        state.at[RIVER_FAR].of[role] = graph->puzzle.everyone.of[role] - waiting - midway;
    }
    return state;
}

/* ---- The search ---- */

static void add_if_new(river_graph *graph, struct river_node node)
{
    entry *known = ph_table_add(&graph->ids, &node.key);
    if (graph->ids.count == graph->count)
        return;
    known->id = graph->count++;
    PH_RESERVE(graph->nodes, graph->capacity, graph->count);
    graph->nodes[known->id] = node;
    graph->max_depth = river_max(graph->max_depth, node.depth);
}

static void add_cursor(river_graph *graph, int pace)
{
    for (int i = 0; i < graph->cursor_count; i++)
        if (graph->cursors[i].pace == pace)
            return;
    graph->cursors[graph->cursor_count++] = (struct river_cursor){pace};
}

river_graph river_graph_begin(const river_puzzle *puzzle)
{
    river_graph graph = {*puzzle, .par = RIVER_NONE, .ids = PH_TABLE_OF(entry)};
    lay_out_keys(&graph);
    add_if_new(&graph, (struct river_node){RIVER_NEAR +
                                           part_of_key(&graph, RIVER_NEAR, &puzzle->everyone)});
    if (river_broken_rule(puzzle, puzzle->everyone) == RIVER_NONE)
        for (int role = 0; role < puzzle->role_count; role++)
            add_cursor(&graph, river_pace(puzzle, role));
    return graph;
}

typedef struct expansion {
    river_graph *graph;
    int id, cost;
    int work;
} expansion;

/* A load that is faster than the cursor's pace has been tried before, and finds nothing new. */
static void reach(void *user, const river_crossing *move)
{
    expansion *e = user;
    add_if_new(e->graph, (struct river_node){key_after(e->graph, e->id, move), e->cost,
                                             e->graph->nodes[e->id].depth + 1});
    e->work++;
}

static int cost_at(const river_graph *graph, const struct river_cursor *cursor)
{
    return cursor->next < graph->count ? graph->nodes[cursor->next].cost + cursor->pace : INT_MAX;
}

bool river_graph_grow(river_graph *graph, int work)
{
    for (expansion e = {graph}; e.work < work; e.work += graph->puzzle.role_count) {
        struct river_cursor *cheapest = graph->cursors;
        for (int i = 1; i < graph->cursor_count; i++)
            if (cost_at(graph, &graph->cursors[i]) < cost_at(graph, cheapest))
                cheapest = &graph->cursors[i];
        e.cost = cost_at(graph, cheapest);
        if (graph->cursor_count == 0 || e.cost == INT_MAX) {
            graph->par = river_graph_to_go(graph, 0);
            return true;
        }
        e.id = cheapest->next++;
        river_state state = river_graph_state(graph, e.id);
        river_list_crossings(&graph->puzzle, &state, cheapest->pace, reach, &e);
    }
    return false;
}

river_graph river_graph_explore(const river_puzzle *puzzle)
{
    enum { PART = 1000000 };
    river_graph graph = river_graph_begin(puzzle);
    while (!river_graph_grow(&graph, PART)) {
    }
    return graph;
}

void river_graph_free(river_graph *graph)
{
    free(graph->nodes);
    ph_table_free(&graph->ids);
    *graph = (river_graph){0};
}

/* ---- Reading ---- */

int river_graph_find(const river_graph *graph, const river_state *state)
{
    return id_of(graph,
                 key_of(graph, state->boat, &state->at[RIVER_NEAR], &state->at[RIVER_ISLAND]));
}

int river_graph_to_go_from(const river_graph *graph, const river_state *state)
{
    static const river_place opposite[] = {RIVER_FAR, RIVER_NEAR, RIVER_ISLAND};
    int image = id_of(graph, key_of(graph, opposite[state->boat], &state->at[RIVER_FAR],
                                    &state->at[RIVER_ISLAND]));
    return image == RIVER_NONE ? RIVER_NONE : graph->nodes[image].cost;
}

int river_graph_to_go(const river_graph *graph, int id)
{
    river_state state = river_graph_state(graph, id);
    return river_graph_to_go_from(graph, &state);
}

bool river_graph_on_shortest(const river_graph *graph, int id)
{
    return graph->par != RIVER_NONE &&
           graph->nodes[id].cost + river_graph_to_go(graph, id) == graph->par;
}

bool river_graph_is_best_move(const river_graph *graph, int id, const river_crossing *move,
                              int next)
{
    return graph->nodes[id].cost + river_cost(&graph->puzzle, &move->load) ==
               graph->nodes[next].cost &&
           river_graph_on_shortest(graph, next);
}

typedef struct visit_call {
    const river_graph *graph;
    int id;
    river_visitor *visit;
    void *user;
} visit_call;

static void pass_on(void *user, const river_crossing *move)
{
    const visit_call *call = user;
    call->visit(call->user, move, id_of(call->graph, key_after(call->graph, call->id, move)));
}

void river_graph_visit(const river_graph *graph, int id, river_visitor *visit, void *user)
{
    river_state state = river_graph_state(graph, id);
    /* A start that is alone has no moves, and may be lost already. */
    if (graph->count > 1)
        river_list_crossings(&graph->puzzle, &state, INT_MAX, pass_on,
                             &(visit_call){graph, id, visit, user});
}
