/* Builds the state graph by breadth-first search. */
#include "river/model/graph.h"

#include <playhouse/base.h>

#include <stdlib.h>

/* ---- Keys: the boat's place, then how many of each kind are near and on the island ---- */

enum { BOAT_BITS = 2 };

static void lay_out_keys(river_graph *graph)
{
    unsigned used = BOAT_BITS;
    for (int kind = 0; kind < RIVER_KINDS; kind++) {
        unsigned width = 0;
        while ((unsigned)graph->puzzle.everyone.of[kind] >> width)
            width++;
        graph->widths[kind] = width;
        graph->shifts[RIVER_NEAR][kind] = used;
        graph->shifts[RIVER_ISLAND][kind] = used + width;
        used += graph->puzzle.island ? 2 * width : width;
    }
}

/* What one person adds to a key by being there. The far bank has whoever is left. */
static uint64_t weight(const river_graph *graph, river_place place, int kind)
{
    return place == RIVER_FAR ? 0 : (uint64_t)1 << graph->shifts[place][kind];
}

static uint64_t key_of(const river_graph *graph, const river_state *state)
{
    uint64_t key = state->boat;
    for (river_place place = 0; place < RIVER_BOAT; place++)
        for (int kind = 0; kind < RIVER_KINDS; kind++)
            key += weight(graph, place, kind) * (uint64_t)state->at[place].of[kind];
    return key;
}

river_state river_graph_state(const river_graph *graph, int id)
{
    uint64_t key = graph->keys[id];
    river_state state = {.boat = (river_place)(key % (1U << BOAT_BITS))};
    for (int kind = 0; kind < RIVER_KINDS; kind++) {
        uint64_t mask = ((uint64_t)1 << graph->widths[kind]) - 1;
        int waiting = (int)(key >> graph->shifts[RIVER_NEAR][kind] & mask);
        int midway =
            graph->puzzle.island ? (int)(key >> graph->shifts[RIVER_ISLAND][kind] & mask) : 0;
        state.at[RIVER_NEAR].of[kind] = waiting;
        state.at[RIVER_ISLAND].of[kind] = midway;
        state.at[RIVER_FAR].of[kind] = graph->puzzle.everyone.of[kind] - waiting - midway;
    }
    return state;
}

/* ---- The table, whose entries are a state's number plus one ---- */

static inline int *entry_for(const river_graph *graph, uint64_t key)
{
    size_t mask = ((size_t)1 << graph->table_bits) - 1;
    size_t at = (size_t)(key * 0x9E3779B97F4A7C15ULL >> (64 - graph->table_bits));
    while (graph->table[at] && graph->keys[graph->table[at] - 1] != key)
        at = (at + 1) & mask;
    return &graph->table[at];
}

static void add_state(river_graph *graph, uint64_t key, int depth)
{
    PH_RESERVE(graph->keys, graph->key_capacity, graph->count + 1);
    PH_RESERVE(graph->depths, graph->depth_capacity, graph->count + 1);
    graph->keys[graph->count] = key;
    graph->depths[graph->count] = depth;
    int first_new = graph->count++;
    if (!graph->table || (size_t)graph->count * 2 > (size_t)1 << graph->table_bits) {
        free(graph->table);
        graph->table = ph_alloc((size_t)1 << ++graph->table_bits, sizeof *graph->table);
        first_new = 0;
    }
    for (int id = first_new; id < graph->count; id++)
        *entry_for(graph, graph->keys[id]) = id + 1;
}

int river_graph_find(const river_graph *graph, const river_state *state)
{
    return *entry_for(graph, key_of(graph, state)) - 1;
}

/* ---- Crossings ---- */

/* One trip from one state, for which the loads are being listed. */
typedef struct trip {
    const river_graph *graph;
    river_graph *growing; /* the same graph while it is being explored, or else NULL */
    river_visitor *visit;
    void *user;
    int depth;
    river_crowd here;
    river_crossing move;
    uint64_t empty_key, shift_by[RIVER_KINDS]; /* the next key, and what each passenger adds */
} trip;

