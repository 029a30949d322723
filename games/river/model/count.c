/* Counts shortest solutions. It works back from the goal one depth at a time, so it meets only the
 * states on shortest ways, and holds long numbers for just two depths of them. */
#include "river/model/solver.h"

#include <stdlib.h>

/* A long number is an array of limbs: groups of 18 decimal digits, the lowest first. */
#define LIMB_BASE 1000000000000000000ULL

/* The states at one depth, each with its number of shortest ways to the goal. */
typedef struct layer {
    int count, width; /* the top limb of each number is room for carries */
    int *states;
    uint64_t *limbs;
    int state_capacity, limb_capacity;
} layer;

typedef struct counter {
    const river_graph *graph;
    int *rows; /* for each state, its row in its layer plus one */
    layer *into;
    int depth; /* of `into` */
    const uint64_t *ways;
    int length; /* of `ways` */
} counter;

static uint64_t *number_for(counter *t, int state)
{
    layer *l = t->into;
    if (!t->rows[state]) {
        PH_RESERVE(l->states, l->state_capacity, l->count + 1);
        PH_RESERVE(l->limbs, l->limb_capacity, (l->count + 1) * l->width);
        memset(l->limbs + l->count * l->width, 0, (size_t)l->width * sizeof *l->limbs);
        l->states[l->count] = state;
        t->rows[state] = ++l->count;
    }
    return l->limbs + (t->rows[state] - 1) * l->width;
}

static void pass_ways_back(void *user, const river_crossing *move, int next)
{
    (void)move;
    counter *t = user;
    if (t->graph->depths[next] != t->depth)
        return;
    uint64_t *sum = number_for(t, next);
    uint64_t carry = 0;
    for (int i = 0; i < t->length; i++) {
        uint64_t limb = sum[i] + t->ways[i] + carry;
        carry = limb >= LIMB_BASE;
        sum[i] = carry ? limb - LIMB_BASE : limb;
    }
    /* A state has far fewer neighbours than LIMB_BASE, so this limb cannot fill. */
    sum[t->length] += carry;
}

/* How many limbs the layer's longest number takes. */
static int limbs_used(const layer *l)
{
    for (int row = 1; row <= l->count; row++)
        if (l->limbs[row * l->width - 1])
            return l->width;
    return l->width - 1;
}

void river_count_solutions(const river_graph *graph, ph_buffer *digits)
{
    if (graph->par == RIVER_NONE) {
        ph_buffer_print(digits, "0");
        return;
    }
    layer layers[2] = {{.width = 1}};
    counter t = {graph, ph_alloc((size_t)graph->count, sizeof *t.rows), &layers[0]};
    river_state goal = river_all_at(&graph->puzzle, RIVER_FAR);
    *number_for(&t, river_graph_find(graph, &goal)) = 1;

    for (t.depth = graph->par - 1; t.depth >= 0; t.depth--) {
        const layer *from = t.into;
        t.into = &layers[from == &layers[0]];
        t.length = limbs_used(from);
        t.into->count = 0;
        t.into->width = t.length + 1;
        for (int row = 0; row < from->count; row++) {
            t.ways = from->limbs + row * from->width;
            river_graph_visit(graph, from->states[row], pass_ways_back, &t);
        }
    }

    int length = limbs_used(t.into);
    for (int i = length - 1; i >= 0; i--)
        ph_buffer_print(digits, "%0*lld", i == length - 1 ? 1 : 18, (long long)t.into->limbs[i]);
    for (int i = 0; i < 2; i++) {
        free(layers[i].states);
        free(layers[i].limbs);
    }
    free(t.rows);
}
