/* Fills a walk map from a scene's colliders and landscape.
 *
 * The map remembers each collider as it last saw it. When one differs, the tiles under its old and
 * its new box are marked, and only those are filled again. */
#include "paths.h"
#include "stage/extent.h"
#include "stage/pick/solid.h"
#include "stage/terrain.h"

#include <playhouse/collide.h>

#include <stdlib.h>

enum { TILE = 8 }; /* cells a side */

/* Any difference in this means that the cells under a collider may have changed. */
typedef struct obstacle {
    bool present;
    uint8_t layer;
    ph_shape shape;
    const ph_surface *surface;
    ph_transform frame;
    ph_vec3 center, half; /* of its box */
} obstacle;

typedef struct scene_map {
    struct scene_map *next;
    ph_scene *scene;
    struct scene_maps *all;
    ph_walk_map *map;
    ph_walk_desc desc; /* with its defaults filled in */
    uint64_t change_count, terrain_key;
    obstacle *obstacles; /* by slot */
    int obstacle_capacity;
    ph_cell tiles;
    bool *stale; /* by tile */
    bool any_stale;
} scene_map;

typedef struct scene_maps {
    scene_map *first;
    uint32_t *ignored; /* by slot: the generation of a node that is no obstacle */
    int ignored_capacity;
} scene_maps;

static void close_maps(ph_scene *scene, void *self)
{
    (void)scene;
    scene_maps *all = self;
    for (scene_map *m = all->first, *next; m; m = next) {
        next = m->next;
        m->map->owner = NULL;
        ph_walk_map_destroy(m->map);
        free(m->obstacles);
        free(m->stale);
        free(m);
    }
    free(all->ignored);
}

static const ph_service maps_service = {sizeof(scene_maps), .close = close_maps};

void ph_walk_ignore(ph_scene *scene, ph_node node)
{
    scene_maps *all = ph_service_of(scene, &maps_service);
    PH_RESERVE(all->ignored, all->ignored_capacity, (int)node.slot + 1);
    if (all->ignored[node.slot] != node.generation)
        ph_nodes_log(&scene->nodes, node.slot, PH_MOVED);
    all->ignored[node.slot] = node.generation;
}

/* ---- Finding what has changed ---- */

static bool is_ignored(const scene_map *m, uint32_t slot)
{
    const ph_nodes *nodes = &m->scene->nodes;
    for (; slot; slot = nodes->family[slot].parent)
        if ((int)slot < m->all->ignored_capacity &&
            m->all->ignored[slot] == nodes->generation[slot])
            return true;
    return false;
}

static obstacle obstacle_at(const scene_map *m, uint32_t slot)
{
    const ph_nodes *nodes = &m->scene->nodes;
    const ph_node_info *info = &nodes->info[slot];
    if (nodes->generation[slot] % 2 == 0 || !info->collider ||
        !((m->desc.layers | m->desc.floors) & PH_LAYER(info->layer)) || is_ignored(m, slot))
        return (obstacle){0};
    const ph_collider *collider = &nodes->colliders[info->collider - 1].collider;
    if (collider->trigger || collider->character)
        return (obstacle){0};
    ph_solid solid = ph_solid_of(m->scene, slot, 1);
    const ph_transform *frame = &solid.frame;
    float radius = solid.bound.radius;
    ph_vec3 half = {radius, radius, radius};
    if (solid.shape == PH_BOX)
        half = ph_add(ph_add(ph_absolute(frame->x), ph_absolute(frame->y)), ph_absolute(frame->z));
    return (obstacle){radius >= 0, info->layer,        solid.shape, solid.surface,
                      *frame,      solid.bound.center, half};
}