static inline void take_load(trip *t, river_crowd load)
{
    uint64_t key = t->empty_key;
    for (int kind = 0; kind < RIVER_KINDS; kind++)
        key += t->shift_by[kind] * (uint64_t)load.of[kind];
    int next = *entry_for(t->graph, key) - 1;
    if (t->visit) {
        t->move.load = load;
        t->visit(t->user, &t->move, next);
    } else if (next == RIVER_NONE) {
        add_state(t->growing, key, t->depth + 1);
    }
}

/* Every way to choose this many priests and devils from those who can row and those who cannot. */
static inline void choose_rowers(trip *t, int priests, int devils)
{
    const int *here = t->here.of;
    for (int p = river_min(priests, here[RIVER_ROWING_PRIEST]);
         p >= river_max(0, priests - here[RIVER_RIDING_PRIEST]); p--)
        for (int d = river_min(devils, here[RIVER_ROWING_DEVIL]);
             d >= river_max(0, devils - here[RIVER_RIDING_DEVIL]); d--) {
            river_crowd load = {{p, priests - p, d, devils - d}};
            if (river_can_sail(load))
                take_load(t, load);
        }
}

/* With the priests chosen, the rule bounds the devils from both sides, so no unsafe load is ever
 * tried: those left behind set the least, and the boat and the landing place the most. */
static void choose_loads(trip *t, river_crowd there)
{
    int seats = t->graph->puzzle.seats;
    int priests_here = river_priests(t->here);
    int devils_here = river_devils(t->here);
    for (int priests = 0; priests <= river_min(seats, priests_here); priests++) {
        int least = river_max(0, devils_here - river_devils_allowed(priests_here - priests));
        int room = river_devils_allowed(river_priests(there) + priests) - river_devils(there);
        int most = river_min(river_min(devils_here, seats - priests),
                             river_min(river_devils_allowed(priests), room));
        for (int devils = most; devils >= least; devils--)
            choose_rowers(t, priests, devils);
    }
}

static void list_crossings(trip *t, int id)
{
    const river_graph *graph = t->graph;
    river_state state = river_graph_state(graph, id);
    t->here = state.at[state.boat];
    t->depth = graph->depths[id];
    if (river_outnumbered(t->here))
        return;
    for (river_place to = 0; to < RIVER_BOAT; to++) {
        if (!river_linked(&graph->puzzle, state.boat, to))
            continue;
        t->move = (river_crossing){.from = state.boat, .to = to};
        t->empty_key = graph->keys[id] - state.boat + to;
        for (int kind = 0; kind < RIVER_KINDS; kind++)
            t->shift_by[kind] = weight(graph, to, kind) - weight(graph, state.boat, kind);
        choose_loads(t, state.at[to]);
    }
}

void river_graph_visit(const river_graph *graph, int id, river_visitor *visit, void *user)
{
    list_crossings(&(trip){.graph = graph, .visit = visit, .user = user}, id);
}

/* ---- The search ---- */

river_graph river_graph_explore(const river_puzzle *puzzle)
{
    river_graph graph = {.puzzle = *puzzle, .table_bits = 5};
    lay_out_keys(&graph);
    river_state start = river_all_at(puzzle, RIVER_NEAR);
    add_state(&graph, key_of(&graph, &start), 0);
    trip search = {.graph = &graph, .growing = &graph};
    for (int id = 0; id < graph.count; id++)
        list_crossings(&search, id);
    graph.par = river_graph_to_go(&graph, 0);
    return graph;
}

void river_graph_free(river_graph *graph)
{
    free(graph->keys);
    free(graph->depths);
    free(graph->table);
    *graph = (river_graph){0};
}

int river_graph_to_go(const river_graph *graph, int id)
{
    static const river_place opposite[] = {RIVER_FAR, RIVER_NEAR, RIVER_ISLAND};
    river_state state = river_graph_state(graph, id);
    river_state image = {{state.at[RIVER_FAR], state.at[RIVER_NEAR], state.at[RIVER_ISLAND]},
                         opposite[state.boat]};
    int found = river_graph_find(graph, &image);
    return found == RIVER_NONE ? RIVER_NONE : graph->depths[found];
}

bool river_graph_on_shortest(const river_graph *graph, int id)
{
    return graph->par != RIVER_NONE &&
           graph->depths[id] + river_graph_to_go(graph, id) == graph->par;
}
