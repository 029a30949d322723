/* Shapes the banks, the island, the roads and the woods. */
#include "river/view/terrain.h"

/* The river is straight where the boat crosses, and winds away beyond. */
static float from_midstream(const river_shores *shores, float x, float z)
{
    float beyond = z < 0 ? shores->back - 5 - z : z - 10;
    return fabsf(x - ph_smoothstep(0, 25, beyond) * 9 * ph_sin(beyond * 0.085F + 0.2F) *
                         (z < 0 ? -1.0F : 1.0F));
}

static float island_height(const river_shores *shores, float x, float z)
{
    /* Between an ellipse and a rectangle, so that the corners of the figures' block are dry. */
    float u = x / shores->island.x, v = (z - shores->island_z) / shores->island.y;
    float beyond = (sqrtf(sqrtf(u * u * u * u + v * v * v * v)) - 1) * shores->island.y;
    return ph_lerp(RIVER_BANK, -1.1F, ph_smoothstep(-0.5F, 1.3F, beyond));
}

/* 0 on the level ground where the game is played, rising to 1 in the hills. */
static float hilliness(const river_shores *shores, float x, float z)
{
    float aside = ph_smoothstep(shores->half_width + 15, shores->half_width + 30, fabsf(x));
    return ph_max(aside, ph_max(ph_smoothstep(shores->back - 8, shores->back - 26, z),
                                ph_smoothstep(24, 44, z)));
}

static float sculpt(const river_shores *shores, float x, float z, float hills)
{
    float ragged = 0.45F * ph_smoothstep(2.5F, 7, fabsf(z)) * ph_noise(5, x * 0.1F, z * 0.3F);
    float narrowing = (shores->half_width - 3.6F) * ph_smoothstep(16, 40, fabsf(z));
    float inland = from_midstream(shores, x, z) - shores->half_width + narrowing + ragged;
    float land =
        RIVER_BANK + hilliness(shores, x, z) * ph_smoothstep(0, 16, inland) * (2.2F + fabsf(hills));
    float ground = ph_lerp(shores->water - 1.1F, land, ph_smoothstep(-1.5F, 0.5F, inland));
    return shores->island.x > 0 ? ph_max(ground, island_height(shores, x, z)) : ground;
}

/* A road comes down to each bank. */
static float bareness(const river_shores *shores, float x, float z)
{
    float inland = fabsf(x) - shores->half_width;
    float road = -0.9F - 3 * ph_smoothstep(7, 22, inland) + 0.6F * ph_noise(3, x * 0.25F, 0);
    float width = ph_lerp(2.2F, 0.9F, ph_smoothstep(3, 10, inland));
    return inland < -1 ? 0 : ph_smoothstep(width + 0.9F, width - 0.5F, fabsf(z - road));
}

/* Trees keep out of the way of the camera, which may stand behind the near bank, and leave
 * the view up the valley open. */
static float woods(const river_shores *shores, float x, float z)
{
    float inland = from_midstream(shores, x, z) - shores->half_width;
    float aside = ph_smoothstep(15, 18, inland);
    float behind =
        ph_smoothstep(shores->back - 8, shores->back - 11, z) * ph_smoothstep(0, 2, inland);
    float vista = ph_smoothstep(0.2F, 0.42F, fabsf(x) / (fabsf(z) + 16));
    return ph_max(aside, behind) * (z < 0 ? vista : 1) * (1 - bareness(shores, x, z));
}

/* A landscape's functions take no context, so each valley has its own. */
#define VALLEY(name, valley)                                                                      \
    static float name##_sculpt(float x, float z, float h)                                         \
    {                                                                                             \
        return sculpt(&river_shores_of[valley], x, z, h);                                         \
    }                                                                                             \
    static float name##_bareness(float x, float z)                                                \
    {                                                                                             \
        return bareness(&river_shores_of[valley], x, z);                                          \
    }                                                                                             \
    static float name##_woods(float x, float z) { return woods(&river_shores_of[valley], x, z); } \
    static const ph_landscape name = {                                                            \
        .sculpt = name##_sculpt, .bareness = name##_bareness, .woods = name##_woods};

VALLEY(narrow, RIVER_NARROW)
VALLEY(wide, RIVER_WIDE)
VALLEY(small_island, RIVER_SMALL_ISLAND)
VALLEY(large_island, RIVER_LARGE_ISLAND)
VALLEY(chasm, RIVER_CHASM)

ph_landscape river_landscape(river_valley valley, const river_play_rules *rules)
{
    static const ph_landscape *const valleys[] = {&narrow, &wide, &small_island, &large_island,
                                                  &chasm};
    ph_landscape landscape = *valleys[valley];
    landscape.seed = 11;
    landscape.center = ph_v2(0, -2);
    landscape.size = 150;
    landscape.hills = 4;
    landscape.water = true;
    landscape.daylight = (ph_daylight)rules->daylight;
    landscape.water_level = river_shores_of[valley].water;
    landscape.season = (ph_season)rules->season;
    landscape.weather =
        rules->season == RIVER_WINTER && rules->place == RIVER_WOODS ? PH_SNOWFALL : PH_FAIR;
    landscape.biome = rules->place == RIVER_GORGE ? PH_CANYON : PH_GRASSLAND;
    landscape.sun_turn = 28; /* so that it lights the faces */
    return landscape;
}
