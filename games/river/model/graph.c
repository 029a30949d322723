/* Builds the state graph. Where every crossing costs 1, this is breadth-first search. In a timed
 * puzzle it is Dijkstra's algorithm, with a cursor for each pace in place of a heap: the states are
 * in order of cost, so the cheapest crossing not yet tried is at one of the cursors. */
#include "river/model/graph.h"

#include "river/model/crossings.h"

/* ---- Keys: the boat's place, then how many of each role are near and on the island ---- */

enum { BOAT_BITS = 2 };

static void lay_out_keys(river_graph *graph)
{
    unsigned used = BOAT_BITS;
    for (int role = 0; role < graph->puzzle.role_count; role++) {
        unsigned width = 0;
        while ((unsigned)graph->puzzle.everyone.of[role] >> width)
            width++;
        graph->widths[role] = width;
        graph->shifts[role] = used;
        graph->units[role][RIVER_NEAR] = (uint64_t)1 << used;
        graph->units[role][RIVER_ISLAND] = (uint64_t)1 << (used + width);
        used += graph->puzzle.island ? 2 * width : width;
    }
}

static uint64_t part_of_key(const river_graph *graph, river_place place, const river_crowd *crowd)
{
    uint64_t part = 0;
    for (int role = 0; role < graph->puzzle.role_count; role++)
        part += (uint64_t)crowd->of[role] * graph->units[role][place];
    return part;
}

static uint64_t key_of(const river_graph *graph, river_place boat, const river_crowd *waiting,
                       const river_crowd *midway)
{
    return boat + part_of_key(graph, RIVER_NEAR, waiting) +
           part_of_key(graph, RIVER_ISLAND, midway);
}

static inline uint64_t key_after(const river_graph *graph, int id, const river_crossing *move)
{
    uint64_t key = graph->nodes[id].key - move->from + move->to;
    for (int role = 0; role < graph->puzzle.role_count; role++)
        key += (uint64_t)move->load.of[role] *
               (graph->units[role][move->to] - graph->units[role][move->from]);
    return key;
}

static int id_of(const river_graph *graph, uint64_t key)
{
    const struct river_node *found = ph_table_find(&graph->table, &key);
    return found ? (int)(found - graph->nodes) : RIVER_NONE;
}

/* Leaves the roles that the puzzle does not have as they are. */
static void unpack(const river_graph *graph, int id, river_state *state)
{
    uint64_t key = graph->nodes[id].key;
    state->boat = (river_place)(key % (1U << BOAT_BITS));
    for (int role = 0; role < graph->puzzle.role_count; role++) {
        uint64_t bits = key >> graph->shifts[role], mask = ((uint64_t)1 << graph->widths[role]) - 1;
        int waiting = (int)(bits & mask);
        int midway = graph->puzzle.island ? (int)(bits >> graph->widths[role] & mask) : 0;
        state->at[RIVER_NEAR].of[role] = waiting;
        state->at[RIVER_ISLAND].of[role] = midway;
        state->at[RIVER_FAR].of[role] = graph->puzzle.everyone.of[role] - waiting - midway;
    }
}

river_state river_graph_state(const river_graph *graph, int id)
{
    river_state state = {0};
    unpack(graph, id, &state);
    return state;
}

/* ---- The search ---- */

static struct river_node *node_for(river_graph *graph, uint64_t key)
{
    struct river_node *node = ph_table_add(&graph->table, &key);
    graph->nodes = (struct river_node *)graph->table.entries;
    return node;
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
    river_graph graph = {*puzzle, .count = 1, .par = RIVER_NONE,
                         .table = PH_TABLE_OF(struct river_node)};
    lay_out_keys(&graph);
    node_for(&graph, RIVER_NEAR + part_of_key(&graph, RIVER_NEAR, &puzzle->everyone));
    if (river_broken_rule(puzzle, puzzle->everyone) == RIVER_NONE)
        for (int role = 0; role < puzzle->role_count; role++)
            add_cursor(&graph, river_pace(puzzle, role));
    return graph;
}

typedef struct expansion {
    river_graph *graph;
    int id, cost;
    int work;
    /* Most of the time goes to waiting for memory. Look-ups that come in a row wait together. */
    uint64_t keys[64];
    int key_count;
} expansion;

/* A load that is faster than the cursor's pace has been tried before, and finds nothing new. */
static void reach_keys(expansion *e)
{
    river_graph *graph = e->graph;
    for (int i = 0; i < e->key_count; i++) {
        struct river_node *node = node_for(graph, e->keys[i]);
        if (graph->table.count > graph->count) {
            graph->count++;
            node->cost = e->cost;
            node->parent = e->id;
            node->depth = graph->nodes[e->id].depth + 1;
            graph->max_depth = ph_max_int(graph->max_depth, node->depth);
        } else {
            node->merges |= node->cost == e->cost;
        }
    }
    e->work += e->key_count;
    e->key_count = 0;
}

static void collect_key(void *user, const river_crossing *move)
{
    expansion *e = user;
    e->keys[e->key_count++] = key_after(e->graph, e->id, move);
    if (e->key_count == PH_COUNT(e->keys))
        reach_keys(e);
}

static int cost_at(const river_graph *graph, const struct river_cursor *cursor)
{
    return cursor->next < graph->count ? graph->nodes[cursor->next].cost + cursor->pace : INT_MAX;
}

bool river_graph_grow(river_graph *graph, int work)
{
    river_state state = {0};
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
        unpack(graph, e.id, &state);
        river_list_crossings(&graph->puzzle, &state, cheapest->pace, collect_key, &e);
        reach_keys(&e);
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
    ph_table_free(&graph->table);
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
