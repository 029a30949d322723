/* Works back from the goal, so it meets only the states on best ways. A state's number is freed as
 * soon as it has been passed back, so few long numbers exist at one time. */
#include "river/model/count.h"

#include <stdlib.h>

#define LIMB_BASE 1000000000000000000ULL

/* Limbs are groups of 18 decimal digits, the lowest first. */
typedef struct river_long_number {
    int length;
    uint64_t limbs[];
} long_number;

static long_number *new_number(int length)
{
    long_number *number = ph_alloc(1, sizeof *number + (size_t)length * sizeof *number->limbs);
    number->length = length;
    return number;
}

static int limbs_used(const long_number *number)
{
    int used = number->length;
    while (used > 1 && number->limbs[used - 1] == 0)
        used--;
    return used;
}

/* Returns the sum, which takes the place of `sum`. NULL is zero. */
static long_number *add(long_number *sum, const long_number *term)
{
    int used = limbs_used(term);
    /* A state has far fewer neighbours than LIMB_BASE, so one more limb holds all the carries. */
    if (!sum || sum->length <= used) {
        long_number *longer = new_number(used + 1);
        if (sum)
            memcpy(longer->limbs, sum->limbs, (size_t)sum->length * sizeof *sum->limbs);
        free(sum);
        sum = longer;
    }
    uint64_t carry = 0;
    for (int i = 0; i < used || carry; i++) {
        uint64_t limb = sum->limbs[i] + (i < used ? term->limbs[i] : 0) + carry;
        carry = limb >= LIMB_BASE;
        sum->limbs[i] = carry ? limb - LIMB_BASE : limb;
    }
    return sum;
}

static void print(const long_number *number, ph_buffer *digits)
{
    int top = limbs_used(number) - 1;
    for (int i = top; i >= 0; i--)
        ph_buffer_print(digits, "%0*lld", i == top ? 1 : 18, (long long)number->limbs[i]);
}

static void pass_ways_back(void *user, const river_crossing *move, int earlier)
{
    river_counter *counter = user;
    const river_graph *graph = counter->graph;
    int id = counter->next;
    counter->work++;
    if (earlier < id && graph->nodes[earlier].cost + river_cost(&graph->puzzle, &move->load) ==
                            graph->nodes[id].cost)
        counter->ways[earlier] = add(counter->ways[earlier], counter->ways[id]);
}

river_counter river_counter_begin(const river_graph *graph)
{
    river_state end = river_all_at(&graph->puzzle, RIVER_FAR);
    int goal = river_graph_find(graph, &end);
    river_counter counter = {graph, .next = ph_max_int(goal, 0)};
    counter.ways = ph_alloc((size_t)counter.next + 1, sizeof(long_number *));
    counter.ways[counter.next] = new_number(1);
    counter.ways[counter.next]->limbs[0] = goal != RIVER_NONE;
    return counter;
}

bool river_counter_step(river_counter *counter, int work, ph_buffer *digits)
{
    for (counter->work = 0; counter->next > 0; counter->next--) {
        if (counter->work >= work)
            return false;
        long_number *ways = counter->ways[counter->next];
        const struct river_node *node = &counter->graph->nodes[counter->next];
        if (!ways)
            continue;
        if (node->merges)
            river_graph_visit(counter->graph, counter->next, pass_ways_back, counter);
        else
            counter->ways[node->parent] = add(counter->ways[node->parent], ways);
        counter->work++;
        free(ways);
    }
    print(counter->ways[0], digits);
    return true;
}

void river_counter_free(river_counter *counter)
{
    for (int id = 0; counter->ways && id <= counter->next; id++)
        free(counter->ways[id]);
    free(counter->ways);
    *counter = (river_counter){0};
}

void river_count_solutions(const river_graph *graph, ph_buffer *digits)
{
    river_counter counter = river_counter_begin(graph);
    river_counter_step(&counter, INT_MAX, digits);
    river_counter_free(&counter);
}
