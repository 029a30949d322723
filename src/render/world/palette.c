/* The table of colours for each season and biome. ground.glsl has those of earth and cliffs. */
#include "render/world/palette.h"

#include <playhouse/random.h>

enum { CANYON = PH_WINTER + 1, DESERT, PALETTES };

/* In the order of ph_palette_part. */
/* clang-format off */
static const uint32_t ranges[PALETTES][PH_PALETTE_PARTS][2] = {
    [PH_SUMMER] = {{0x5CA146, 0x93BC4E}, {0x3F8C40, 0x3F8C40}, {0x357F42, 0x6BA843}, {0x246B4A, 0x4F9648},
                   {0x43913F, 0xA3BD45}, {0x5FA343, 0xD0C04A}, {0x8C8C92, 0xB5AFA4}},
    [PH_SPRING] = {{0x62B554, 0xA2D062}, {0x48A048, 0x48A048}, {0x4C9E4C, 0x92C850}, {0x2C7C52, 0x62AC54},
                   {0xF28CB8, 0xFFE4F0}, {0x7CC24C, 0xC4E066}, {0x8C8C92, 0xB5AFA4}},
    [PH_AUTUMN] = {{0x8C9C42, 0xD0AC52}, {0xA87430, 0xA87430}, {0xA03C28, 0xD08830}, {0x28604A, 0x588444},
                   {0xBC3024, 0xF88C28}, {0xEC8C24, 0xFAD640}, {0x8C8888, 0xB5AA9C}},
    [PH_WINTER] = {{0xDCE6F6, 0xF0F4FA}, {0x8C7450, 0xB09868}, {0x5C7468, 0x889484}, {0x1C5448, 0x38745C},
                   {0x8CA0B8, 0xC8D4E4}, {0x94A4B8, 0xD0D8E4}, {0x70747F, 0x989AA2}},
    [CANYON] =    {{0xC48A62, 0xDEB286}, {0x8C8C48, 0xD8C070}, {0x6C8050, 0xA0A060}, {0x3C7C4C, 0x78A858},
                   {0x43913F, 0x8CB445}, {0x5FA343, 0xD0C04A}, {0x9C4C34, 0xD48C60}},
    [DESERT] =    {{0xE0B470, 0xF2D698}, {0x94984C, 0xB8A458}, {0x7C8C50, 0xB0A860}, {0x3C7C4C, 0x78A858},
                   {0x38883C, 0x84B440}, {0x5FA343, 0xD0C04A}, {0xA88460, 0xD4B488}}};
/* clang-format on */

ph_color ph_palette_color(const ph_landscape *landscape, ph_palette_part part, float shade)
{
    bool snow = landscape->season == PH_WINTER && part == PH_PALETTE_GROUND;
    int palette = landscape->biome == PH_GRASSLAND || snow ? (int)landscape->season
                  : landscape->biome == PH_CANYON          ? CANYON
                                                           : DESERT;
    const uint32_t *range = ranges[palette][part];
    ph_color color = ph_color_mix(PH_RGB(range[0]), PH_RGB(range[1]), ph_clamp(shade, 0, 1));
    /* In dim light the eye sees colours as greyer and bluer. */
    static const float dimness[] = {
        [PH_OVERCAST] = 0.1F, [PH_RAIN] = 0.18F, [PH_STORM] = 0.28F, [PH_SNOWFALL] = 0.1F};
    float dim = landscape->daylight == PH_MIDNIGHT ? 0.36F : dimness[landscape->weather];
    ph_vec3 rgb = ph_color_rgb(color);
    return ph_color_mix(
        color, ph_color_mix(PH_RGB(0x002040), PH_RGB(0xB8E4FF), ph_max(rgb.x, rgb.y)), dim);
}

ph_color ph_prop_color(const ph_landscape *landscape, const ph_prop *prop)
{
    static const ph_palette_part parts[PH_PROP_KINDS] = {
        [PH_PINE] = PH_PALETTE_PINES,     [PH_FAR_PINE] = PH_PALETTE_PINES,
        [PH_OAK] = PH_PALETTE_OAKS,       [PH_POPLAR] = PH_PALETTE_POPLARS,
        [PH_CACTUS] = PH_PALETTE_PINES,   [PH_PALM] = PH_PALETTE_OAKS,
        [PH_BOULDER] = PH_PALETTE_STONES, [PH_FLAT_ROCK] = PH_PALETTE_STONES};
    /* Some of the far woods blossom and turn with the season too. */
    bool turns = prop->kind == PH_FAR_PINE && prop->turn < 140 &&
                 (landscape->season == PH_AUTUMN || landscape->season == PH_SPRING);
    return ph_palette_color(landscape, turns ? PH_PALETTE_POPLARS : parts[prop->kind], prop->shade);
}

ph_color ph_ground_color(const ph_landscape *landscape, ph_vec3 at)
{
    uint32_t seed = landscape->seed * 8 + 100;
    return ph_palette_color(landscape, PH_PALETTE_GROUND,
                            0.5F + 0.5F * ph_noise(seed, at.x / 23, at.z / 23) +
                                0.3F * ph_noise(seed + 1, at.x / 6.5F, at.z / 6.5F));
}
