/* Makes the ground: heights, and the choice of where to spend triangles. */
#include "land.h"

#include <stdlib.h>

static const float finest_side = 0.8F;
static const float fine_radius = 25;

/* The grid that vertices lie on. Only a few of its points are ever sampled. */
typedef struct grid {
    ph_land *land;
    const ph_landscape *landscape;
    int cells; /* along a side; a power of two */
    float spacing;
    uint8_t *chosen;   /* for each grid point: whether it is a corner of the ground */
    uint16_t *indices; /* for each grid point: its vertex plus 1, once it has one */
} grid;

typedef struct grid_point {
    int column, row;
} grid_point;

typedef struct sample {
    grid_point at;
    ph_ground_point point;
} sample;

/* From -1 to 1. Each layer is turned against the last, which hides the noise's square lattice. */
static float hill_noise(uint32_t seed, float x, float z)
{
    static const struct {
        float width, height;
    } layers[] = {{31, 0.66F}, {15, 0.28F}, {6.5F, 0.06F}};
    float sum = 0;
    for (uint32_t i = 0; i < PH_COUNT(layers); i++) {
        float turned = 0.8F * x + 0.6F * z + 11;
        z = 0.8F * z - 0.6F * x + 7;
        x = turned;
        sum += layers[i].height * ph_noise(seed * 8 + i, x / layers[i].width, z / layers[i].width);
    }
    return sum * (1.5F - 0.5F * sum * sum); /* rounds off the tops and widens the valleys */
}

float ph_land_outside_clearing(const ph_landscape *landscape, float x, float z)
{
    const float border = 16;
    float distance = ph_length(ph_v3(x - landscape->center.x, 0, z - landscape->center.y));
    return landscape->clearing > 0
               ? ph_smoothstep(landscape->clearing, landscape->clearing + border, distance)
               : 1;
}

static sample take_sample(const grid *g, grid_point at)
{
    const ph_landscape *landscape = g->landscape;
    int middle = g->cells / 2;
    float x = landscape->center.x + (float)(at.column - middle) * g->spacing;
    float z = landscape->center.y + (float)(at.row - middle) * g->spacing;
    float y = landscape->hills == 0 ? 0 : landscape->hills * hill_noise(landscape->seed, x, z);
    y *= ph_land_outside_clearing(landscape, x, z);
    if (landscape->sculpt)
        y = landscape->sculpt(x, z, y);
    float bareness = landscape->bareness ? ph_clamp(landscape->bareness(x, z), 0, 1) : 0;
    return (sample){at, {.position = {x, isfinite(y) ? y : 0, z}, .bareness = bareness}};
}

static int place_of(const grid *g, grid_point at) { return at.row * (g->cells + 1) + at.column; }

/* Chooses a grid point, and the coarser ones that it needs to leave no crack. */
static void choose(grid *g, int column, int row)
{
    if (column < 0 || row < 0 || column > g->cells || row > g->cells)
        return;
    uint8_t *chosen = &g->chosen[place_of(g, (grid_point){column, row})];
    if (*chosen)
        return;
    *chosen = true;
    int step = (column | row) & -(column | row);
    int across = row & step ? step : 0;
    int along = column & step ? step : 0;
    if (across && along) {
        choose(g, column - step, row + step);
        choose(g, column + step, row - step);
    }
    choose(g, column - across, row - along);
    choose(g, column + across, row + along);
}

/* False where the edge is too short to have a grid point in its middle. */
static bool halve(grid_point a, grid_point b, grid_point *middle)
{
    *middle = (grid_point){(a.column + b.column) / 2, (a.row + b.row) / 2};
    return abs(a.column - b.column) > 1 || abs(a.row - b.row) > 1;
}

/* Whether a straight edge from `a` to `b` would visibly miss the ground at `middle`. */
static bool error_shows(const ph_landscape *landscape, const ph_ground_point *a,
                        const ph_ground_point *b, const ph_ground_point *middle, float distance)
{
    float tolerance = 0.012F + 0.0012F * distance;
    float level = landscape->water_level;
    if (landscape->water && (a->position.y < level) != (b->position.y < level))
        tolerance /= 4; /* even a small error shows on a shore line */
    return fabsf((a->position.y + b->position.y) / 2 - middle->position.y) > tolerance ||
           fabsf((a->bareness + b->bareness) / 2 - middle->bareness) > 0.05F;
}