static bool same_vector(ph_vec3 a, ph_vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

static bool same_obstacle(const obstacle *a, const obstacle *b)
{
    if (!a->present || !b->present)
        return a->present == b->present;
    return a->layer == b->layer && a->shape == b->shape && a->surface == b->surface &&
           same_vector(a->center, b->center) && same_vector(a->half, b->half) &&
           same_vector(a->frame.x, b->frame.x) && same_vector(a->frame.y, b->frame.y) &&
           same_vector(a->frame.z, b->frame.z);
}

static void mark_stale(scene_map *m, const obstacle *o)
{
    if (!o->present)
        return;
    /* One cell more, since a floor decides whether its neighbours are at a ledge. */
    ph_vec3 half = ph_add(o->half, ph_v3(m->map->cell, 0, m->map->cell));
    ph_cell low = ph_cell_at(m->map, ph_to_cells(m->map, ph_sub(o->center, half)));
    ph_cell high = ph_cell_at(m->map, ph_to_cells(m->map, ph_add(o->center, half)));
    for (int y = low.y / TILE; y <= high.y / TILE; y++)
        for (int x = low.x / TILE; x <= high.x / TILE; x++)
            m->stale[y * m->tiles.x + x] = m->any_stale = true;
}

static void check_node(scene_map *m, uint32_t slot)
{
    obstacle now = obstacle_at(m, slot);
    if (same_obstacle(&now, &m->obstacles[slot]))
        return;
    mark_stale(m, &m->obstacles[slot]);
    mark_stale(m, &now);
    m->obstacles[slot] = now;
}

static void check_nodes(scene_map *m)
{
    const ph_nodes *nodes = &m->scene->nodes;
    PH_RESERVE(m->obstacles, m->obstacle_capacity, nodes->slots);
    ph_nodes_mark_read(&m->scene->nodes);
    if (nodes->change_count - m->change_count > PH_RECENT_CHANGES) {
        for (uint32_t slot = 1; slot < (uint32_t)nodes->slots; slot++)
            check_node(m, slot);
        m->change_count = nodes->change_count;
    }
    for (; m->change_count < nodes->change_count; m->change_count++) {
        uint32_t root = nodes->recent[m->change_count % PH_RECENT_CHANGES];
        bool alive = nodes->generation[root] % 2;
        for (uint32_t slot = root; slot;
             slot = alive ? ph_nodes_walk(nodes->family, root, slot) : 0)
            check_node(m, slot);
    }
}

/* ---- Filling the cells ---- */

typedef struct floor_point {
    float height;
    bool walkable; /* dry, and not too steep */
} floor_point;

static floor_point floor_at(const scene_map *m, ph_vec3 point)
{
    const ph_terrain *terrain = ph_scene_terrain(m->scene);
    ph_ground_point ground = {{point.x, m->desc.level, point.z}, {0, 1, 0}};
    if (terrain)
        ground = ph_terrain_at(terrain, point.x, point.z);
    if (m->desc.floors) {
        const float reach = 500;
        ph_ray down = {ph_add(ground.position, ph_v3(0, reach, 0)), {0, -1, 0}};
        ph_hit hit = ph_raycast(
            m->scene, down, (ph_filter){m->desc.floors, .reach = reach, .skip_characters = true});
        if (hit.found)
            ground = (ph_ground_point){hit.point, hit.normal};
    }
    bool wet =
        terrain && terrain->landscape.water && ground.position.y < terrain->landscape.water_level;
    return (floor_point){ground.position.y,
                         !wet && ground.normal.y >= ph_cos(ph_radians(m->desc.max_slope))};
}

float ph_walk_floor(const ph_walk_map *map, ph_vec3 point)
{
    return map->owner ? floor_at(map->owner, point).height : 0;
}

/* Whether anything is in the way over a square of cells, whose floors are from `low` to `high`. */
static bool is_obstructed(const scene_map *m, ph_cell first, int cells, float low, float high)
{
    low += m->desc.step;
    high += m->desc.height;
    float half = (float)cells / 2;
    ph_vec2 middle = {(float)first.x + half, (float)first.y + half};
    /* A little narrow, so that a wall along the edge of a cell does not block that cell. */
    float side = ((float)cells - 0.01F) * m->map->cell;
    ph_volume space = {
        PH_BOX, ph_from_cells(m->map, middle, (low + high) / 2), {side, high - low, side}};
    ph_hit hits[32];
    int count =
        ph_overlap_all(m->scene, space, (ph_filter){m->desc.layers, .skip_characters = true}, hits,
                       PH_COUNT(hits));
    for (int i = 0; i < count; i++)
        if (hits[i].node.slot ? !is_ignored(m, hits[i].node.slot) : !ph_same(hits[i].tag, "ground"))
            return true;
    return count == PH_COUNT(hits) && cells > 1;
}

static void fill_tile(scene_map *m, ph_cell first)
{
    ph_walk_map *map = m->map;
    floor_point floors[TILE + 2][TILE + 2]; /* with one more cell all round */
    float low = INFINITY;
    float high = -INFINITY;
    for (int y = 0; y < TILE + 2; y++)
        for (int x = 0; x < TILE + 2; x++) {
            ph_vec2 center = ph_cell_center((ph_cell){first.x + x - 1, first.y + y - 1});
            floors[y][x] = floor_at(m, ph_from_cells(map, center, 0));
            low = ph_min(low, floors[y][x].height);
            high = ph_max(high, floors[y][x].height);
        }
    bool cluttered = is_obstructed(m, first, TILE, low, high);
    float slope = ph_radians(m->desc.max_slope);
    float ledge = m->desc.step + map->cell * ph_sin(slope) / ph_cos(slope);
    for (int y = 1; y <= TILE; y++)
        for (int x = 1; x <= TILE; x++) {
            ph_cell cell = {first.x + x - 1, first.y + y - 1};
            float height = floors[y][x].height;
            float beside = ph_min(ph_min(floors[y][x - 1].height, floors[y][x + 1].height),
                                  ph_min(floors[y - 1][x].height, floors[y + 1][x].height));
            ph_block_cell(map, cell.x, cell.y,
                          !floors[y][x].walkable || height - beside > ledge ||
                              (cluttered && is_obstructed(m, cell, 1, height, height)));
        }
}

static void mark_all_stale(scene_map *m)
{
    for (int i = 0; i < m->tiles.x * m->tiles.y; i++)
        m->stale[i] = m->any_stale = true;
}

static void refresh(void *owner)
{
    scene_map *m = owner;
    const ph_terrain *terrain = ph_scene_terrain(m->scene);
    uint64_t key = terrain ? terrain->key : 0;
    if (key != m->terrain_key)
        mark_all_stale(m);
    m->terrain_key = key;
    check_nodes(m);
    for (int i = 0; m->any_stale && i < m->tiles.x * m->tiles.y; i++)
        if (m->stale[i]) {
            fill_tile(m, (ph_cell){i % m->tiles.x * TILE, i / m->tiles.x * TILE});
            m->stale[i] = false;
        }
    m->any_stale = false;
}

static float or_default(float given, float usual) { return given != 0 ? given : usual; }

ph_walk_map *ph_scene_walk_map(ph_scene *scene, const ph_walk_desc *desc)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(desc))
        return NULL;
    ph_walk_desc full = *desc;
    full.height = or_default(full.height, 2);
    full.step = or_default(full.step, ph_min(0.3F, full.height / 2));
    full.max_slope = or_default(full.max_slope, 40);
    full.floors &= ~PH_LAYER(PH_LAYER_SCENERY);
    full.layers = (full.layers ? full.layers : ~PH_LAYER(PH_LAYER_IGNORED)) & ~full.floors;
    if (!(full.step > 0 && full.step < full.height && full.max_slope > 0 && full.max_slope < 90 &&
          isfinite(full.height + full.level))) {
        ph_refuse(scene,
                  "ph_scene_walk_map: step must be from 0 to height, and max_slope below 90");
        return NULL;
    }
    ph_walk_map *map = ph_walk_map_create(
        &(ph_walk_map_desc){full.size, full.center, or_default(full.radius, 0.5F), full.cell});
    if (!map) {
        ph_refuse(scene, "ph_scene_walk_map: its size, radius or cell is not valid");
        return NULL;
    }
    scene_maps *all = ph_service_of(scene, &maps_service);
    scene_map *m = ph_alloc(1, sizeof *m);
    *m = (scene_map){
        all->first, scene,
        all,        map,
        full,       .tiles = {(map->width + TILE - 1) / TILE, (map->height + TILE - 1) / TILE}};
    m->stale = ph_alloc((size_t)m->tiles.x * (size_t)m->tiles.y, sizeof *m->stale);
    mark_all_stale(m);
    all->first = m;
    map->owner = m;
    map->refresh = refresh;
    return map;
}
