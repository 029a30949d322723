/* Decides where trees and rocks stand: at most one in each cell of a grid, which spaces them. */
#include "land.h"

enum { MAX_PROPS = 700, MAX_CELLS = 60 /* along a side */ };

static float woods_at(const ph_landscape *landscape, float x, float z, float distance)
{
    return landscape->woods ? ph_clamp(landscape->woods(x, z), 0, 1)
                            : ph_smoothstep(20, 30, distance);
}

static bool can_stand(const ph_landscape *landscape, const ph_ground_point *ground)
{
    bool wet = landscape->water && ground->position.y < landscape->water_level + 0.25F;
    return !wet && ground->normal.y > 0.82F && ground->bareness < 0.2F;
}

/* Trees of one kind grow together, with a few others among them. */
static ph_prop_kind tree_kind(ph_biome biome, uint32_t seed, float x, float z, float chance)
{
    float soil = ph_noise(seed + 2, x / 27, z / 27) + 0.7F * (chance - 0.5F);
    if (biome != PH_GRASSLAND)
        return biome == PH_DESERT && soil > -0.1F ? PH_PALM : PH_CACTUS;
    return soil > 0 ? PH_PINE : soil > -0.18F ? PH_POPLAR : PH_OAK;
}

static void try_cell(ph_land *land, ph_random *random, float x, float z)
{
    static const ph_vec2 sizes[PH_PROP_KINDS] = {
        [PH_PINE] = {4.2F, 7.5F},     [PH_OAK] = {3.8F, 6},     [PH_POPLAR] = {5, 7.5F},
        [PH_CACTUS] = {2, 4.4F},      [PH_PALM] = {4.5F, 7.5F}, [PH_BOULDER] = {0.6F, 1.8F},
        [PH_FLAT_ROCK] = {0.7F, 1.6F}};
    /* How many there are, and how large the rocks are, compared with grassland. */
    static const struct {
        float trees, rocks, rock_size;
    } biomes[] = {[PH_GRASSLAND] = {1, 1, 1},
                  [PH_CANYON] = {0.25F, 2.5F, 1.8F},
                  [PH_DESERT] = {0.16F, 0.6F, 1}};
    ph_terrain *terrain = &land->terrain;
    const ph_landscape *landscape = &terrain->landscape;
    uint32_t seed = landscape->seed * 8 + 4;
    float distance = ph_length(ph_v3(x - landscape->center.x, 0, z - landscape->center.y));
    /* Far trees are small on the screen, and cost as much to draw as near ones. */
    float density =
        woods_at(landscape, x, z, distance) * (1 - 0.3F * ph_smoothstep(40, 90, distance));
    density *= ph_land_outside_clearing(landscape, x, z);
    float forest = ph_smoothstep(-0.1F, 0.45F, ph_noise(seed, x / 17, z / 17));
    float tree_chance = density * (0.035F + 0.8F * forest) * biomes[landscape->biome].trees;
    float rock_chance = density * 0.07F * (1 - forest) * biomes[landscape->biome].rocks;
    float draw = ph_random_float(random, 0, 1);
    if (draw >= tree_chance + rock_chance)
        return;
    ph_ground_point ground = ph_terrain_at(terrain, x, z);
    if (!can_stand(landscape, &ground))
        return;
    float chance = ph_random_float(random, 0, 1);
    ph_prop prop = {.position = ground.position};
    prop.kind = draw < tree_chance ? tree_kind(landscape->biome, seed, x, z, chance)
                : chance < 0.6F    ? PH_BOULDER
                                   : PH_FLAT_ROCK;
    /* The tallest trees are in the middle of a forest. */
    float growth = ph_random_float(random, 0, 1) * (prop.kind < PH_BOULDER ? 0.5F + forest / 2 : 1);
    prop.size = ph_lerp(sizes[prop.kind].x, sizes[prop.kind].y, growth);
    prop.size *= prop.kind < PH_BOULDER ? 1 : biomes[landscape->biome].rock_size;
    prop.turn = ph_random_float(random, 0, 360);
    prop.shade = 0.5F + 0.3F * ph_noise(seed + 1, x / 13, z / 13);
    prop.shade += ph_random_float(random, -0.2F, 0.2F);
    PH_RESERVE(terrain->props, land->prop_capacity, terrain->prop_count + 1);
    terrain->props[terrain->prop_count++] = prop;
}

void ph_land_scatter(ph_land *land)
{
    /* Stepping by a prime visits every cell in a scattered order, so the limit thins all parts
     * equally. */
    enum { STRIDE = 1013 };
    const ph_landscape *landscape = &land->terrain.landscape;
    int cells = (int)ph_clamp(landscape->size / 4, 1, MAX_CELLS);
    float side = landscape->size / (float)cells;
    for (int i = 0; i < cells * cells && land->terrain.prop_count < MAX_PROPS; i++) {
        int cell = i * STRIDE % (cells * cells);
        int row = cell / cells;
        ph_random random = ph_random_seeded((uint64_t)landscape->seed << 32U | (uint32_t)cell);
        float x = (float)(cell % cells) + ph_random_float(&random, 0.15F, 0.85F);
        float z = (float)row + ph_random_float(&random, 0.15F, 0.85F);
        try_cell(land, &random, landscape->center.x + x * side - landscape->size / 2,
                 landscape->center.y + z * side - landscape->size / 2);
    }
}
