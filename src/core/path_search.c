/* Finds a shortest way over the open cells, by jump point search.
 *
 * That is A*, with fewer cells in its heap. A shortest way only has to turn beside the corner of an
 * obstacle. So the search "jumps" in a straight line, 56 cells at a time, until it passes a corner,
 * and only that cell goes into the heap. Between two such cells, the way goes first diagonally and
 * then straight. */
#include "walk_map.h"

#include <stdlib.h>

/* Costs are whole numbers, whose ratio is very near the square root of 2. */
enum { STRAIGHT = 408, DIAGONAL = 577 };
/* Weighted A*: the distance left counts for an eighth more than it is. The way may then be that
 * much too long, but among many small obstacles it is found several times sooner. */
enum { EXTRA_WEIGHT_DIVISOR = 8 };

static const ph_cell steps[PH_DIRECTIONS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct search {
    ph_walk_map *map;
    ph_cell goal;
    ph_cell from; /* the cell whose jumps are being made */
    uint32_t cost;
} search;

static uint32_t cost_between(ph_cell a, ph_cell b)
{
    int x = abs(a.x - b.x);
    int y = abs(a.y - b.y);
    return (uint32_t)(STRAIGHT * (x + y) + (DIAGONAL - 2 * STRAIGHT) * ph_min_int(x, y));
}

static ph_cell moved(ph_cell cell, int way, int count)
{
    return (ph_cell){cell.x + steps[way].x * count, cell.y + steps[way].y * count};
}

static bool is_open(const ph_walk_map *map, ph_cell c) { return ph_cell_is_open(map, c.x, c.y); }

/* Puts the cell in the heap, unless a way to it that is as short is known. */
static void arrive(search *s, ph_cell cell, int way)
{
    ph_walk_map *map = s->map;
    ph_search_cell *known = &map->searched[cell.y * map->width + cell.x];
    uint32_t cost = s->cost + cost_between(s->from, cell);
    if (known->search == map->search && known->cost <= cost)
        return;
    *known = (ph_search_cell){map->search, cost, (int16_t)s->from.x, (int16_t)s->from.y};
    /* The order prefers cells near the goal. It also holds the cell and the direction. */
    uint64_t left = cost_between(cell, s->goal);
    uint64_t order = left << 32U | (uint64_t)(cell.y << 16 | cell.x << 2 | way);
    ph_heap_push(&map->heap, (ph_heap_item){(int64_t)(cost + left + left / EXTRA_WEIGHT_DIVISOR),
                                            order, .version = cost});
}

/* A cell as map->open[way] has it: x along the direction, and y the line. */
static ph_cell facing(const ph_walk_map *map, ph_cell cell, int way)
{
    if (way % 2)
        return (ph_cell){way == PH_PLUS_Y ? cell.y : map->height - 1 - cell.y, cell.x};
    return (ph_cell){way == PH_PLUS_X ? cell.x : map->width - 1 - cell.x, cell.y};
}

static inline void jump(search *s, ph_cell cell, int way)
{
    const ph_bit_grid *open = &s->map->open[way];
    ph_cell at = facing(s->map, cell, way);
    ph_cell goal = facing(s->map, s->goal, way);
    int count = 0;
    int stop;
    uint64_t ahead;
    do {
        uint64_t left = ph_bits_at(open, at.y - 1, at.x + count);
        uint64_t right = ph_bits_at(open, at.y + 1, at.x + count);
        ahead = ph_bits_at(open, at.y, at.x + count);
        /* A corner is where a line beside this one goes from closed to open. */
        uint64_t stops = ~ahead | (left & ~(left << 1U)) | (right & ~(right << 1U));
        stop = __builtin_ctzll((stops & ~1ULL) | 1ULL << PH_BITS_AT_ONCE);
        count += stop < PH_BITS_AT_ONCE ? stop : stop - 1;
    } while (stop == PH_BITS_AT_ONCE);
    if (goal.y == at.y && goal.x >= at.x && goal.x <= at.x + count)
        arrive(s, s->goal, way);
    else if (ahead >> stop & 1)
        arrive(s, moved(cell, way, count), way);
}

/* Goes diagonally between two directions, and jumps along both from each cell. */
static void jump_diagonally(search *s, int way, int other)
{
    for (ph_cell at = s->from;
         is_open(s->map, moved(at, way, 1)) && is_open(s->map, moved(at, other, 1));) {
        at = moved(moved(at, way, 1), other, 1);
        if (!is_open(s->map, at))
            return;
        jump(s, at, way);
        jump(s, at, other);
    }
}

/* Goes straight on, and round each corner that it has just passed. */
static void expand(search *s, int way)
{
    jump(s, s->from, way);
    for (int turn = 1; turn < PH_DIRECTIONS; turn += 2) {
        int side = (way + turn) % PH_DIRECTIONS;
        ph_cell beside = moved(s->from, side, 1);
        if (is_open(s->map, beside) && !is_open(s->map, moved(beside, way, -1))) {
            jump(s, s->from, side);
            jump_diagonally(s, way, side);
        }
    }
}

static void trace_back(ph_walk_map *map, ph_cell start, ph_cell at)
{
    ph_add_turn(map, ph_cell_center(at));
    while (at.x != start.x || at.y != start.y) {
        const ph_search_cell *known = &map->searched[at.y * map->width + at.x];
        ph_cell from = {known->from_x, known->from_y};
        ph_cell span = {abs(at.x - from.x), abs(at.y - from.y)};
        int diagonal = ph_min_int(span.x, span.y);
        if (diagonal > 0 && span.x != span.y)
            ph_add_turn(map,
                        ph_cell_center((ph_cell){from.x + (at.x > from.x ? diagonal : -diagonal),
                                                 from.y + (at.y > from.y ? diagonal : -diagonal)}));
        at = from;
        ph_add_turn(map, ph_cell_center(at));
    }
}

void ph_search_cells(ph_walk_map *map, ph_cell start, ph_cell goal)
{
    if (++map->search == 0) {
        memset(map->searched, 0, (size_t)map->width * (size_t)map->height * sizeof *map->searched);
        map->search = 1;
    }
    map->heap.count = 0;
    search s = {map, goal, start};
    for (int way = 0; way < PH_DIRECTIONS; way++) {
        jump(&s, start, way);
        jump_diagonally(&s, way, (way + 1) % PH_DIRECTIONS);
    }
    while (s.from.x != goal.x || s.from.y != goal.y) {
        ph_heap_item next = ph_heap_pop(&map->heap);
        s.from = (ph_cell){(int)(next.order >> 2U & 0x3FFFU), (int)(next.order >> 16U & 0xFFFFU)};
        s.cost = map->searched[s.from.y * map->width + s.from.x].cost;
        if (s.cost == next.version)
            expand(&s, (int)(next.order % PH_DIRECTIONS));
    }
    trace_back(map, start, goal);
}