static void refine(grid *g, const sample *a, const sample *b, const sample *apex)
{
    grid_point at;
    if (!halve(a->at, b->at, &at))
        return;
    ph_vec3 leg = ph_sub(a->point.position, apex->point.position);
    float side = sqrtf(leg.x * leg.x + leg.z * leg.z);
    int center = g->cells / 2;
    ph_vec3 offset = {(float)(at.column - center), 0, (float)(at.row - center)};
    float distance = ph_length(offset) * g->spacing;
    /* Between these two sizes, the shape of the ground decides. */
    float far = distance / fine_radius;
    float largest = ph_clamp(0.11F * distance, 2 * finest_side, g->landscape->size / 22);
    float smallest = ph_min(finest_side * far * far, largest / 2);
    if (side < smallest * 1.4F)
        return;
    sample middle = take_sample(g, at);
    if (side <= largest &&
        !error_shows(g->landscape, &a->point, &b->point, &middle.point, distance))
        return;
    choose(g, at.column, at.row);
    refine(g, apex, a, &middle);
    refine(g, b, apex, &middle);
}

static uint32_t point_at(grid *g, grid_point at)
{
    ph_terrain *terrain = &g->land->terrain;
    uint16_t *index = &g->indices[place_of(g, at)];
    if (!*index) {
        PH_RESERVE(terrain->points, g->land->point_capacity, terrain->point_count + 1);
        terrain->points[terrain->point_count++] = take_sample(g, at).point;
        *index = (uint16_t)terrain->point_count;
    }
    return *index - 1U;
}

static void add_leaf(ph_land *land, ph_ground_node *node)
{
    ph_terrain *terrain = &land->terrain;
    const uint32_t corners[] = {node->a, node->b, node->apex};
    ph_vec3 a = terrain->points[node->a].position;
    ph_vec3 b = terrain->points[node->b].position;
    ph_vec3 apex = terrain->points[node->apex].position;
    node->lowest = ph_min(a.y, ph_min(b.y, apex.y));
    node->highest = ph_max(a.y, ph_max(b.y, apex.y));
    ph_vec3 normal = ph_normalize(ph_cross(ph_sub(b, a), ph_sub(apex, a)));
    PH_RESERVE(terrain->indices, land->index_capacity, terrain->index_count + 3);
    for (int i = 0; i < 3; i++) {
        ph_ground_point *point = &terrain->points[corners[i]];
        point->normal = ph_add(point->normal, ph_times(normal, i == 2 ? 2 : 1)); /* by its angle */
        terrain->indices[terrain->index_count++] = corners[i];
    }
}

static void add_node(grid *g, int index, grid_point a, grid_point b, grid_point apex);

static void add_halves(grid *g, ph_ground_node *node, const grid_point first[3],
                       const grid_point second[3])
{
    ph_land *land = g->land;
    node->halves = land->node_count;
    land->node_count += 2;
    PH_RESERVE(land->nodes, land->node_capacity, land->node_count);
    add_node(g, node->halves, first[0], first[1], first[2]);
    add_node(g, node->halves + 1, second[0], second[1], second[2]);
    const ph_ground_node *halves = &land->nodes[node->halves];
    node->lowest = ph_min(halves[0].lowest, halves[1].lowest);
    node->highest = ph_max(halves[0].highest, halves[1].highest);
}

static void add_node(grid *g, int index, grid_point a, grid_point b, grid_point apex)
{
    ph_ground_node node = {0};
    node.a = point_at(g, a);
    node.b = point_at(g, b);
    node.apex = point_at(g, apex);
    grid_point middle;
    if (halve(a, b, &middle) && g->chosen[place_of(g, middle)])
        add_halves(g, &node, (grid_point[]){apex, a, middle}, (grid_point[]){b, apex, middle});
    else
        add_leaf(g->land, &node);
    g->land->nodes[index] = node;
}

void ph_land_make_ground(ph_land *land)
{
    ph_terrain *terrain = &land->terrain;
    grid g = {land, &terrain->landscape, .cells = 32};
    while (g.cells < 1024 && g.landscape->size / (float)g.cells > finest_side)
        g.cells *= 2;
    g.spacing = g.landscape->size / (float)g.cells;
    size_t grid_points = (size_t)(g.cells + 1) * (size_t)(g.cells + 1);
    g.chosen = ph_alloc(grid_points, sizeof *g.chosen);
    g.indices = ph_alloc(grid_points, sizeof *g.indices);

    const grid_point at[4] = {{0, 0}, {0, g.cells}, {g.cells, g.cells}, {g.cells, 0}};
    sample corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = take_sample(&g, at[i]);
        g.chosen[place_of(&g, at[i])] = true;
    }
    refine(&g, &corners[2], &corners[0], &corners[1]);
    refine(&g, &corners[0], &corners[2], &corners[3]);

    ph_ground_node square = {0};
    square.a = point_at(&g, at[1]);
    square.b = point_at(&g, at[3]);
    land->node_count = 1;
    add_halves(&g, &square, (grid_point[]){at[2], at[0], at[1]},
               (grid_point[]){at[0], at[2], at[3]});
    land->nodes[0] = square;
    terrain->lowest = square.lowest;
    terrain->highest = square.highest;
    for (int i = 0; i < terrain->point_count; i++)
        terrain->points[i].normal = ph_normalize(terrain->points[i].normal);
    free(g.chosen);
    free(g.indices);
}
